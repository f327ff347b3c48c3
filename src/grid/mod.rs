//! A rectangle of cells, row by row in one array.

pub mod direction;
mod neighbours;

use crate::engine::{relax_each, Go, TakesSteps};
use crate::space::{offset, Dense, OFFSETS};
use neighbours::shifted;
pub use neighbours::{GridCell, Neighbours};
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

/// A value in each [`GridCell`]. `&grid` is a [`Space`](crate::Space), and can be an axis of one.
///
/// A [`direction`] is a number: 0 up, 1 right, 2 down and 3 left, and then the four diagonals.
/// [`read::grid`](crate::read::grid) reads a grid from the input.
///
/// ```
/// use state_search::{bfs, Grid};
///
/// let maze = Grid::new(["A#B".bytes(), "...".bytes()]);
/// let mut search = bfs(&maze, maze.find(b'A'), maze.steps(|cell| cell != b'#'));
/// let directions = search.labels_to(maze.find(b'B').unwrap()).unwrap();
/// assert!(directions.iter().map(|&direction| b"URDL"[direction]).eq(*b"DRRU"));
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
        let mut grid = Grid::with_capacity(0);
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

    /// `cells` comes from the input, so a wrong one must not reserve much memory.
    pub(crate) fn with_capacity(cells: usize) -> Self {
        Grid { height: 0, width: 0, values: Vec::with_capacity(cells.min(1 << 22)) }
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
        // Up to 64 cells are compared with no branch, because a processor cannot predict which match.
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

    /// The cell that is `by.0` rows down and `by.1` columns right, if it is inside. O(1).
    #[inline(always)]
    pub fn offset(&self, cell: GridCell, by: (isize, isize)) -> Option<GridCell> {
        let cell = shifted(cell, by);
        self.index_of(cell).map(|_| cell)
    }

    /// The next cell in `direction`, if it is inside. O(1).
    ///
    /// # Panics
    /// If the direction is above 7.
    #[inline(always)]
    #[track_caller]
    pub fn step(&self, cell: GridCell, direction: usize) -> Option<GridCell> {
        assert!(direction < 8, "there is no direction {direction}: they are 0..8");
        self.offset(cell, OFFSETS[direction])
    }

    /// The cells that share a side with `cell`, each with its direction. O(1). The iterator does not
    /// borrow the grid, so the loop can write to it.
    #[inline]
    pub fn neighbours(&self, cell: GridCell) -> Neighbours<4> {
        Neighbours::new(cell, self.height, self.width)
    }

    /// The cells that share a side or a corner with `cell`. Otherwise like
    /// [`neighbours`](Grid::neighbours).
    #[inline]
    pub fn neighbours8(&self, cell: GridCell) -> Neighbours<8> {
        Neighbours::new(cell, self.height, self.width)
    }

    /// The moves for a search without costs, such as [`bfs`](crate::bfs) or
    /// [`components`](crate::components): a step to each of the four neighbours whose value `is_open`.
    /// Each step is labelled with its direction. They are faster than the same moves in a closure.
    ///
    /// Only the target of a step is tested. So a start on a wall connects the open cells around it.
    ///
    /// # Panics
    /// The search panics if its space is a grid of another shape.
    pub fn steps<'a, U, K>(
        &'a self,
        is_open: impl Fn(T) -> bool + Copy + 'a,
    ) -> impl Fn(GridCell, &mut Go<&Grid<U>, K>) + Copy + 'a
    where
        T: Copy,
        K: TakesSteps, // For a search with costs, write a closure that calls grid.neighbours(cell).
    {
        #[inline(always)]
        move |cell, go| self.take_steps::<4, U, K>(cell, go, is_open)
    }

    /// Like [`steps`](Grid::steps), to the eight neighbours.
    ///
    /// ```
    /// use state_search::{components, Grid};
    ///
    /// let sea = Grid::new(["#.#".bytes(), ".#.".bytes()]);
    /// assert_eq!(components(&sea, sea.find_all(b'#'), sea.steps8(|cell| cell == b'#')).count(), 1);
    /// ```
    pub fn steps8<'a, U, K>(
        &'a self,
        is_open: impl Fn(T) -> bool + Copy + 'a,
    ) -> impl Fn(GridCell, &mut Go<&Grid<U>, K>) + Copy + 'a
    where
        T: Copy,
        K: TakesSteps, // For a search with costs, write a closure that calls grid.neighbours8(cell).
    {
        #[inline(always)]
        move |cell, go| self.take_steps::<8, U, K>(cell, go, is_open)
    }

    #[inline(always)]
    fn take_steps<const N: usize, U, K: TakesSteps>(
        &self,
        cell: GridCell,
        go: &mut Go<&Grid<U>, K>,
        is_open: impl Fn(T) -> bool,
    ) where
        T: Copy,
    {
        if self.shape() != go.space().shape() {
            other_shape(self, go.space());
        }
        let (from, (_, column)) = (self.index_inside(cell), cell);
        let (values, width) = (&self.values[..], self.width);
        let step = move |direction| {
            let id = from.wrapping_add_signed(offset(direction, width));
            let (_, right) = OFFSETS[direction];
            let in_row = [column > 0, true, column + 1 < width][(right + 1) as usize];
            Some((id, is_open(*values.get(id).filter(|_| in_row)?)))
        };
        match go.is_at(from) {
            true => go.kind_mut().relax_grid_steps::<N>((values.len(), width), step),
            false => relax_each::<N>(go.kind_mut(), step),
        }
    }

    fn shape(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    #[inline(always)]
    fn index_of(&self, (row, column): GridCell) -> Option<usize> {
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }

    #[inline(always)]
    #[track_caller]
    fn index_inside(&self, cell: GridCell) -> usize {
        let Some(index) = self.index_of(cell) else { outside(cell, self.height, self.width) };
        index
    }
}

#[cold]
#[inline(never)]
fn other_shape<T, U>(grid: &Grid<T>, space: &Grid<U>) -> ! {
    panic!("steps on a grid of {:?}, in a space of {:?}", grid.shape(), space.shape())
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
        &self.values[self.index_inside(cell)]
    }
}

impl<T> IndexMut<GridCell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: GridCell) -> &mut T {
        let index = self.index_inside(cell);
        &mut self.values[index]
    }
}

/// As text, one row on each line. For a grid of numbers, print [`lines`](crate::lines) of its rows.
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
        self.index_of(cell)
    }
    #[inline(always)]
    fn point(&self, index: usize) -> GridCell {
        (0..self.height, 0..self.width).point(index)
    }
    fn name(&self) -> String {
        (0..self.height, 0..self.width).name()
    }
}
