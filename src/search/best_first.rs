//! Dijkstra's algorithm on any ordered cost, whose queue is a binary heap.

use super::engine::Search;
use super::go::{Go, Via};
use super::weighted::{Queue, Stored, Weighted};
use crate::space::Space;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::Debug;

/// Searches from `starts`, each a `(state, cost)`, when costs are not sums of `u64`.
///
/// `moves(state, go)` works out the total after each move from `go.cost()`, and calls
/// `go.at(next, total)`. A total may be a sum of floats, a `max` or a tuple. Wrap it in
/// [`Reverse`](std::cmp::Reverse) to seek the greatest. As in any Dijkstra, arriving at a better
/// cost must never make the way on worse.
///
/// ```
/// use state_search::{best_first, Graph};
/// use std::cmp::Reverse;
///
/// // The heaviest lorry that can get from 0 to 2, over bridges that each have a limit.
/// let bridges = Graph::undirected(3, [(0, 2, 3.5), (0, 1, 12.0), (1, 2, 7.5)]);
/// let mut search = best_first(0..3, [(0, Reverse(f64::INFINITY))], |town, go| {
///     let Reverse(weight) = go.cost();
///     for (next, limit) in bridges.neighbours(town) {
///         go.at(next, Reverse(weight.min(limit)));
///     }
/// });
/// assert_eq!(search.cost_to(2), Some(Reverse(7.5)));
/// ```
///
/// # Panics
/// If a start is outside the space or its cost is NaN, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(moves × log moves) visited. It holds a cost and up to 16 bytes a state besides its queue.
#[track_caller]
pub fn best_first<S, C, M>(
    space: S,
    starts: impl IntoIterator<Item = (S::State, C)>,
    moves: M,
) -> Search<S, BestFirst<C>, M>
where
    S: Space,
    C: Clone + PartialOrd + Debug,
    M: FnMut(S::State, &mut Go<S, BestFirst<C>>),
{
    let mut search = Search::new(space, moves);
    for (start, cost) in starts {
        let fault = is_nan(&cost).then_some(NAN);
        search.go.start(start, cost, fault);
    }
    search
}

/// The kind of search that [`best_first`] makes, on costs of type `C`.
pub type BestFirst<C> = Weighted<Heap<C>>;

const NAN: &str = "NaN cannot be ordered";

#[inline(always)]
fn is_nan<C: PartialOrd>(cost: &C) -> bool {
    cost.partial_cmp(cost).is_none()
}

impl<S: Space, C: Clone + PartialOrd + Debug> Go<S, BestFirst<C>> {
    /// Moves to `state`, arriving at a cost of `total`. O(log moves).
    ///
    /// # Panics
    /// In every build profile: if the state is outside an unclipped space, or `total` is NaN or
    /// less than [`cost`](Go::cost).
    #[inline(always)]
    #[track_caller]
    pub fn at(&mut self, state: S::State, total: C) {
        self.unlabelled().at(state, total);
    }
}

impl<S: Space, C: Clone + PartialOrd + Debug> Via<'_, S, BestFirst<C>> {
    /// As `go.at(state, total)`.
    #[inline(always)]
    #[track_caller]
    pub fn at(self, state: S::State, total: C) {
        match total.partial_cmp(&self.go.cost()) {
            _ if is_nan(&total) => self.go.refuse(state, total, NAN),
            Some(Ordering::Equal | Ordering::Greater) => self.offer(state, total),
            _ => self.go.refuse(state, total, "a total cannot fall; for the greatest, use Reverse"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Reached<C> {
    At(C),
    Never,
}

impl<C: Clone + PartialOrd + Debug> Stored for Reached<C> {
    type Cost = C;
    const UNREACHED: Self = Reached::Never;

    #[inline(always)]
    fn of(cost: C) -> Self {
        Reached::At(cost)
    }

    #[inline(always)]
    fn cost(self) -> C {
        match self {
            Reached::At(cost) => cost,
            Reached::Never => unreachable!("only a reached state is asked its cost"),
        }
    }
}

#[derive(Debug)]
pub struct Heap<C> {
    dearer: BinaryHeap<Entry<C>>,
    /// The cost last taken from the heap.
    floor: Option<C>,
    /// States at that cost. Under a bottleneck most are, and they need no sorting.
    level: Vec<u32>,
}

impl<C: Clone + PartialOrd + Debug> Queue for Heap<C> {
    type Stored = Reached<C>;

    #[inline]
    fn new(_: usize) -> Self {
        Heap { dearer: BinaryHeap::new(), floor: None, level: Vec::new() }
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: C) {
        if self.floor.as_ref() == Some(&cost) {
            self.level.push(id);
        } else {
            self.dearer.push(Entry { cost, id });
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(u32, C) -> bool) -> Option<(u32, C)> {
        if let Some(id) = self.level.pop() {
            return Some((id, self.floor.clone()?));
        }
        let Entry { cost, id } = self.dearer.pop()?;
        self.floor = Some(cost.clone());
        Some((id, cost))
    }
}

/// Ordered by cost alone, with the cheapest as the greatest. No cost is NaN.
#[derive(Debug)]
struct Entry<C> {
    cost: C,
    id: u32,
}

impl<C: PartialOrd> Ord for Entry<C> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.partial_cmp(&self.cost).unwrap_or(Ordering::Equal)
    }
}

impl<C: PartialOrd> PartialOrd for Entry<C> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// The heap sifts with this, and it compiles to no branch.
    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        other.cost <= self.cost
    }
}

impl<C: PartialOrd> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl<C: PartialOrd> Eq for Entry<C> {}
