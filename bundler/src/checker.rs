//! Decides whether an answer is right. The library's own tests include this file too.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};
use tempfile::TempDir;

/// The absolute or relative error allowed in a number with a decimal point.
const TOLERANCE: f64 = 1e-6;

pub enum Checker {
    WordByWord,
    /// A compiled program, in a folder of its own.
    Program(TempDir),
}

pub enum Verdict {
    Accepted,
    /// With the reason.
    Rejected(String),
}

impl Checker {
    /// Compiles the checker at `source`, if there is one, in a new folder inside `scratch`.
    pub fn new(source: &Path, edition: &str, scratch: &Path) -> io::Result<Checker> {
        if !source.exists() {
            return Ok(Checker::WordByWord);
        }
        let folder = tempfile::tempdir_in(scratch)?;
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition", edition, "-o"]).arg(program_in(&folder)).arg(source);
        let output = rustc.output()?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            return Err(io::Error::other(format!("the checker does not compile:\n{errors}")));
        }
        Ok(Checker::Program(folder))
    }

    pub fn verdict(&self, input: &[u8], actual: &[u8], expected: &[u8]) -> io::Result<Verdict> {
        let Checker::Program(folder) = self else {
            let [actual, expected] = [actual, expected].map(String::from_utf8_lossy);
            return Ok(compare(&actual, &expected));
        };
        let files = tempfile::tempdir()?;
        let mut checker = Command::new(program_in(folder));
        for (name, bytes) in [("input", input), ("actual", actual), ("expected", expected)] {
            fs::write(files.path().join(name), bytes)?;
            checker.arg(files.path().join(name));
        }
        let output = checker.output()?;
        if output.status.success() {
            return Ok(Verdict::Accepted);
        }
        let reason = String::from_utf8_lossy(&output.stderr);
        Ok(Verdict::Rejected(format!("the checker says: {}", reason.trim())))
    }
}

fn program_in(folder: &TempDir) -> PathBuf {
    folder.path().join(format!("checker{EXE_SUFFIX}"))
}

fn compare(actual: &str, expected: &str) -> Verdict {
    let (mut actual, mut expected) = (actual.split_whitespace(), expected.split_whitespace());
    let mut place = 1;
    loop {
        match (actual.next(), expected.next()) {
            (None, None) => return Verdict::Accepted,
            (Some(word), Some(wanted)) if word == wanted || is_close(word, wanted) => place += 1,
            _ => return Verdict::Rejected(format!("word {place} differs")),
        }
    }
}

fn is_close(word: &str, wanted: &str) -> bool {
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let (Some(actual), Some(expected)) = (number(word), number(wanted)) else { return false };
    // Parsing rounds both numbers. An error of exactly the tolerance must still be accepted.
    let allowed = (TOLERANCE + 2.0 * f64::EPSILON) * expected.abs().max(1.0);
    wanted.contains('.') && (actual - expected).abs() <= allowed
}
