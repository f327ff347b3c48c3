//! The options of the binaries: `--explain`, `--help` and `--version`. No submission holds them.

mod cctv;
mod hide_and_seek;
mod style;
mod trap_maze;

use crate::judge::{exit, print, serve};
use crate::problems::Problem;
use std::io::{self, Write};
use std::process::ExitCode;
use style::Style;

/// A problem that has a binary, and can show why its answer is right.
pub trait Explain: Problem {
    /// The name of the binary.
    const NAME: &'static str;
    /// The task, the input format and a sample.
    const ABOUT: &'static str;

    /// The answer on a line, then what achieves it. It takes as long as the type's `solve`.
    ///
    /// ```
    /// use state_search::{cli::Explain, problems::hide_and_seek::Walk};
    ///
    /// let text = Walk::new(5, 17)?.explain(false);
    /// assert!(text.starts_with("4\n5 → 10 → 9 → 18 → 17\n"));
    /// # Ok::<(), state_search::problems::Error>(())
    /// ```
    fn explain(&self, colour: bool) -> String;
}

const OPTIONS: &str = "\
Options:
      --explain  Show what achieves the answer
  -h, --help     Show this help
  -V, --version  Show the version
";

/// Does what the command line asks. `None` if it is empty, so that only the answer is wanted.
pub fn run_options<P: Explain>() -> Option<ExitCode> {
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
    if help {
        Some(exit(print(&format!("{}\n\n{}\n{OPTIONS}", usage(), P::ABOUT))))
    } else if version {
        Some(exit(print(&format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION")))))
    } else {
        explain.then(|| serve(|case: &P| case.explain(Style::suits_stdout())))
    }
}
