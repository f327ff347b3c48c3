//! Runs the real binaries and examples.

#![allow(dead_code)] // Each test file uses a part.

#[path = "../../bundler/src/checker.rs"]
mod checker;

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, Once};

pub fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

pub fn program(name: &str) -> PathBuf {
    let built = Path::new(env!("CARGO_BIN_EXE_cctv")).parent().unwrap();
    let file = format!("{name}{EXE_SUFFIX}");
    if !in_tests(&format!("../examples/{name}.rs")).exists() {
        return built.join(file);
    }
    // `cargo test --test NAME` would leave the examples stale.
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples", "--package", "state-search", "--target-dir"]);
        cargo.arg(built.parent().unwrap()).args(built.ends_with("release").then_some("--release"));
        assert!(cargo.status().unwrap().success());
    });
    built.join("examples").join(file)
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut command = Command::new(program(name));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its input may stop reading it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code(), stdout, stderr }
}

/// Judges answers as the bundler does: by the program's checker in `tests/checkers`, if it has one.
pub struct Checker(Arc<checker::Checker>);

impl Checker {
    pub fn new(name: &str) -> Checker {
        static COMPILED: Mutex<BTreeMap<String, Arc<checker::Checker>>> =
            Mutex::new(BTreeMap::new());
        let compile = || {
            let source = in_tests(&format!("checkers/{name}.rs"));
            let checker =
                checker::Checker::new(&source, "2021", env!("CARGO_TARGET_TMPDIR").as_ref());
            Arc::new(checker.unwrap_or_else(|error| panic!("{error}")))
        };
        Checker(COMPILED.lock().unwrap().entry(name.into()).or_insert_with(compile).clone())
    }

    pub fn accepts(&self, input: &[u8], actual: &str, expected: &str) -> bool {
        let verdict = self.0.verdict(input, actual.as_bytes(), expected.as_bytes()).unwrap();
        matches!(verdict, checker::Verdict::Accepted)
    }
}

/// Runs a property on many seeds, and names the one that fails.
pub fn for_seeds(count: u64, property: impl Fn(&mut fastrand::Rng)) {
    for seed in 0..count {
        let trial = std::panic::AssertUnwindSafe(|| property(&mut fastrand::Rng::with_seed(seed)));
        assert!(std::panic::catch_unwind(trial).is_ok(), "seed {seed} fails");
    }
}
