//! Turns a Cargo binary or example, and the crates it uses, into one file for an online judge.
//!
//! A program passes through five stages: `project`, `inline`, `prune`, `layout` and `check`.
//! `submission` runs them in that order.

mod check;
mod checker;
mod inline;
mod judge;
mod layout;
mod progress;
mod project;
mod prune;
mod submission;
mod text;
mod toolchain;

use anyhow::{ensure, Context, Result};
use check::cases;
use checker::Checker;
use clap::Parser;
use judge::Judge;
use progress::step;
use project::program::Program;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use submission::Submission;

/// Prints a binary or example of the current Cargo project as one file, with its crates inlined.
///
/// The file is first compiled as the judge would, and run on the program's cases.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The name of a binary or an example, or cargo-compete's alias for it
    target: String,
    /// Make the file for this judge only [default: for all judges]
    #[arg(long)]
    judge: Option<Judge>,
    /// The folder of NAME.in and NAME.out [default: tests/cases/TARGET, or else oj's test]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Write the file here instead of to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn submit(options: &Options) -> Result<()> {
    let program = step("Finding the program", || Program::find(&options.target))?;
    let inputs = inputs(options, &program)?;
    let Submission { compiled, is_minified, sources, .. } =
        Submission::new(&program, options.judge)?;
    let edition = program.target.edition.as_str();
    let checker = step("Preparing the check", || {
        Checker::new(&program.checker(), edition, &std::env::temp_dir())
    })?;
    #[cfg(unix)]
    cases::set_stack(judge::stack_bytes(options.judge))?;
    step("Running the cases", || compiled.run(&inputs, &checker))?;

    match &options.output {
        Some(path) => {
            let is_source = path.canonicalize().is_ok_and(|file| sources.contains(&file));
            ensure!(
                !is_source,
                "{} is a source of the program; choose another file",
                path.display()
            );
            let written = std::fs::write(path, &compiled.file);
            written.with_context(|| format!("cannot write {}", path.display()))?
        }
        None => match io::stdout().write_all(compiled.file.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            outcome => outcome?,
        },
    }
    eprintln!("{}: {}", options.target, compiled.summary(&inputs));
    if is_minified {
        eprintln!("note: the libraries were minified, because the file was over the size limit");
    }
    Ok(())
}

fn inputs(options: &Options, program: &Program) -> Result<Vec<PathBuf>> {
    let Some(folder) = &options.cases else {
        return program.cases().map_or(Ok(Vec::new()), |folder| cases::inputs_in(&folder));
    };
    let inputs = cases::inputs_in(folder)?;
    ensure!(!inputs.is_empty(), "{} contains no NAME.in", folder.display());
    Ok(inputs)
}

fn main() -> ExitCode {
    match submit(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
