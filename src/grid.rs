//! A rectangle of cells, row by row in one array.

use crate::space::Dense;
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

/// A row and a column, counted from 0 at the top left.
pub type GridCell = (usize, usize);

/// The four directions clockwise from up, then the four diagonals clockwise from up and right.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// A value in each [`GridCell`]. `&grid` is a [`Space`](crate::Space), and can be an axis of one.
///
/// Directions are 0 up, 1 right, 2 down and 3 left, so they index `b"URDL"` and `(way + 1) % 4` is
/// a right turn. 4 to 7 are the diagonals, clockwise from up and right.
/// [`read::grid`](crate::read::grid) reads a grid from the input.
///
/// ```
/// use state_search::{bfs, Grid};
///
/// let maze = Grid::new(["A#B".bytes(), "...".bytes()]);
/// let mut search = bfs(&maze, maze.find(b'A'), maze.steps(|cell| cell != b'#'));
/// let ways = search.labels_to(maze.find(b'B').unwrap()).unwrap();
/// assert!(ways.iter().map(|&way| b"URDL"[way]).eq(*b"DRRU"));
/// ```
///
/// # Panics
/// Indexing panics at a cell outside the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u8> {
    height: usize,
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of these rows. Linear.
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let mut grid = Grid::empty();
        for row in rows {
            grid.push_row(row, None);
        }
        grid
    }

    /// A grid with `value` in every cell. Linear.
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        let size = height.checked_mul(width).expect("the grid is too large");
        Grid { height, width, values: vec![value; size] }
    }

    pub(crate) fn empty() -> Self {
        Grid { height: 0, width: 0, values: Vec::new() }
    }

    /// With no `width` given, the first row sets it.
    #[track_caller]
    pub(crate) fn push_row(&mut self, row: impl IntoIterator<Item = T>, width: Option<usize>) {
        let before = self.values.len();
        self.values.extend(row);
        let (number, length) = (self.height, self.values.len() - before);
        let width = width.unwrap_or(if number == 0 { length } else { self.width });
        assert!(length == width, "row {number} has {length} cells, but the grid is {width} wide");
        (self.height, self.width) = (number + 1, width);
    }

    /// The number of rows. O(1).
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    /// The values, row by row. O(1) each.
    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.values.chunks(self.width.max(1))
    }

    /// Every cell, in reading order. O(1) each.
    pub fn cells(&self) -> impl Iterator<Item = GridCell> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The first cell that holds `value`. Linear.
    pub fn find(&self, value: T) -> Option<GridCell>
    where
        T: PartialEq,
    {
        // `contains` looks at many values at once, which `position` cannot.
        let row = self.rows().position(|row| row.contains(&value))?;
        Some((row, self.rows().nth(row)?.iter().position(|other| *other == value)?))
    }

    /// Every cell that holds `value`, in reading order. Linear.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = GridCell> + '_
    where
        T: PartialEq,
    {
        // Up to 64 cells are looked at with no branch, as a processor could not guess which match.
        let (mut row, mut columns, mut found) = (0, 0..0, 0u64);
        std::iter::from_fn(move || {
            while found == 0 {
                if columns.end == self.width {
                    (row, columns.end) = (row + 1, 0);
                }
                columns = columns.end..self.width.min(columns.end + 64);
                let values = self.rows().nth(row)?[columns.clone()].iter();
                found = values.rev().fold(0, |bits, other| bits << 1 | (*other == value) as u64);
            }
            let column = columns.start + found.trailing_zeros() as usize;
            found &= found - 1;
            Some((row, column))
        })
    }

    /// The cell so many rows down and columns right, if it is inside. O(1).
    #[inline(always)]
    pub fn offset(&self, cell: GridCell, by: (isize, isize)) -> Option<GridCell> {
        let cell = shifted(cell, by);
        self.place(cell).map(|_| cell)
    }

    /// The next cell in `direction`, if it is inside. O(1).
    ///
    /// # Panics
    /// If the direction is above 7.
    #[inline(always)]
    #[track_caller]
    pub fn step(&self, cell: GridCell, direction: usize) -> Option<GridCell> {
        assert!(direction < 8, "there is no direction {direction}: they are 0..8");
        self.offset(cell, DIRECTIONS[direction])
    }

    /// The cells that share a side with `cell`, each with its direction. O(1).
    #[inline(always)]
    pub fn neighbours(&self, cell: GridCell) -> impl Iterator<Item = (GridCell, usize)> + '_ {
        self.around::<4>(cell)
    }

    /// The cells that share a side or a corner with `cell`, each with its direction. O(1).
    #[inline(always)]
    pub fn neighbours8(&self, cell: GridCell) -> impl Iterator<Item = (GridCell, usize)> + '_ {
        self.around::<8>(cell)
    }

    #[inline(always)]
    fn around<const N: usize>(
        &self,
        cell: GridCell,
    ) -> impl Iterator<Item = (GridCell, usize)> + '_ {
        DIRECTIONS[..N]
            .iter()
            .map(move |&by| shifted(cell, by))
            .zip(0..)
            .filter(|&(next, _)| self.place(next).is_some())
    }

    #[inline(always)]
    fn place(&self, (row, column): GridCell) -> Option<usize> {
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }

    #[inline(always)]
    #[track_caller]
    fn place_inside(&self, cell: GridCell) -> usize {
        let Some(place) = self.place(cell) else { outside(cell, self.height, self.width) };
        place
    }
}

/// Above the top or left of the edge, it wraps to far outside.
#[inline(always)]
fn shifted((row, column): GridCell, (down, right): (isize, isize)) -> GridCell {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}

#[cold]
#[track_caller]
fn outside(cell: GridCell, height: usize, width: usize) -> ! {
    panic!("{cell:?} is outside the grid of {height} × {width}")
}

impl<T> Index<GridCell> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: GridCell) -> &T {
        &self.values[self.place_inside(cell)]
    }
}

impl<T> IndexMut<GridCell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: GridCell) -> &mut T {
        let place = self.place_inside(cell);
        &mut self.values[place]
    }
}

/// As text, a row to a line. For a grid of numbers, print [`lines`](crate::lines) of its rows.
impl Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.rows().map(String::from_utf8_lossy)).join("\n"))
    }
}

impl<T> Dense for &Grid<T> {
    type Point = GridCell;

    #[inline(always)]
    fn size(&self) -> usize {
        self.values.len()
    }
    #[inline(always)]
    fn index(&self, cell: GridCell) -> Option<usize> {
        self.place(cell)
    }
    #[inline(always)]
    fn point(&self, index: usize) -> GridCell {
        (0..self.height, 0..self.width).point(index)
    }
    fn name(&self) -> String {
        (0..self.height, 0..self.width).name()
    }
}
