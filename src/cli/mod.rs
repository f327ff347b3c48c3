//! The command-line options and the terminal prompt. The binaries have these; their submissions do
//! not.

mod cctv;
mod hide_and_seek;
mod progress;
mod style;
mod trap_maze;

use crate::judge::{answer_all, answer_line, finish};
use crate::problems::Input;
use crate::problems::Result;
use crate::problems::{Following, Problem, Report};
use progress::Progress;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use style::Style;

/// A problem that has a binary, and can show the solution behind its answer.
pub trait Explain: Problem {
    /// The name of the binary.
    const NAME: &'static str;
    /// The task, the input format and a sample.
    const ABOUT: &'static str;
    /// What to type, in one line.
    const PROMPT: &'static str;

    /// The answer on the first line, then the solution: a path, or a picture. It takes as long as
    /// the type's `solve`, and panics when `solve` does.
    ///
    /// ```
    /// use state_search::{cli::Explain, problems::hide_and_seek::Walk};
    ///
    /// let text = Walk::new(5, 17)?.explain(false);
    /// assert!(text.starts_with("4\n5 → 10 → 9 → 18 → 17\n"));
    /// # Ok::<(), state_search::problems::Error>(())
    /// ```
    fn explain(&self, colour: bool) -> String;

    /// Like `explain`, but returns an error instead of panicking at the limit of work.
    fn try_explain(&self, colour: bool, _report: Report) -> Result<String> {
        Ok(self.explain(colour))
    }
}

const OPTIONS: &str = "\
Options:
      --explain  Show the solution behind the answer
  -h, --help     Show this help
  -V, --version  Show the version
";

/// Handles the options and interactive use: it answers typed input as soon as it is complete, and
/// shows progress. Returns `None` if there is no option and neither standard input nor standard
/// error is a terminal. Then call [`judge::run`](crate::judge::run).
pub fn run<P: Explain>() -> Option<ExitCode> {
    let (mut help, mut version, mut explain) = (false, false, false);
    let usage = || format!("Usage: {} [--explain] < INPUT", P::NAME);
    for argument in std::env::args_os().skip(1) {
        match argument.to_str() {
            Some("-h" | "--help") => help = true,
            Some("-V" | "--version") => version = true,
            Some("--explain") => explain = true,
            _ => {
                let _ = writeln!(io::stderr(), "error: unknown argument {argument:?}\n{}", usage());
                return Some(ExitCode::from(2));
            }
        }
    }
    let output_for = |case: &P| {
        let mut progress = Progress::start();
        let report: Report = &mut |known| progress.report(known);
        if explain {
            case.try_explain(Style::is_enabled(), report)
        } else {
            answer_line(case, report)
        }
    };
    if help {
        Some(finish(Ok(format!("{}\n\n{}\n{OPTIONS}", usage(), P::ABOUT))))
    } else if version {
        Some(finish(Ok(format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION")))))
    } else if io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", P::PROMPT);
        Some(answer_typed(output_for).unwrap_or_else(|error| finish(Err(error))))
    } else {
        (explain || io::stderr().is_terminal()).then(|| answer_all(output_for))
    }
}

/// Answers input from a terminal. A case ends at the line that completes it, and a table ends at an
/// empty line.
fn answer_typed<P: Problem>(output_for: impl Fn(&P) -> Result<String>) -> Result<ExitCode> {
    let mut stdin = io::stdin().lock();
    let input = &mut Input::new(&mut stdin, P::MAX_MIB);
    let (mut case, mut following) = P::read_first(input)?;
    loop {
        if !input.ends_line()? {
            return Err(input.unexpected(&case.expected_end()));
        }
        let code = finish(Ok(output_for(&case)?));
        input.skip();
        if following != Following::Rows || input.ends_line()? {
            return Ok(code);
        }
        (case, following) = P::read(input)?;
    }
}
