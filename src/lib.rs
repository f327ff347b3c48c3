//! Graph search over state spaces, for competitive programming.

pub mod problems;

pub mod judge;

#[cfg(not(submission))]
pub mod cli;

mod error;
mod input;
mod search;

pub use search::{
    astar, backtrack, bfs, bfs01, count_paths, dijkstra, Backtrack, Choose, Clipped, CountError,
    Go, Hashed, Search, Space,
};
