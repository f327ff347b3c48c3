//! The queue that counts paths.
//!
//! With zero-cost moves, states at one distance add to each other's counts in any order. So moves are
//! held until every state at that distance is expanded. Then the zero-cost moves are added in
//! topological order, and the other moves after them.

use crate::engine::{Integers, Queue, RadixHeap};
use crate::space::{Table, NOWHERE};
use std::fmt;

/// Why the number of shortest paths to a state is not a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CountError {
    /// It exceeds `u64::MAX`. This cannot happen after [`modulo`](crate::Search::modulo).
    Overflow,
    /// A shortest path touches a cycle of zero-cost moves, and can go round it any number of times.
    Infinite,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            CountError::Overflow => "the number of paths overflows u64",
            CountError::Infinite => "a cycle of zero-cost moves makes the number of paths infinite",
        })
    }
}

impl std::error::Error for CountError {}

#[derive(Clone, Copy, Debug, Default)]
struct PathCount {
    count: u64,
    /// The worse of two errors spreads along a move.
    error: Option<CountError>,
    /// How many of the held moves into the state are as short as its best path. They are the last ones.
    waiting: u32,
}

#[derive(Debug)]
pub struct Counter {
    heap: RadixHeap<u32>,
    counts: Table<PathCount>,
    /// The targets of the held zero-cost moves. `NOWHERE` comes before each state's moves.
    zero_cost: Vec<u32>,
    /// Where each state's moves begin in `zero_cost`, or 0 if it has none.
    first: Table<u32>,
    /// States with zero-cost moves that may have none into them.
    sources: Vec<u32>,
    /// The other held moves, as `(from, to)`.
    positive: Vec<(u32, u32)>,
    current_cost: u64,
    modulus: Option<u64>,
}

impl Counter {
    pub(super) fn set_modulus(&mut self, modulus: u64) {
        self.modulus = Some(modulus);
    }

    /// The counts of all states that cost less than this are complete.
    pub(super) fn current_cost(&self) -> u64 {
        self.current_cost
    }

    pub(super) fn count(&self, id: u32) -> Result<u64, CountError> {
        let PathCount { count, error, .. } = *self.counts.get(id);
        error.map_or(Ok(self.modulus.map_or(count, |modulus| count % modulus)), Err)
    }

    /// Adds a held move. Returns whether it was the last one into its state.
    #[inline]
    fn add(&mut self, from: u32, to: u32) -> bool {
        let more = *self.counts.get(from);
        let paths = self.counts.get_mut(to);
        let (mut sum, mut overflowed) = paths.count.overflowing_add(more.count);
        if let Some(modulus) = self.modulus.filter(|&modulus| overflowed || sum >= modulus) {
            (sum, overflowed) = (sum.wrapping_sub(modulus), false);
        }
        (paths.count, paths.waiting) = (sum, paths.waiting - 1);
        paths.error = paths.error.max(more.error).max(overflowed.then_some(CountError::Overflow));
        paths.waiting == 0
    }

    fn add_zero_cost_moves(&mut self) {
        self.sources.retain(|&id| self.counts.get(id).waiting == 0);
        while let Some(from) = self.sources.pop() {
            let mut next = *self.first.get(from) as usize;
            while let Some(&to) = self.zero_cost.get(next).filter(|&&to| to != NOWHERE) {
                if self.add(from, to) {
                    self.sources.push(to);
                }
                next += 1;
            }
        }
        // A state that still waits is on a cycle, or after one.
        for to in self.zero_cost.drain(..).filter(|&to| to != NOWHERE) {
            if self.counts.get(to).waiting > 0 {
                self.counts.get_mut(to).error = Some(CountError::Infinite);
            }
        }
    }
}

impl Queue for Counter {
    type Costs = Integers<u32>;

    fn new(size: usize) -> Self {
        let (heap, zero_cost, sources, positive) = Default::default();
        let (counts, first) = (Table::new(size, PathCount::default()), Table::new(size, 0));
        Counter {
            heap,
            counts,
            zero_cost,
            first,
            sources,
            positive,
            current_cost: 0,
            modulus: None,
        }
    }

    #[inline(always)]
    fn push(&mut self, from: u32, id: u32, cost: u64) {
        self.heap.push(cost, id);
        *self.counts.get_mut(id) =
            PathCount { count: (from == NOWHERE).into(), ..PathCount::default() };
        if from != NOWHERE {
            self.tie(from, id, cost);
        }
    }

    #[inline(always)]
    fn tie(&mut self, from: u32, id: u32, cost: u64) {
        self.counts.get_mut(id).waiting += 1;
        if cost > self.current_cost {
            return self.positive.push((from, id));
        } else if *self.first.get(from) == 0 {
            self.zero_cost.push(NOWHERE);
            *self.first.get_mut(from) = self.zero_cost.len() as u32;
            self.sources.extend((self.counts.get(from).waiting == 0).then_some(from));
        }
        self.zero_cost.push(id);
    }

    #[inline(always)]
    fn pop(&mut self, _: &Self::Costs) -> Option<(u32, u64)> {
        let next = self.heap.pop();
        let cost = next.map_or(u64::MAX, |(_, cost)| cost);
        if cost > self.current_cost {
            self.current_cost = cost;
            if !self.zero_cost.is_empty() {
                self.add_zero_cost_moves();
            }
            while let Some((from, to)) = self.positive.pop() {
                if self.counts.get(to).waiting > 0 {
                    self.add(from, to);
                }
            }
        }
        next
    }
}
