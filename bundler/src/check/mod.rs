//! Stage 5: compiles a file as the judges would, and runs it on the program's cases.

pub mod cases;
mod migrate;

use crate::checker::Checker;
use crate::judge::Build;
use crate::toolchain::compiler::{Compiler, Executable};
use anyhow::{ensure, Result};
use cargo_metadata::Edition;
use migrate::migrate;
use std::path::PathBuf;

/// A file that compiles in at least one build.
pub struct Compiled {
    pub file: String,
    executables: Vec<(Build, Executable)>,
    /// The other builds, each with rustc's errors.
    failures: Vec<(Build, anyhow::Error)>,
}

impl Compiled {
    /// Rewrites the file for edition 2024 if it does not compile there.
    pub fn new(file: String, compiler: &Compiler, builds: &[Build]) -> Result<Compiled> {
        let mut compiled = Compiled::attempt(file, compiler, builds);
        let mut failed = compiled.failures.iter().map(|&(build, _)| build);
        if let Some(build) = failed.find(|build| build.edition == Edition::E2024) {
            let file = migrate(&compiled.file, compiler, build, builds.len() == 1)?;
            if file != compiled.file {
                let migrated = Compiled::attempt(file, compiler, builds);
                if migrated.executables.len() >= compiled.executables.len() {
                    compiled = migrated;
                }
            }
        }
        if compiled.executables.is_empty() {
            let (build, error) = compiled.failures.swap_remove(0);
            return Err(error.context(format!("the file does not compile on edition {build}")));
        }
        Ok(compiled)
    }

    fn attempt(file: String, compiler: &Compiler, builds: &[Build]) -> Compiled {
        let (mut executables, mut failures) = (Vec::new(), Vec::new());
        for (&build, outcome) in builds.iter().zip(compiler.compile_all(&file, builds)) {
            match outcome {
                Ok(executable) => executables.push((build, executable)),
                Err(error) => failures.push((build, error)),
            }
        }
        Compiled { file, executables, failures }
    }

    pub fn failed_builds(&self) -> usize {
        self.failures.len()
    }

    /// Every build has to pass every case.
    pub fn run(&self, inputs: &[PathBuf], checker: &Checker) -> Result<()> {
        for (build, executable) in &self.executables {
            let run =
                |input: &PathBuf| cases::failure(&executable.path(), input, checker).transpose();
            let reports = inputs.iter().filter_map(run).collect::<Result<Vec<_>>>()?;
            let (failed, all, reports) = (reports.len(), inputs.len(), reports.join("\n\n"));
            ensure!(
                failed == 0,
                "on edition {build}, the file fails {failed} of {all} cases\n\n{reports}"
            );
        }
        Ok(())
    }

    /// What was checked, and a line for each build that failed.
    pub fn summary(&self, inputs: &[PathBuf]) -> String {
        let builds: Vec<_> = self.executables.iter().map(|(build, _)| build.to_string()).collect();
        let mut summary =
            format!("{} bytes, compiles on edition {}, ", self.file.len(), builds.join(" and "));
        let compared =
            inputs.iter().filter(|input| cases::expected_output(input).is_some()).count();
        let results = [
            (compared, "case", "passed"),
            (inputs.len() - compared, "input", "ran with no .out file to compare"),
        ];
        let results =
            results.iter().filter(|(count, ..)| *count > 0).map(|(count, noun, result)| {
                format!("{count} {noun}{} {result}", if *count == 1 { "" } else { "s" })
            });
        match inputs {
            [] => summary += "has no cases to run",
            _ => summary += &Vec::from_iter(results).join(", "),
        }
        for (build, error) in &self.failures {
            let errors = error.to_string();
            let cause = errors.lines().find(|line| !line.is_empty()).unwrap_or_default();
            let cause = cause.split_once(": ").map_or(cause, |(_, cause)| cause);
            let place = errors.lines().find_map(|line| line.trim().strip_prefix("--> "));
            let place = place.map_or(String::new(), |place| format!(", at {place}"));
            summary +=
                &format!("\nwarning: it does not compile on edition {build}: {cause}{place}");
        }
        summary
    }
}
