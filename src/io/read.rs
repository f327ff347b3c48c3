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

use super::stdin::take_line_break;
use super::tokens::digits;
use crate::graph::Graph;
use crate::grid::Grid;
use proconio::marker::Usize1;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::any::type_name;
use std::io::BufRead;
use std::marker::PhantomData;
use std::str::FromStr;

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
/// Where `grid` does, and at a row with spaces in it.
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

impl<V: Field<Value = usize>, T: Field> RuntimeReadable for Edges<V, T> {
    type Output = Graph<T::Value>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let edges = (0..self.m).map(|_| <(V, V, T)>::take(source));
        Graph::new(self.n, edges, self.is_undirected)
    }
}

/// From [`grid`] and [`grid_to_end`].
#[derive(Debug)]
pub struct Rows(Option<(usize, usize)>);

impl RuntimeReadable for Rows {
    type Output = Grid;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid {
        let mut grid = Grid::empty();
        if let Some((height, width)) = self.0 {
            for _ in 0..height {
                push_word(&mut grid, source.next_token_unwrap(), Some(width));
            }
            return grid;
        }
        let (mut on_this_line, mut lines, mut spaced_row) = (0, 0, None);
        take_line_break();
        while !source.is_empty() {
            // Only our own source sees line breaks. Words on one line can be rows, as in `ab cd`.
            if take_line_break() && on_this_line > 0 {
                (on_this_line, lines) = (0, lines + 1);
            }
            on_this_line += 1;
            spaced_row = spaced_row.or((on_this_line > 1).then_some(lines));
            if let Some(row) = spaced_row.filter(|_| lines > 0 || grid.width() == 1) {
                panic!("row {row} has spaces in it: read such a grid with read::grid_of::<char>");
            }
            push_word(&mut grid, source.next_token_unwrap(), None);
        }
        grid
    }
}

#[track_caller]
fn push_word(grid: &mut Grid, word: &str, width: Option<usize>) {
    let row = grid.height();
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

impl<T: Field> RuntimeReadable for Values<T> {
    type Output = Grid<T::Value>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let mut grid = Grid::empty();
        for _ in 0..self.height {
            grid.push_row((0..self.width).map(|_| T::take(source)), None);
        }
        grid
    }
}

/// What an edge or a cell can hold: a number, `Usize1`, `char`, `String`, `()`, or a tuple of two or
/// three of these. For anything else, read a list and call [`Graph::directed`] or [`Grid::new`].
pub trait Field {
    /// What it is read as.
    type Value: Clone;

    #[doc(hidden)]
    fn take<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Value;
}

macro_rules! fields {
    ($($type:ty),* => $value:ty, |$source:ident| $take:expr) => {$(
        impl Field for $type {
            type Value = $value;

            #[inline(always)]
            fn take<R: BufRead, S: Source<R>>($source: &mut S) -> $value {
                $take
            }
        }
    )*};
}

fields!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => Self, |source| integer(source.next_token()));
fields!(u128, i128, f32, f64, char, String => Self, |source| Self::read(source));
fields!(Usize1 => usize, |source| {
    usize::take(source).checked_sub(1).unwrap_or_else(|| unreadable("`0` in the input", "Usize1"))
});

impl Field for () {
    type Value = ();

    fn take<R: BufRead, S: Source<R>>(_: &mut S) {}
}

#[inline(always)]
fn integer<T: TryFrom<u64> + FromStr>(token: Option<&str>) -> T {
    let Some(token) = token else { unreadable("the end of the input", type_name::<T>()) };
    let quick = digits(token.as_bytes()).and_then(|value| value.try_into().ok());
    let value = quick.or_else(|| token.parse().ok());
    value.unwrap_or_else(|| unreadable(&format!("`{token}` in the input"), type_name::<T>()))
}

#[cold]
fn unreadable(found: &str, wanted: &str) -> ! {
    panic!("cannot read {found} as {wanted}")
}

impl<A: Field, B: Field> Field for (A, B) {
    type Value = (A::Value, B::Value);

    #[inline(always)]
    fn take<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Value {
        (A::take(source), B::take(source))
    }
}

impl<A: Field, B: Field, C: Field> Field for (A, B, C) {
    type Value = (A::Value, B::Value, C::Value);

    #[inline(always)]
    fn take<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Value {
        (A::take(source), B::take(source), C::take(source))
    }
}
