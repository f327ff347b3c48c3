//! The directions on a [`Grid`](crate::Grid). They go clockwise, so `(direction + 1) % 4` is a right
//! turn, and the first four can index `b"URDL"`.
//!
//! ```
//! use state_search::{direction, Grid};
//!
//! let grid = Grid::filled(2, 2, 0);
//! assert_eq!(grid.step((0, 0), direction::DOWN_RIGHT), Some((1, 1)));
//! assert_eq!(grid.step((0, 0), direction::UP), None);
//! ```

/// To the row above.
pub const UP: usize = 0;
/// To the next column.
pub const RIGHT: usize = 1;
/// To the row below.
pub const DOWN: usize = 2;
/// To the previous column.
pub const LEFT: usize = 3;
/// Up and right.
pub const UP_RIGHT: usize = 4;
/// Down and right.
pub const DOWN_RIGHT: usize = 5;
/// Down and left.
pub const DOWN_LEFT: usize = 6;
/// Up and left.
pub const UP_LEFT: usize = 7;
