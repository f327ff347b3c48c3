//! The cells around a cell.

use crate::space::OFFSETS;

/// A row and a column, counted from 0 at the top left.
pub type GridCell = (usize, usize);

/// Above the top row or left of the first column, it wraps to far outside.
#[inline]
pub fn shifted((row, column): GridCell, (down, right): (isize, isize)) -> GridCell {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}

/// An iterator of `(cell, direction)`, from [`Grid::neighbours`](crate::Grid::neighbours) and
/// [`Grid::neighbours8`](crate::Grid::neighbours8).
#[derive(Clone, Debug)]
pub struct Neighbours<const N: usize> {
    centre: GridCell,
    height: usize,
    width: usize,
    direction: usize,
}

impl<const N: usize> Neighbours<N> {
    pub(super) fn new(centre: GridCell, height: usize, width: usize) -> Self {
        Neighbours { centre, height, width, direction: 0 }
    }
}

impl<const N: usize> Iterator for Neighbours<N> {
    type Item = (GridCell, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while self.direction < N {
            let (row, column) = shifted(self.centre, OFFSETS[self.direction]);
            self.direction += 1;
            if row < self.height && column < self.width {
                return Some(((row, column), self.direction - 1));
            }
        }
        None
    }
}
