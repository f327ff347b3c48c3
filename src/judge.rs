//! What every binary does: read, solve, print, and choose an exit code.

use crate::input::Input;
use crate::problems::{read_cases, Problem};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

/// Answers the problem on standard input, with `-1` where there is no answer.
///
/// Bad input prints one message on standard error, nothing else, and gives exit code 1.
///
/// ```no_run
/// use state_search::{judge, problems::hide_and_seek::Walk};
///
/// fn main() -> std::process::ExitCode {
///     judge::run::<Walk>()
/// }
/// ```
pub fn run<P: Problem>() -> ExitCode {
    serve(|case: &P| case.answer().map_or("-1\n".into(), |answer| format!("{answer}\n")))
}

pub(crate) fn serve<P: Problem>(reply: impl Fn(&P) -> String) -> ExitCode {
    let mut stdin = io::stdin().lock();
    let typed = stdin.is_terminal();
    // Piped input may yet turn out bad, so its answers wait.
    let (mut waiting, mut printed) = (Vec::new(), Ok(()));
    let read = read_cases(&mut Input::new(&mut stdin, P::MAX_MIB), typed, |case| {
        if typed {
            printed = print(&reply(&case));
        } else {
            waiting.push(case);
        }
    });
    let read = read.map_err(io::Error::other);
    exit(read.and(printed).and_then(|()| waiting.iter().try_for_each(|case| print(&reply(case)))))
}

pub(crate) fn print(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

pub(crate) fn exit(outcome: io::Result<()>) -> ExitCode {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
