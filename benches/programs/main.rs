//! Times whole programs as a judge does: each submission is built with bare `rustc -O`.
//!
//! The contest problems race plain C++, and the other programs race one that only prints.
//! `cargo bench --bench programs -- cctv` runs only the rows that hold the word.

#[path = "../../bundler/src/checker.rs"]
mod checker;
mod contest;
mod solvers;
#[path = "../timing.rs"]
mod timing;

use checker::{Checker, Verdict};
use fastrand::Rng;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A program, what its input is, and a way to make that.
type Work = (&'static str, &'static str, fn(&mut Rng) -> String);

const BUDGET: Duration = Duration::from_secs(2);

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} fails");
}

fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(in_checkout(""));
    cargo
}

/// Holds the compiled programs, and the input and output of the one that runs.
struct Scratch(TempDir);

impl Scratch {
    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Compiles the source that `write` puts in a file, unless that has been done.
    fn rust(&self, name: &str, write: impl FnOnce(&Path)) -> PathBuf {
        let (source, program) = (self.file("main.rs"), self.file(name));
        if !program.exists() {
            write(&source);
            succeed(
                Command::new("rustc")
                    .args(["-O", "--edition=2021", "-o"])
                    .args([&program, &source]),
            );
        }
        program
    }

    fn submission(&self, name: &str) -> PathBuf {
        self.rust(name, |source| {
            succeed(cargo().args(["submission", name, "--judge", "codeforces", "-o"]).arg(source))
        })
    }

    fn cpp(&self, name: &str) -> PathBuf {
        let program = self.file(&format!("{name}-cpp"));
        if !program.exists() {
            let source = in_checkout(&format!("benches/programs/cpp/{name}.cpp"));
            succeed(
                Command::new("g++").args(["-O2", "-std=c++20", "-o"]).args([&program, &source]),
            );
        }
        program
    }

    fn run(&self, program: &Path) {
        let (input, output) = (File::open(self.file("input")), File::create(self.file("output")));
        succeed(Command::new(program).stdin(input.unwrap()).stdout(output.unwrap()));
    }

    fn assert_agree(&self, name: &str, one: &Path, other: &Path) {
        let [actual, expected] = [one, other].map(|program| {
            self.run(program);
            fs::read(self.file("output")).unwrap()
        });
        let input = fs::read(self.file("input")).unwrap();
        let checker =
            Checker::new(&in_checkout(&format!("tests/checkers/{name}.rs")), "2021", self.0.path());
        if let Verdict::Rejected(why) =
            checker.unwrap().verdict(&input, &actual, &expected).unwrap()
        {
            panic!("{name}: {why}");
        }
    }

    /// Each program's median time, in milliseconds.
    fn race<const N: usize>(&self, programs: [&Path; N]) -> [f64; N] {
        let rivals = programs.map(|program| move || self.run(program));
        let times =
            timing::race(BUDGET, &Vec::from_iter(rivals.iter().map(|rival| rival as &dyn Fn())));
        std::array::from_fn(|rival| times[rival] * 1e3)
    }

    /// The rows that are wanted. Each one's input is in place when it is yielded.
    fn rows<'a>(&'a self, rows: &'a [Work]) -> impl Iterator<Item = (&'a str, &'a str)> {
        let wanted =
            rows.iter().filter(|(name, work, _)| timing::is_wanted(&format!("{name} {work}")));
        wanted.map(|&(name, work, make)| {
            fs::write(self.file("input"), make(&mut timing::rng())).unwrap();
            (name, work)
        })
    }
}

fn contest_problems(scratch: &Scratch) {
    let has_cpp = Command::new("g++").arg("--version").stdout(Stdio::null()).status().is_ok();
    if !has_cpp {
        println!("There is no g++, so only our programs are timed.\n");
    }
    println!(
        "| Problem | Input | Submission, ms | C++, ms | Times as fast |\n|---|---|---|---|---|"
    );
    let mut ratios = Vec::new();
    for (name, work) in scratch.rows(&contest::WORK) {
        let submission = scratch.submission(name);
        if has_cpp {
            scratch.assert_agree(name, &submission, &scratch.cpp(name));
            let [ours, cpp] = scratch.race([&submission, &scratch.cpp(name)]);
            println!("| `{name}` | {work} | {ours:.1} | {cpp:.1} | {:.2} |", cpp / ours);
            ratios.push(cpp / ours);
        } else {
            println!("| `{name}` | {work} | {:.1} | | |", scratch.race([&submission])[0]);
        }
    }
    if !ratios.is_empty() {
        println!("\nGeometric mean: {:.2}", timing::geometric_mean(&ratios));
    }
}

fn other_programs(scratch: &Scratch) {
    let release = Path::new(env!("CARGO_BIN_EXE_cctv")).parent().unwrap();
    succeed(cargo().args([
        "build",
        "--quiet",
        "--release",
        "--examples",
        "--package",
        "state-search",
    ]));
    let idle =
        scratch.rust("idle", |source| fs::write(source, "fn main() { println!(\"4\") }").unwrap());

    println!("\n| Program | Input | Cargo build, ms | Over only printing | Submission over Cargo build |");
    println!("|---|---|---|---|---|");
    for (name, work) in scratch.rows(&solvers::WORK) {
        let built = [release.join(name), release.join("examples").join(name)];
        let (built, submission) =
            (built.iter().find(|path| path.exists()).unwrap(), scratch.submission(name));
        scratch.assert_agree(name, &submission, built);
        let [built, submitted, idle] = scratch.race([built, &submission, &idle]);
        println!(
            "| `{name}` | {work} | {built:.2} | {:.2} | {:.2} |",
            built / idle,
            submitted / built
        );
    }
}

fn main() {
    let scratch = Scratch(tempfile::tempdir().unwrap());
    contest_problems(&scratch);
    other_programs(&scratch);
}
