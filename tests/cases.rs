//! Makes a test of each `<folder>/<program>/NAME.in`, and runs the real program on it.

mod common;

use common::{in_tests, run, Checker};
use libtest_mimic::{Arguments, Failed, Trial};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder, the arguments for its programs, and the extension of what they should print.
const SUITES: [(&str, &[&str], &str); 3] =
    [("cases", &[], "out"), ("explained", &["--explain"], "out"), ("bad-input", &[], "err")];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn check(
    program: &str,
    case: &Path,
    (suite, arguments, extension): (&str, &[&str], &str),
) -> Result<(), Failed> {
    let (input, wanted) = (fs::read(case)?, case.with_extension(extension));
    let expected =
        fs::read_to_string(&wanted).map_err(|error| format!("{}: {error}", wanted.display()))?;
    let got = run(program, arguments, &input);
    let passes = match suite {
        "cases" => {
            got.code == Some(0) && Checker::new(program).accepts(&input, &got.stdout, &expected)
        }
        "explained" => got.code == Some(0) && got.stdout == expected,
        _ => got.code == Some(1) && got.stdout.is_empty() && got.stderr == expected,
    };
    if passes {
        return Ok(());
    }
    let input: String = String::from_utf8_lossy(&input).chars().take(2000).collect();
    let (stdout, stderr, code) = (got.stdout, got.stderr, got.code);
    Err(format!(
        "\ninput:\n{input}\nexpected:\n{expected}\nactual (exit {code:?}):\n{stdout}{stderr}"
    )
    .into())
}

fn main() {
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let mut trials = Vec::new();
    for suite in SUITES {
        for folder in entries(&in_tests(suite.0)).into_iter().filter(|path| path.is_dir()) {
            for case in
                entries(&folder).into_iter().filter(|path| path.extension() == Some("in".as_ref()))
            {
                let program = name(&folder);
                let title = format!("{}/{program}/{}", suite.0, name(&case));
                trials.push(Trial::test(title, move || check(&program, &case, suite)));
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
