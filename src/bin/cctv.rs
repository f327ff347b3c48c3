//! Baekjoon 15683: branch and bound over the cameras' orientations, with a Lagrangian relaxation.

use state_search::{judge, problems::cctv::Office};
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(not(submission))]
    if let Some(code) = state_search::cli::run::<Office>() {
        return code;
    }
    judge::run::<Office>()
}
