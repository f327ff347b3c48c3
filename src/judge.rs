//! What every binary and submission does: read, solve, print, and choose an exit code.

use crate::problems::Result;
use crate::problems::{read_all, Problem, Report};
use std::io::{self, Write};
use std::process::ExitCode;

/// Reads all of standard input and prints the answer, or `-1` if there is no solution.
///
/// If the input is bad or the solver reaches its limit of work, this prints only one message, on
/// standard error, and returns exit code 1.
///
/// ```no_run
/// use state_search::{judge, problems::hide_and_seek::Walk};
///
/// fn main() -> std::process::ExitCode {
///     judge::run::<Walk>()
/// }
/// ```
pub fn run<P: Problem>() -> ExitCode {
    answer_all(|case: &P| answer_line(case, &mut |_| ()))
}

pub(crate) fn answer_line<P: Problem>(case: &P, report: Report) -> Result<String> {
    Ok(case.try_answer(report)?.map_or("-1\n".into(), |answer| format!("{answer}\n")))
}

pub(crate) fn answer_all<P: Problem>(output_for: impl Fn(&P) -> Result<String>) -> ExitCode {
    finish(read_all(io::stdin().lock()).and_then(|cases| cases.iter().map(output_for).collect()))
}

/// Prints the output or the error. A closed output pipe is not an error.
pub(crate) fn finish(output: Result<String>) -> ExitCode {
    match output.map_err(io::Error::other).and_then(|text| io::stdout().write_all(text.as_bytes()))
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
