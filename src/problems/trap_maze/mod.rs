//! Programmers 81304: leave a maze of one-way roads, where entering a trap reverses its roads.

mod escape;
mod map;
mod maze;
mod problem;
mod route;

pub use maze::{Maze, Road, MAX_ROADS, MAX_ROOMS, MAX_TIME, MAX_TRAPS};
pub use route::{Move, Route};
