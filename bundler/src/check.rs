//! Tries a file as the judge would: compiles it, and runs it on the target's cases.

use crate::judge::Rules;
use crate::project::{Project, Role};
use anyhow::{bail, ensure, Context, Result};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Says what was checked.
pub fn check(file: &str, project: &Project, rules: &Rules) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    fs::write(scratch.join("main.rs"), file)?;
    let compile = |edition: &str| {
        let hint = rules.hint();
        compile(scratch, edition, project)
            .with_context(|| format!("the file does not compile on edition {edition}{hint}"))
    };
    let programs = std::thread::scope(|scope| {
        let builds: Vec<_> =
            rules.editions.iter().map(|edition| scope.spawn(|| compile(edition))).collect();
        builds
            .into_iter()
            .map(|build| build.join().expect("a build does not panic"))
            .collect::<Result<Vec<_>>>()
    })?;
    let checker = project
        .checker
        .exists()
        .then(|| rustc(&project.checker, &project.edition, scratch, "checker"));
    let checker = checker.transpose().context("the checker does not compile")?;

    let mut cases: Vec<_> = fs::read_dir(&project.cases)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    cases.sort();
    for case in &cases {
        for program in &programs {
            run_case(program, case, checker.as_deref(), scratch)
                .with_context(|| format!("the file fails {}", case.display()))?;
        }
    }
    let compiled = format!("compiles on edition {}", rules.editions.join(" and "));
    Ok(match cases.len() {
        0 => format!("{compiled}, has no cases to run"),
        1 => format!("{compiled}, 1 case passed"),
        count => format!("{compiled}, {count} cases passed"),
    })
}

fn compile(scratch: &Path, edition: &str, project: &Project) -> Result<PathBuf> {
    let provided = project.crates.iter().filter(|krate| krate.role == Role::Provided);
    let dependencies: String = provided
        .map(|krate| {
            format!(
                "{} = {{ version = \"={}\", features = {:?} }}\n",
                krate.name, krate.package.version, krate.features
            )
        })
        .collect();
    if dependencies.is_empty() {
        return rustc(Path::new("main.rs"), edition, scratch, edition);
    }
    let manifest = format!(
        "package = {{ name = \"main\", edition = \"{edition}\" }}\nbin = [{{ name = \"main\", path = \"main.rs\" }}]\n\
         [workspace]\n[dependencies]\n{dependencies}"
    );
    fs::write(scratch.join("Cargo.toml"), manifest)?;
    // Installing, unlike building, leaves the program where no other check can overwrite it.
    let mut cargo = Command::new("cargo");
    cargo
        .args(["install", "--quiet", "--offline", "--path", ".", "--root", ".", "--target-dir"])
        .arg(&project.build_cache);
    build(cargo.current_dir(scratch))?;
    Ok(scratch.join(format!("bin/main{EXE_SUFFIX}")))
}

fn rustc(source: &Path, edition: &str, scratch: &Path, name: &str) -> Result<PathBuf> {
    // Compilers that share a folder would trip over each other's object files.
    let program = scratch.join(name).join(format!("main{EXE_SUFFIX}"));
    fs::create_dir(scratch.join(name))?;
    let mut rustc = Command::new("rustc");
    // `cargo run` sets these, and a judge does not.
    for (name, _) in std::env::vars_os().filter(|(name, _)| {
        ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|set| name.to_string_lossy().starts_with(set))
    }) {
        rustc.env_remove(name);
    }
    build(
        rustc
            .args(["-O", "--edition", edition, "-o"])
            .arg(&program)
            .arg(source)
            .current_dir(scratch),
    )?;
    Ok(program)
}

fn build(command: &mut Command) -> Result<()> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(())
}

fn run_case(program: &Path, input: &Path, checker: Option<&Path>, scratch: &Path) -> Result<()> {
    let (actual, errors, expected) =
        (scratch.join("actual"), scratch.join("errors"), input.with_extension("out"));
    let wanted =
        fs::read(&expected).with_context(|| format!("cannot read {}", expected.display()))?;
    let mut command = Command::new(program);
    let mut child = command
        .stdin(File::open(input)?)
        .stdout(File::create(&actual)?)
        .stderr(File::create(&errors)?)
        .spawn()?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill().and_then(|()| child.wait())?;
        bail!("it is still running after {TIME_LIMIT:?}");
    };
    ensure!(status.success(), "{status}\n{}", excerpt(&fs::read(errors)?));
    let printed = fs::read(&actual)?;
    if let Some(checker) = checker {
        let verdict = Command::new(checker).args([input, &actual, &expected]).output()?;
        ensure!(verdict.status.success(), "the checker says: {}", excerpt(&verdict.stderr));
        return Ok(());
    }
    let agree = String::from_utf8_lossy(&printed)
        .split_whitespace()
        .eq(String::from_utf8_lossy(&wanted).split_whitespace());
    ensure!(agree, "\nexpected:\n{}\nactual:\n{}", excerpt(&wanted), excerpt(&printed));
    Ok(())
}

fn excerpt(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]).trim().to_string()
}
