//! Programmers 81304: leave a maze of one-way roads, where entering a trap reverses its roads.

mod escape;
mod map;
mod maze;
mod read;
mod route;

pub use maze::{Maze, Road, MAX_ROADS, MAX_ROOMS, MAX_TIME, MAX_TRAPS};
pub use route::{Move, Route};

use super::Problem;
use crate::error::Result;
use crate::input::Input;

impl Problem for Maze {
    const MAX_MIB: usize = 128;

    fn read(input: &mut Input) -> Result<(Maze, bool)> {
        read::maze(input)
    }

    fn answer(&self) -> Option<u64> {
        escape::Guided::new(self)?.least_time()
    }
}
