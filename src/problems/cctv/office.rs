//! An office, the checks that make it valid, and the cells that its cameras can watch.

use crate::problems::error::{within, Error, Result};
use crate::{Grid, GridCell};
use std::iter::successors;

/// The most rows in an office, and the most columns.
pub const MAX_SIDE: u64 = 64;
/// The most cameras in an office.
pub const MAX_CAMERAS: u64 = 80;

/// A floor cell, which cameras should watch.
pub const FLOOR: u8 = 0;
/// A wall, which cameras cannot see through.
pub const WALL: u8 = 6;

/// An orientation: the directions that a camera faces, as a bitmask. Bits 0 to 3 are up, right,
/// down and left.
#[doc(alias = "orientation")]
pub type Facing = u8;

// The directions, numbered as a `Grid` numbers them.
pub(super) const UP: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const DOWN: usize = 2;
pub(super) const LEFT: usize = 3;

/// A camera's position and kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// The row, counted from 0 at the top.
    pub row: usize,
    /// The column, counted from 0 at the left.
    pub column: usize,
    /// 1 to 5, as in the input.
    pub kind: u8,
}

impl Camera {
    /// The independent choices that set its orientation, each as a list of options. A camera of
    /// kind 3 has two choices: up or down, and left or right.
    pub(super) fn choices(self) -> &'static [&'static [Facing]] {
        match self.kind {
            1 => &[&[0b0001, 0b0010, 0b0100, 0b1000]],
            2 => &[&[0b0101, 0b1010]],
            3 => &[&[0b0001, 0b0100], &[0b0010, 0b1000]],
            4 => &[&[0b0111, 0b1110, 0b1101, 0b1011]],
            _ => &[&[0b1111]],
        }
    }
}

/// A grid of cells: 0 is floor, 6 a wall, and 1 to 5 a camera of that kind.
///
/// ```
/// use state_search::problems::cctv::Office;
///
/// let solution = Office::new([[0, 1, 0, 0], [0, 0, 6, 0]])?.solve();
/// assert_eq!(solution.blind, 4);
/// assert_eq!(solution.facings[0].1, 0b0010); // To the right.
/// # Ok::<(), state_search::problems::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Office {
    pub(super) grid: Grid,
}

impl Office {
    /// Builds an office from its rows, and checks it. Takes linear time.
    ///
    /// # Errors
    /// If it is empty, it exceeds a limit, the rows differ in length, or a cell is above 6.
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Office> {
        let mut rows = rows.into_iter().peekable();
        let columns = rows.peek().map_or(0, |row| row.as_ref().len());
        within("the number of columns", columns as u64, 1..=MAX_SIDE)?;
        let mut office = Builder::new(columns);
        rows.try_for_each(|row| office.add_row(row.as_ref()))?;
        Ok(office.build())
    }

    /// The cells, row by row. O(1).
    pub fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.grid.rows()
    }

    /// The cameras, in row-major order.
    pub(super) fn cameras(&self) -> impl Iterator<Item = Camera> + '_ {
        let cameras = self.grid.cells().filter(|&cell| is_camera(self.grid[cell]));
        cameras.map(|(row, column)| Camera { row, column, kind: self.grid[(row, column)] })
    }

    /// The cells in one direction from `camera`, up to the first wall.
    pub(super) fn ray(
        &self,
        camera: Camera,
        direction: usize,
    ) -> impl Iterator<Item = GridCell> + '_ {
        let step = move |&cell: &GridCell| self.grid.step(cell, direction);
        successors(step(&(camera.row, camera.column)), step)
            .take_while(|&cell| self.grid[cell] != WALL)
    }
}

pub(super) fn is_camera(cell: u8) -> bool {
    cell != FLOOR && cell != WALL
}

pub(super) fn faces(facing: Facing, direction: usize) -> bool {
    facing >> direction & 1 == 1
}

pub(super) fn directions(facing: Facing) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&direction| faces(facing, direction))
}

/// Checks one row at a time, so that an error can give its line of the input.
pub(super) struct Builder {
    columns: usize,
    rows: Vec<Vec<u8>>,
    cameras: u64,
}

impl Builder {
    pub fn new(columns: usize) -> Builder {
        Builder { columns, rows: Vec::new(), cameras: 0 }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn add_row(&mut self, cells: &[u8]) -> Result<()> {
        let row = within("the number of rows", self.height() as u64 + 1, 1..=MAX_SIDE)?;
        let (found, columns) = (cells.len(), self.columns);
        if found != columns {
            return Err(Error(format!(
                "row {row} has {found} cells, but there are {columns} columns"
            )));
        }
        for (&cell, column) in cells.iter().zip(1..) {
            within(format_args!("cell {column} of row {row}"), cell.into(), 0..=6)?;
            self.cameras += u64::from(is_camera(cell));
        }
        within("the number of cameras", self.cameras, 0..=MAX_CAMERAS)?;
        self.rows.push(cells.to_vec());
        Ok(())
    }

    pub fn build(self) -> Office {
        Office { grid: Grid::new(self.rows) }
    }
}
