//! The office as a covering problem.
//!
//! Walls and cameras cut each row and column into *stretches* of floor, and a camera sees a
//! stretch whole or not at all. A cell is blind when neither of its two stretches is seen.
//! Stretches are numbered along their lines, so what a camera sees one way is a range of numbers.

use super::office::{directions, faces, is_camera, Facing, Office};
use super::office::{DOWN, FLOOR, LEFT, RIGHT, UP, WALL};
use crate::{Grid, GridCell};
use std::ops::Range;

/// The stretch that stands for all those that no camera can see.
const UNSEEN: u16 = 0;

/// Floor cells that lie in the same two stretches, and so are blind together.
#[derive(Clone, Copy)]
pub struct Patch {
    stretches: [u16; 2],
    pub cells: i32,
}

impl Patch {
    pub fn stretches(&self) -> [usize; 2] {
        self.stretches.map(usize::from)
    }
}

/// The stretches in each direction from a camera.
#[derive(Clone, Default)]
pub struct Rays(pub [Range<usize>; 4]);

impl Rays {
    pub fn stretches(&self, facing: Facing) -> impl Iterator<Item = usize> + '_ {
        directions(facing).flat_map(|direction| self.0[direction].clone())
    }

    /// Adds up a value of the stretches along each ray.
    pub fn sums(&self, values: &[i32]) -> PerRay {
        PerRay([UP, RIGHT, DOWN, LEFT].map(|way| values[self.0[way].clone()].iter().sum()))
    }
}

/// A number for each of a camera's rays.
pub struct PerRay(pub [i32; 4]);

impl PerRay {
    /// The sum over the rays of one facing.
    pub fn of(&self, facing: Facing) -> i32 {
        (0..4).map(|direction| self.0[direction] * i32::from(faces(facing, direction))).sum()
    }
}

pub struct Cover {
    /// For each camera, in reading order.
    pub rays: Vec<Rays>,
    pub patches: Vec<Patch>,
    /// The number of stretches.
    pub stretches: usize,
}

impl Cover {
    pub fn new(office: &Office) -> Cover {
        let grid = &office.grid;
        let (height, width) = (grid.height(), grid.width());
        let cameras: Vec<GridCell> =
            office.cameras().map(|camera| (camera.row, camera.column)).collect();
        let rays = vec![Rays::default(); cameras.len()];
        let mut cutter = Cutter { grid, cameras, rays, stretches: 1 };
        let across = cutter.cut(height, width, |row, column| (row, column), [LEFT, RIGHT]);
        let down = cutter.cut(width, height, |column, row| (row, column), [UP, DOWN]);

        let mut patches = Vec::new();
        // The cells that can be seen along one stretch alone, or not at all.
        let mut lone = vec![0; cutter.stretches];
        for cell in grid.find_all(FLOOR) {
            match [across[cell], down[cell]] {
                [UNSEEN, only] | [only, UNSEEN] => lone[usize::from(only)] += 1,
                stretches => patches.push(Patch { stretches, cells: 1 }),
            }
        }
        let lone = (0..).zip(lone).filter(|&(_, cells)| cells > 0);
        patches.extend(lone.map(|(only, cells)| Patch { stretches: [only, UNSEEN], cells }));
        Cover { rays: cutter.rays, patches, stretches: cutter.stretches }
    }
}

/// Numbers the stretches, and notes the cameras' rays.
struct Cutter<'a> {
    grid: &'a Grid,
    /// In reading order.
    cameras: Vec<GridCell>,
    rays: Vec<Rays>,
    stretches: usize,
}

impl Cutter<'_> {
    /// Cuts the rows, or the columns, and gives the stretch of each floor cell along them.
    fn cut(
        &mut self,
        lines: usize,
        length: usize,
        cell_at: fn(usize, usize) -> GridCell,
        [back, forward]: [usize; 2],
    ) -> Grid<u16> {
        let grid = self.grid;
        let mut stretch_of = Grid::filled(grid.height(), grid.width(), UNSEEN);
        for line in 0..lines {
            let line: Vec<GridCell> = (0..length).map(|place| cell_at(line, place)).collect();
            for run in line.split(|&cell| grid[cell] == WALL) {
                let cameras = run.iter().filter(|&&cell| is_camera(grid[cell])).count();
                if cameras == 0 {
                    continue;
                }
                let (first, end) = (self.stretches, self.stretches + cameras + 1);
                let mut stretch = first;
                for &cell in run {
                    if is_camera(grid[cell]) {
                        stretch += 1;
                        let camera = self.cameras.partition_point(|&other| other < cell);
                        let Rays(rays) = &mut self.rays[camera];
                        (rays[back], rays[forward]) = (first..stretch, stretch..end);
                    } else {
                        stretch_of[cell] = stretch as u16;
                    }
                }
                self.stretches = end;
            }
        }
        stretch_of
    }
}
