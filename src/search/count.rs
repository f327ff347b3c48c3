//! Counting cheapest paths.
//!
//! Free moves let states of one cost feed each other in any order. So moves are held back until
//! every state of their cost is settled, and the free ones are then added up in topological order.

use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use super::radix::RadixHeap;
use super::weighted::{Queue, Weighted, Wide};
use crate::space::{Space, Table, NOWHERE};
use std::fmt;

/// Searches as [`dijkstra`](crate::dijkstra) does, and also counts the cheapest paths: ask
/// [`count_to`](Search::count_to), after [`modulo`](Search::modulo) if the count is large.
///
/// Every call of `go.to` is a way of its own, even where two lead to the same state. Each
/// distinct start begins one path. Free moves are counted exactly.
///
/// ```
/// use state_search::{count_paths, Clipped, CountError};
///
/// let lattice = || {
///     count_paths(Clipped((0..=40, 0..=40)), [(0, 0)], |(x, y), go| {
///         go.to((x + 1, y), 1);
///         go.to((x, y + 1), 1);
///     })
/// };
/// assert_eq!(lattice().count_to((2, 2)), Ok(6));
/// assert_eq!(lattice().count_to((40, 40)), Err(CountError::Overflow));
/// assert_eq!(lattice().modulo(1000).count_to((40, 40)), Ok(620));
/// ```
///
/// # Panics
/// As `dijkstra`.
///
/// # Complexity
/// That of `dijkstra`, and sorting the free moves. The counts take 16 more bytes a state.
#[track_caller]
pub fn count_paths<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, CountPaths, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, CountPaths>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

/// The kind of search that [`count_paths`] makes.
pub type CountPaths = Weighted<Counter>;

/// Why the number of cheapest paths to a state is not a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CountError {
    /// It exceeds `u64::MAX`. This cannot happen under [`modulo`](Search::modulo).
    Overflow,
    /// A cheapest path touches a cycle of free moves, and can go round it any number of times.
    Infinite,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            CountError::Overflow => "the number of paths overflows u64",
            CountError::Infinite => "a cycle of free moves makes the number of paths infinite",
        })
    }
}

impl std::error::Error for CountError {}

impl<S: Space, M: FnMut(S::State, &mut Go<S, CountPaths>)> Search<S, CountPaths, M> {
    /// Makes a [`count_paths`] search count modulo `modulus`. O(1).
    ///
    /// # Panics
    /// If `modulus` is zero, or the search has already advanced.
    #[track_caller]
    pub fn modulo(mut self, modulus: u64) -> Self {
        assert!(modulus > 0, "the modulus is zero");
        assert!(self.go.from == NOWHERE, "call modulo before the search advances");
        self.go.kind.queue.modulus = Some(modulus);
        self
    }

    /// The number of cheapest paths to `goal` in a [`count_paths`] search; 0 if there is no way.
    ///
    /// # Errors
    /// If this count is too large or infinite. The counts of other states do not matter.
    ///
    /// # Panics
    /// If `goal` is outside an unclipped space.
    ///
    /// # Complexity
    /// The search through every state that costs no more than `goal`; O(1) after that.
    #[track_caller]
    pub fn count_to(&mut self, goal: S::State) -> Result<u64, CountError> {
        let Some(id) = self.reach(goal) else {
            return Ok(0);
        };
        let cost = self.go.kind.cost(id);
        self.run_until(|kind| Some(kind.queue.open) > cost);
        let counter = &self.go.kind.queue;
        let Tally { count, error, .. } = *counter.tallies.get(id);
        error.map_or(Ok(counter.modulus.map_or(count, |modulus| count % modulus)), Err)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    count: u64,
    /// The worse of two spreads along a move.
    error: Option<CountError>,
    /// The free moves into the state that are yet to be added.
    waiting: u32,
}

#[derive(Debug)]
pub struct Counter {
    heap: RadixHeap<u32>,
    tallies: Table<Tally>,
    /// Held-back free moves: from and to.
    free: Vec<(u32, u32)>,
    /// The other held-back moves: from, to, and the total cost.
    paid: Vec<(u32, u32, u64)>,
    /// The counts of all cheaper states are complete.
    open: u64,
    modulus: Option<u64>,
}

impl Counter {
    #[inline]
    fn add(&mut self, from: u32, to: u32) {
        let more = *self.tallies.get(from);
        let tally = self.tallies.get_mut(to);
        let (mut sum, mut overflowed) = tally.count.overflowing_add(more.count);
        if let Some(modulus) = self.modulus.filter(|&modulus| overflowed || sum >= modulus) {
            (sum, overflowed) = (sum.wrapping_sub(modulus), false);
        }
        tally.count = sum;
        tally.error = tally.error.max(more.error).max(overflowed.then_some(CountError::Overflow));
    }

    fn add_free_moves(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.sort_unstable();
        for &(_, to) in &free {
            self.tallies.get_mut(to).waiting += 1;
        }
        let mut ready = free.clone();
        ready.retain(|&(from, _)| self.tallies.get(from).waiting == 0);
        while let Some((from, to)) = ready.pop() {
            self.add(from, to);
            self.tallies.get_mut(to).waiting -= 1;
            if self.tallies.get(to).waiting == 0 {
                let onward = &free[free.partition_point(|&(from, _)| from < to)..];
                ready.extend(onward.iter().take_while(|&&(from, _)| from == to));
            }
        }
        // What still waits lies on a cycle, or after one.
        for (_, to) in free {
            if self.tallies.get(to).waiting > 0 {
                self.tallies.get_mut(to).error = Some(CountError::Infinite);
            }
        }
    }
}

impl Queue for Counter {
    type Stored = Wide;

    fn new(size: usize) -> Self {
        let (heap, free, paid) = Default::default();
        let tallies = Table::new(size, Tally::default());
        Counter { heap, tallies, free, paid, open: 0, modulus: None }
    }

    #[inline(always)]
    fn push(&mut self, from: u32, id: u32, cost: u64) {
        self.heap.insert(cost, id);
        *self.tallies.get_mut(id) = Tally { count: (from == NOWHERE).into(), ..Tally::default() };
        self.tie(from, id, cost);
    }

    #[inline(always)]
    fn tie(&mut self, from: u32, id: u32, cost: u64) {
        match from {
            NOWHERE => {}
            _ if cost == self.open => self.free.push((from, id)),
            _ => self.paid.push((from, id, cost)),
        }
    }

    #[inline(always)]
    fn pop(&mut self, is_best: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        let next = self.heap.take();
        let cost = next.map_or(u64::MAX, |(_, cost)| cost);
        if cost > self.open {
            self.open = cost;
            if !self.free.is_empty() {
                self.add_free_moves();
            }
            while let Some((from, to, cost)) = self.paid.pop() {
                if is_best(to, cost) {
                    self.add(from, to);
                }
            }
        }
        next
    }
}
