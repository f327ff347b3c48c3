//! Baekjoon 1697: BFS backwards from the target, where each position has at most two useful moves.

use state_search::{judge, problems::hide_and_seek::Walk};
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(not(submission))]
    if let Some(code) = state_search::cli::run::<Walk>() {
        return code;
    }
    judge::run::<Walk>()
}
