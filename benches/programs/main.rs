//! Times each binary and example as a whole process, beside its submission and a program that
//! only prints. `cargo bench --bench programs -- cctv` runs only the rows that hold the word.

mod inputs;
#[path = "../timing.rs"]
mod timing;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

fn stdout_of(command: &mut Command) -> Vec<u8> {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?} fails");
    output.stdout
}

fn cargo(arguments: &[&str]) -> Vec<u8> {
    stdout_of(Command::new(env!("CARGO")).args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")))
}

/// Compiles as a judge does, unless that has been done.
fn compile(folder: &Path, name: &str, source: impl FnOnce() -> Vec<u8>) -> PathBuf {
    let program = folder.join(name);
    if !program.exists() {
        fs::write(folder.join("main.rs"), source()).unwrap();
        stdout_of(
            Command::new("rustc")
                .args(["-O", "--edition=2021", "main.rs", "-o", name])
                .current_dir(folder),
        );
    }
    program
}

fn main() {
    let release = Path::new(env!("CARGO_BIN_EXE_cctv")).parent().unwrap();
    cargo(&["build", "--quiet", "--release", "--examples", "--package", "state-search"]);
    let scratch = tempfile::tempdir().unwrap();
    let (scratch, mut rng) = (scratch.path(), timing::rng());
    let idle = compile(scratch, "idle", || b"fn main() { println!(\"4\") }".into());

    println!(
        "| Program | Input | Cargo build, ms | Over only printing | Submission over Cargo build |"
    );
    println!("|---|---|---|---|---|");
    for (name, work, make) in inputs::WORK {
        if !timing::is_wanted(&format!("{name} {work}")) {
            continue;
        }
        let built = [release.join(name), release.join("examples").join(name)];
        let built = built.iter().find(|path| path.exists()).unwrap();
        let submitted = compile(scratch, name, || cargo(&["submission", name]));
        fs::write(scratch.join("input"), make(&mut rng)).unwrap();
        let run = |program: &Path| {
            stdout_of(Command::new(program).stdin(File::open(scratch.join("input")).unwrap()))
        };
        let answer = run(built);
        let agrees = |program| run(program) == answer;
        let rivals: [&dyn Fn() -> bool; 3] =
            [&|| agrees(built), &|| agrees(&submitted), &|| run(&idle) == b"4\n"];
        let times = timing::race(Duration::from_secs(2), &rivals);
        let (over_idle, over_built) = (times[0] / times[2], times[1] / times[0]);
        println!(
            "| `{name}` | {work} | {:.2} | {over_idle:.2} | {over_built:.2} |",
            times[0] * 1e3
        );
    }
}
