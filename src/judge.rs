//! What every binary and submission does: read, solve, print, and choose an exit code.

use crate::problems::Result;
use crate::problems::{read_all, Problem, Report};
use std::io::{self, Write};
use std::process::ExitCode;

/// Reads standard input to its end and prints the answer, or `-1` where there is none.
///
/// Bad input, or a solver that gives up, prints one message on standard error, nothing else, and
/// gives exit code 1.
///
/// ```no_run
/// use state_search::{judge, problems::hide_and_seek::Walk};
///
/// fn main() -> std::process::ExitCode {
///     judge::run::<Walk>()
/// }
/// ```
pub fn run<P: Problem>() -> ExitCode {
    serve(|case: &P| answer_line(case, &mut |_| ()))
}

pub(crate) fn answer_line<P: Problem>(case: &P, report: Report) -> Result<String> {
    Ok(case.try_answer(report)?.map_or("-1\n".into(), |answer| format!("{answer}\n")))
}

pub(crate) fn serve<P: Problem>(reply: impl Fn(&P) -> Result<String>) -> ExitCode {
    finish(read_all(io::stdin().lock()).and_then(|cases| cases.iter().map(reply).collect()))
}

/// Prints the output or the error. A reader that has gone away is no error.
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
