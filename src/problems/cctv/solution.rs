//! The orientations behind an answer, and the cells that they watch.

use super::office::{Camera, Facing, Office};
use super::plan::fewest_blind;

/// A best way to turn the cameras.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The number of floor cells that no camera watches.
    pub blind: u64,
    /// Each camera, in reading order, and the ways that it looks.
    pub facings: Vec<(Camera, Facing)>,
    /// For each row, a bit for each watched floor cell; bit 0 is the leftmost.
    pub watched: Vec<u64>,
}

impl Office {
    /// A best way to turn the cameras.
    ///
    /// # Complexity
    /// Exponential in the number of cameras at worst; milliseconds on random offices of any size.
    pub fn solve(&self) -> Solution {
        let mut facings: Vec<_> = self.cameras.iter().map(|&camera| (camera, 0)).collect();
        let blind = fewest_blind(self, |(camera, facing)| facings[camera].1 = facing);
        let mut watched = vec![0; self.rows().len()];
        for &(camera, facing) in &facings {
            let directions = (0..4).filter(|direction| facing >> direction & 1 == 1);
            for cell in directions.flat_map(|direction| self.ray(camera, direction)) {
                watched[cell / self.columns] |= 1 << (cell % self.columns);
            }
        }
        Solution { blind, facings, watched }
    }
}
