//! Baekjoon 15683: turn an office's cameras so that the fewest floor cells go unwatched.

mod bound;
mod guess;
mod office;
mod plan;
mod read;
mod solution;
mod views;

pub use office::{Camera, Facing, Office, FLOOR, MAX_CAMERAS, MAX_SIDE, WALL};
pub use solution::Solution;

use super::Problem;
use crate::error::Result;
use crate::input::Input;

impl Problem for Office {
    fn read(input: &mut Input) -> Result<(Office, bool)> {
        Ok((read::office(input)?, false))
    }

    fn answer(&self) -> Option<u64> {
        Some(plan::fewest_blind(self, drop))
    }
}
