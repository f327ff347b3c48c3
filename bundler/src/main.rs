//! Turns a Cargo binary or example, and the crates it uses, into one file for an online judge.
//!
//! Cargo names the program and its crates (`program`, `project`). Each crate is read into one text
//! (`source`, `cfg`) and cut into units (`index`). Names lead from the solution to the units that
//! it needs (`scan`, `resolve`, `reach`). The rest is cut out and paths are redirected (`prune`,
//! `bundle`), and the result is tried as the judge would (`submission`, `check`).

mod atcoder;
mod bundle;
mod cases;
mod cfg;
mod check;
mod checker;
mod command;
mod compile;
mod edits;
mod fastout;
mod format;
mod index;
mod judge;
mod licence;
mod migrate;
mod outline;
mod program;
mod project;
mod provided;
mod prune;
mod reach;
mod refuse;
mod resolve;
mod scan;
mod source;
mod submission;
mod tokens;
mod unit;
mod unused;

use anyhow::{ensure, Context, Result};
use checker::Checker;
use clap::Parser;
use judge::Judge;
use program::Program;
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
    /// Suit only this judge [default: suit them all]
    #[arg(long)]
    judge: Option<Judge>,
    /// The folder of NAME.in and NAME.out [default: tests/cases/TARGET, or else oj's test]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Write the file here, and print nothing
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn submit(options: &Options) -> Result<()> {
    let program = Program::find(&options.target)?;
    let inputs = inputs(options, &program)?;
    let Submission { compiled, sources } = Submission::new(&program, options.judge)?;
    let edition = program.target.edition.as_str();
    let checker = Checker::new(&program.checker(), edition, &std::env::temp_dir())?;
    #[cfg(unix)]
    cases::set_stack(judge::stack_bytes(options.judge))?;
    compiled.run(&inputs, &checker)?;

    match &options.output {
        Some(path) => {
            let is_source = path.canonicalize().is_ok_and(|file| sources.contains(&file));
            ensure!(!is_source, "{} is a source of the program; write elsewhere", path.display());
            let written = std::fs::write(path, &compiled.file);
            written.with_context(|| format!("cannot write {}", path.display()))?
        }
        None => match io::stdout().write_all(compiled.file.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            outcome => outcome?,
        },
    }
    eprintln!("{}: {}", options.target, compiled.summary(inputs.len()));
    Ok(())
}

fn inputs(options: &Options, program: &Program) -> Result<Vec<PathBuf>> {
    let Some(folder) = &options.cases else {
        return program.cases().map_or(Ok(Vec::new()), |folder| cases::inputs_in(&folder));
    };
    let inputs = cases::inputs_in(folder)?;
    ensure!(!inputs.is_empty(), "{} holds no NAME.in", folder.display());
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
