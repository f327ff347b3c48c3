//! The office as a covering problem.
//!
//! Walls and cameras cut each row and column into *segments* of floor. A camera watches either all
//! of a segment or none of it. Each cell is in two segments, and is blind if neither is watched.
//! Segments are numbered in order along each row and column, so a *ray* (what a camera watches in
//! one direction) is a range of segment numbers.

use super::office::{directions, faces, is_camera, Facing, Office};
use super::office::{DOWN, FLOOR, LEFT, RIGHT, UP, WALL};
use crate::{Grid, GridCell};
use std::ops::Range;

/// The one number shared by all segments that no camera can watch.
const UNWATCHABLE: u16 = 0;

/// Floor cells that are in the same two segments. Either all of them are blind or none is.
#[derive(Clone, Copy)]
pub struct Patch {
    segments: [u16; 2],
    pub cells: i32,
}

impl Patch {
    pub fn segments(&self) -> [usize; 2] {
        self.segments.map(usize::from)
    }
}

/// The segments in each direction from a camera.
#[derive(Clone, Default)]
pub struct Rays(pub [Range<usize>; 4]);

impl Rays {
    pub fn segments(&self, facing: Facing) -> impl Iterator<Item = usize> + '_ {
        directions(facing).flat_map(|direction| self.0[direction].clone())
    }

    /// For each ray, the sum of `values` over its segments.
    pub fn sums(&self, values: &[i32]) -> PerRay {
        PerRay(
            [UP, RIGHT, DOWN, LEFT].map(|direction| values[self.0[direction].clone()].iter().sum()),
        )
    }
}

/// A number for each of a camera's rays.
pub struct PerRay(pub [i32; 4]);

impl PerRay {
    /// The sum over the rays in the directions of `facing`.
    pub fn of(&self, facing: Facing) -> i32 {
        (0..4).map(|direction| self.0[direction] * i32::from(faces(facing, direction))).sum()
    }
}

pub struct Cover {
    /// For each camera, in row-major order.
    pub rays: Vec<Rays>,
    pub patches: Vec<Patch>,
    /// The number of segments.
    pub segments: usize,
}

impl Cover {
    pub fn new(office: &Office) -> Cover {
        let grid = &office.grid;
        let (height, width) = (grid.height(), grid.width());
        let cameras: Vec<GridCell> =
            office.cameras().map(|camera| (camera.row, camera.column)).collect();
        let rays = vec![Rays::default(); cameras.len()];
        let mut cutter = Cutter { grid, cameras, rays, segments: 1 };
        let across = cutter.cut(height, width, |row, column| (row, column), [LEFT, RIGHT]);
        let down = cutter.cut(width, height, |column, row| (row, column), [UP, DOWN]);

        let mut patches = Vec::new();
        // For each segment, the number of its cells whose other segment is `UNWATCHABLE`.
        let mut merged = vec![0; cutter.segments];
        for cell in grid.find_all(FLOOR) {
            match [across[cell], down[cell]] {
                [UNWATCHABLE, only] | [only, UNWATCHABLE] => merged[usize::from(only)] += 1,
                segments => patches.push(Patch { segments, cells: 1 }),
            }
        }
        let merged = (0..).zip(merged).filter(|&(_, cells)| cells > 0);
        patches.extend(merged.map(|(only, cells)| Patch { segments: [only, UNWATCHABLE], cells }));
        Cover { rays: cutter.rays, patches, segments: cutter.segments }
    }
}

/// Numbers the segments, and records the cameras' rays.
struct Cutter<'a> {
    grid: &'a Grid,
    /// In row-major order.
    cameras: Vec<GridCell>,
    rays: Vec<Rays>,
    segments: usize,
}

impl Cutter<'_> {
    /// Cuts all rows, or all columns, into segments. Returns the segment of each floor cell.
    fn cut(
        &mut self,
        lines: usize,
        length: usize,
        cell_at: fn(usize, usize) -> GridCell,
        [back, forward]: [usize; 2],
    ) -> Grid<u16> {
        let grid = self.grid;
        let mut segment_of = Grid::filled(grid.height(), grid.width(), UNWATCHABLE);
        for line in 0..lines {
            let line: Vec<GridCell> = (0..length).map(|index| cell_at(line, index)).collect();
            for run in line.split(|&cell| grid[cell] == WALL) {
                let cameras = run.iter().filter(|&&cell| is_camera(grid[cell])).count();
                if cameras == 0 {
                    continue;
                }
                let (first, end) = (self.segments, self.segments + cameras + 1);
                let mut segment = first;
                for &cell in run {
                    if is_camera(grid[cell]) {
                        segment += 1;
                        let camera = self.cameras.partition_point(|&other| other < cell);
                        let Rays(rays) = &mut self.rays[camera];
                        (rays[back], rays[forward]) = (first..segment, segment..end);
                    } else {
                        segment_of[cell] = segment as u16;
                    }
                }
                self.segments = end;
            }
        }
        segment_of
    }
}
