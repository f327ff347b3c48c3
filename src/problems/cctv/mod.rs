//! Baekjoon 15683: turn an office's cameras so that the fewest floor cells go unwatched.

mod bound;
mod guess;
mod office;
mod plan;
mod problem;
mod solution;
mod views;

pub use office::{Camera, Facing, Office, FLOOR, MAX_CAMERAS, MAX_SIDE, WALL};
pub use solution::Solution;
