//! How a step on a grid changes a cell, and its id.

/// Rows down and columns right, for each direction.
pub const OFFSETS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

#[inline]
pub fn offset(direction: usize, width: usize) -> isize {
    OFFSETS[direction].0 * width as isize + OFFSETS[direction].1
}
