//! Spaces that are numbered in advance: ranges, and tuples of them.

use super::Space;
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A dense space that ignores the moves that leave it, like the border of a grid.
///
/// Without it, such a move panics, so that a space that is too small cannot give a wrong answer.
/// Wrap a whole tuple, or only the axes that have a border. To step below zero in an unsigned type,
/// use `wrapping_sub`. A start outside the space still panics.
///
/// ```
/// use state_search::{bfs, Clipped};
///
/// let mut knight = bfs(Clipped((0..8, 0..8)), [(0, 0)], |(row, column), go| {
///     for (down, right) in [(1, 2), (2, 1), (2, -1), (1, -2)] {
///         go.to((row + down, column + right));
///         go.to((row - down, column - right));
///     }
/// });
/// assert_eq!(knight.cost_to((7, 7)), Some(6));
/// assert_eq!(knight.cost_to((8, 8)), None);
/// ```
#[derive(Clone, Debug)]
pub struct Clipped<D>(pub D);

/// A set of states that maps onto `0..size()` by arithmetic.
pub trait Dense {
    type Point: Copy + Debug;
    /// Saturates, so that a space too large to search is refused.
    fn size(&self) -> usize;
    fn index(&self, point: Self::Point) -> Option<usize>;
    fn point(&self, index: usize) -> Self::Point;
    /// How a panic message shows the space.
    fn name(&self) -> String;
    fn clips(&self, _point: Self::Point) -> bool {
        false
    }
}

impl<D: Dense> Space for D {
    type State = D::Point;

    fn capacity(&self) -> usize {
        self.size()
    }

    #[inline(always)]
    fn id(&mut self, state: D::Point) -> Option<u32> {
        number(self, state, ": widen it, or use Clipped to ignore such moves")
    }

    #[inline(always)]
    fn state(&self, id: u32) -> D::Point {
        self.point(id as usize)
    }

    #[inline]
    fn endpoint(&mut self, state: D::Point) -> Option<u32> {
        number(self, state, "")
    }

    fn describe(&self, id: u32) -> String {
        format!("{:?}", self.state(id))
    }
}

#[inline(always)]
#[track_caller]
fn number<D: Dense>(space: &D, state: D::Point, advice: &str) -> Option<u32> {
    match space.index(state) {
        None if !space.clips(state) => outside(space, state, advice),
        index => index.map(|index| index as u32),
    }
}

#[cold]
#[track_caller]
fn outside<D: Dense>(space: &D, state: D::Point, advice: &str) -> ! {
    panic!("{state:?} is outside the space {}{advice}", space.name())
}

/// A value that ranges can count through. Offsets wrap, so signs need no care.
pub trait Ordinal: Copy + Ord + Debug {
    fn minus(self, start: Self) -> usize;
    fn plus(self, offset: usize) -> Self;
}

macro_rules! ordinals {
    ($narrow:expr, $($type:ty)*) => {$(
        impl Ordinal for $type {
            #[inline]
            fn minus(self, start: Self) -> usize {
                (self as u64).wrapping_sub(start as u64).try_into().unwrap_or(usize::MAX)
            }
            #[inline]
            fn plus(self, offset: usize) -> Self {
                $narrow((self as u64).wrapping_add(offset as u64))
            }
        }
    )*};
}
ordinals!(|wide| wide as Self, u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
ordinals!(|wide| wide != 0, bool);

// One impl for all integers, so that the literals in `0..10` can take their type from later use.
impl<T: Ordinal> Dense for Range<T> {
    type Point = T;

    fn size(&self) -> usize {
        self.end.max(self.start).minus(self.start)
    }
    fn index(&self, point: T) -> Option<usize> {
        self.contains(&point).then(|| point.minus(self.start))
    }
    fn point(&self, index: usize) -> T {
        self.start.plus(index)
    }
    fn name(&self) -> String {
        format!("{self:?}")
    }
}

impl<T: Ordinal> Dense for RangeInclusive<T> {
    type Point = T;

    fn size(&self) -> usize {
        self.index(*self.end()).map_or(0, |last| last.saturating_add(1))
    }
    fn index(&self, point: T) -> Option<usize> {
        self.contains(&point).then(|| point.minus(*self.start()))
    }
    fn point(&self, index: usize) -> T {
        self.start().plus(index)
    }
    fn name(&self) -> String {
        format!("{self:?}")
    }
}

impl<D: Dense> Dense for Clipped<D> {
    type Point = D::Point;

    fn size(&self) -> usize {
        self.0.size()
    }
    fn index(&self, point: D::Point) -> Option<usize> {
        self.0.index(point)
    }
    fn point(&self, index: usize) -> D::Point {
        self.0.point(index)
    }
    fn name(&self) -> String {
        format!("Clipped({})", self.0.name())
    }
    fn clips(&self, point: D::Point) -> bool {
        self.index(point).is_none()
    }
}

/// The digits of `index` in the mixed radix `sizes`, the most significant first.
fn digits<const N: usize>(index: usize, sizes: [usize; N]) -> [usize; N] {
    let mut digits = [index; N];
    for axis in (1..N).rev() {
        // Indices fit 32 bits, where division is quicker.
        digits[axis - 1] = (digits[axis] as u32 / sizes[axis] as u32) as usize;
        digits[axis] -= digits[axis - 1] * sizes[axis];
    }
    digits
}

macro_rules! product {
    ($($axis:ident $i:tt)*) => {
        impl<$($axis: Dense),*> Dense for ($($axis),*) {
            type Point = ($($axis::Point),*);

            fn size(&self) -> usize {
                1usize $(.saturating_mul(self.$i.size()))*
            }
            #[inline(always)]
            fn index(&self, point: Self::Point) -> Option<usize> {
                let mut index = 0;
                $(index = index * self.$i.size() + self.$i.index(point.$i)?;)*
                Some(index)
            }
            #[inline(always)]
            fn point(&self, index: usize) -> Self::Point {
                let digits = digits(index, [$(self.$i.size()),*]);
                ($(self.$i.point(digits[$i])),*)
            }
            fn name(&self) -> String {
                format!("({})", [$(self.$i.name()),*].join(", "))
            }
            fn clips(&self, point: Self::Point) -> bool {
                $(self.$i.clips(point.$i))||*
            }
        }
    };
}
product!(A 0 B 1);
product!(A 0 B 1 C 2);
product!(A 0 B 1 C 2 D 3);
product!(A 0 B 1 C 2 D 3 E 4);
