//! Baekjoon 15683: backtracking over orientations, bounded by putting prices on the cells.

use state_search::{judge, problems::cctv::Office};
use std::process::ExitCode;

fn main() -> ExitCode {
    judge::run::<Office>()
}
