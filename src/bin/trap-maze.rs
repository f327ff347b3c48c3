//! Programmers 81304: Dijkstra on (trap mask, trap), with paths through ordinary rooms contracted
//! into single edges.

use state_search::{judge, problems::trap_maze::Maze};
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(not(submission))]
    if let Some(code) = state_search::cli::run::<Maze>() {
        return code;
    }
    judge::run::<Maze>()
}
