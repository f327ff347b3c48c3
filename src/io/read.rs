//! Graphs and grids for [`input!`](crate::input), to go after `with`.
//!
//! ```no_run
//! use state_search::{input, marker::Usize1, read};
//!
//! // Given `3 2  1 2 50  2 3 70  2 3  A.#  ..B`:
//! input! {
//!     n: usize, m: usize, roads: with read::undirected::<Usize1, u64>(n, m),
//!     h: usize, w: usize, maze: with read::grid(h, w),
//! }
//! assert!(roads.neighbours(1).eq([(0, 50), (2, 70)]));
//! assert_eq!(maze.find(b'B'), Some((1, 2)));
//! ```

pub use super::field::Field;
use super::field::{unreadable, Input, Proconio};
use crate::graph::Graph;
use crate::grid::Grid;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;
use std::marker::PhantomData;

/// `m` directed edges `from to data` among `n` vertices, as a [`Graph`].
///
/// `V` is `Usize1` if the input counts vertices from 1, and `usize` if from 0. `T` is the
/// [`Field`] on each edge: `()` if there is none.
///
/// # Panics
/// Reading panics where [`Graph::directed`] does.
pub fn directed<V: Field<Value = usize>, T: Field>(n: usize, m: usize) -> Edges<V, T> {
    Edges { n, m, is_undirected: false, fields: PhantomData }
}

/// Like [`directed`], but each edge goes in both directions.
pub fn undirected<V: Field<Value = usize>, T: Field>(n: usize, m: usize) -> Edges<V, T> {
    Edges { is_undirected: true, ..directed(n, m) }
}

/// `height` rows of `width` ASCII characters with no spaces between them, as a [`Grid`].
///
/// # Panics
/// Reading panics at a row of another length, or with a character that is not ASCII.
pub fn grid(height: usize, width: usize) -> Rows {
    Rows(Some((height, width)))
}

/// Like [`grid`], for all the rest of the input.
///
/// # Panics
/// Where `grid` does, and at a row with spaces in it. proconio's sources do not show line breaks, so with
/// them a grid of one column looks like such a row.
pub fn grid_to_end() -> Rows {
    Rows(None)
}

/// `height` rows of `width` values with spaces between them, such as numbers, as a [`Grid`].
pub fn grid_of<T: Field>(height: usize, width: usize) -> Values<T> {
    Values { height, width, field: PhantomData }
}

/// From [`directed`] and [`undirected`].
#[derive(Debug)]
pub struct Edges<V, T> {
    n: usize,
    m: usize,
    is_undirected: bool,
    fields: PhantomData<(V, T)>,
}

impl<V: Field<Value = usize>, T: Field> Edges<V, T> {
    #[doc(hidden)]
    #[track_caller]
    pub fn read_input(self, input: &mut impl Input) -> Graph<T::Value> {
        Graph::new(self.n, (0..self.m).map(|_| <(V, V, T)>::take(input)), self.is_undirected)
    }
}

/// From [`grid`] and [`grid_to_end`].
#[derive(Debug)]
pub struct Rows(Option<(usize, usize)>);

impl Rows {
    #[doc(hidden)]
    #[track_caller]
    pub fn read_input(self, input: &mut impl Input) -> Grid {
        if let Some((height, width)) = self.0 {
            let mut grid = Grid::with_capacity(height.saturating_mul(width));
            for _ in 0..height {
                push_word(&mut grid, input.token(), Some(width));
            }
            return grid;
        }
        let mut grid = Grid::with_capacity(0);
        let (mut on_this_line, mut lines, mut spaced_row) = (0, 0, None);
        while let Some(is_new_line) = input.is_at_new_line() {
            if is_new_line && on_this_line > 0 {
                (on_this_line, lines) = (0, lines + 1);
            }
            on_this_line += 1;
            spaced_row = spaced_row.or((on_this_line > 1).then_some(lines));
            // If the whole input is one line, its words can be rows, as in `ab cd`.
            if let Some(row) = spaced_row.filter(|_| lines > 0 || grid.width() == 1) {
                panic!("row {row} has spaces in it: read such a grid with read::grid_of::<char>");
            }
            push_word(&mut grid, input.token(), None);
        }
        grid
    }
}

#[track_caller]
fn push_word(grid: &mut Grid, word: Option<&str>, width: Option<usize>) {
    let (row, word) =
        (grid.height(), word.unwrap_or_else(|| unreadable(None, "a row of the grid")));
    assert!(word.is_ascii(), "row {row} is not ASCII: read the rows as Chars, and call Grid::new");
    grid.push_row(word.bytes(), width);
}

/// From [`grid_of`].
#[derive(Debug)]
pub struct Values<T> {
    height: usize,
    width: usize,
    field: PhantomData<T>,
}

impl<T: Field> Values<T> {
    #[doc(hidden)]
    pub fn read_input(self, input: &mut impl Input) -> Grid<T::Value> {
        let mut grid = Grid::with_capacity(self.height.saturating_mul(self.width));
        for _ in 0..self.height {
            grid.push_row((0..self.width).map(|_| T::take(input)), None);
        }
        grid
    }
}

/// Lets them read from proconio's sources too.
macro_rules! readable {
    ([$($generics:tt)*] $reader:ty => $output:ty) => {
        impl<$($generics)*> RuntimeReadable for $reader {
            type Output = $output;

            #[track_caller]
            fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> $output {
                self.read_input(&mut Proconio(source, PhantomData))
            }
        }
    };
}
readable!([V: Field<Value = usize>, T: Field] Edges<V, T> => Graph<T::Value>);
readable!([] Rows => Grid);
readable!([T: Field] Values<T> => Grid<T::Value>);
