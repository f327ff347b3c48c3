//! Turns a Cargo binary or example, and the crates it uses, into one file for an online judge.
//!
//! Each crate is read into one text (`source`, `cfg`) and cut into units (`index`). Names lead
//! from the solution to the units that it needs (`scan`, `resolve`, `reach`). The rest is cut out
//! and paths are redirected (`render`), and the result is tried as the judge would (`check`).

mod cfg;
mod check;
mod edits;
mod format;
mod index;
mod judge;
mod licence;
mod migrate;
mod project;
mod reach;
mod render;
mod resolve;
mod scan;
mod source;

use anyhow::Result;
use clap::Parser;
use judge::Judge;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Prints a binary or example of the current Cargo project as one file, with its crates inlined.
///
/// The file is first compiled as the judge would, and run on `tests/cases/TARGET/` if that exists.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The name of a binary or an example
    target: String,
    /// Suit only this judge [default: suit them all]
    #[arg(long)]
    judge: Option<Judge>,
}

fn submit(options: &Options) -> Result<()> {
    let project = project::Project::load(&options.target, options.judge)?;
    let index = index::Index::new(&project.crates)?;
    let reached = reach::Reached::new(&index);
    let mut file = render::render(&index, &reached)?;
    let rules = judge::Rules::new(options.judge, &project.edition);
    if rules.editions.contains(&"2024") {
        file = migrate::migrate(&file)?;
    }
    rules.check_size(file.len())?;
    let outcome = check::check(&file, &project, &rules)?;
    eprintln!("{}: {} bytes, {outcome}", options.target, file.len());
    match io::stdout().write_all(file.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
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
