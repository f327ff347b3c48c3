//! Times whole programs as a judge does: each submission is built with bare `rustc -O`.
//!
//! The contest problems race plain and tuned C++. The other programs race one that only prints.
//! `cargo bench --bench programs -- cctv` runs only the rows that hold the word.

#[path = "../../bundler/src/checker.rs"]
mod checker;
mod contest;
#[path = "../common/shapes.rs"]
mod shapes;
mod solvers;
#[path = "../common/timing.rs"]
mod timing;

use checker::{Checker, Verdict};
use fastrand::Rng;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A program, what its input is, and a way to make that.
type Work = (&'static str, &'static str, fn(&mut Rng) -> String);

const BUDGET: Duration = Duration::from_secs(2);
/// Each race, and the folder of its references. A problem is in the races that have a file for it.
const RACES: [(&str, &str); 2] =
    [("Plain C++", "benches/programs/cpp"), ("Tuned C++", "benches/programs/cpp/tuned")];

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

    fn cpp(&self, name: &str, (race, folder): (&str, &str)) -> Option<PathBuf> {
        let source =
            Some(in_checkout(&format!("{folder}/{name}.cpp"))).filter(|cpp| cpp.exists())?;
        let program = self.file(&format!("{name} in {race}"));
        if !program.exists() {
            let stack = in_checkout("benches/programs/cpp/large-stack.h");
            let mut gcc = Command::new("g++");
            gcc.args(["-O2", "-std=c++20", "-include"]).arg(stack);
            succeed(gcc.arg("-o").args([&program, &source]));
        }
        Some(program)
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
    fn race(&self, programs: &[&PathBuf]) -> Vec<f64> {
        let runs = programs.iter().map(|program| || self.run(program)).collect_vec();
        let rivals = runs.iter().map(|run| run as &dyn Fn()).collect_vec();
        timing::race(BUDGET, &rivals).iter().map(|seconds| seconds * 1e3).collect()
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
    println!("Each ratio is the C++ program's time over ours: above 1, we are faster.\n");
    let races = RACES.map(|(race, _)| race);
    println!("| Problem | Input | Submission, ms | {} |\n|{}", races.join(" | "), "---|".repeat(5));
    let mut results = RACES.map(|_| Vec::new());
    for (name, work) in scratch.rows(&contest::WORK) {
        let submission = scratch.submission(name);
        let references = RACES.map(|race| has_cpp.then(|| scratch.cpp(name, race)).flatten());
        let mut programs = vec![&submission];
        for reference in references.iter().flatten() {
            scratch.assert_agree(name, &submission, reference);
            programs.push(reference);
        }
        let mut times = scratch.race(&programs).into_iter();
        let ours = times.next().unwrap();
        print!("| `{name}` | {work} | {ours:.1} |");
        for (reference, results) in references.iter().zip(&mut results) {
            let ratio = reference.as_ref().map(|_| times.next().unwrap() / ours);
            print!(" {} |", timing::cell(ratio));
            results.extend(ratio.map(|ratio| (ratio, format!("`{name}`, {work}"))));
        }
        println!();
    }

    println!("\n| Race | Inputs | Geometric mean | Lowest | On |\n|{}", "---|".repeat(5));
    for (race, results) in races.iter().zip(results) {
        if let Some((lowest, row)) = results.iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            let mean = timing::geometric_mean(&results.iter().map(|row| row.0).collect_vec());
            println!("| {race} | {} | {mean:.2} | {lowest:.2} | {row} |", results.len());
        }
    }
}

fn other_programs(scratch: &Scratch) {
    let mut rows = scratch.rows(&solvers::WORK).peekable();
    if rows.peek().is_none() {
        return;
    }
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
    for (name, work) in rows {
        let built = [release.join(name), release.join("examples").join(name)];
        let (built, submission) =
            (built.iter().find(|path| path.exists()).unwrap(), scratch.submission(name));
        scratch.assert_agree(name, &submission, built);
        let times = scratch.race(&[built, &submission, &idle]);
        let (built, submitted, idle) = (times[0], times[1], times[2]);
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
