//! The frontier of the weighted searches: a cost and a parent for each state, and any queue.
//!
//! In a large space nearly every move misses the cache. So moves are held back for as long as they
//! cannot change what is settled next, and looked at in batches, where the misses overlap.

use super::engine::{Frontier, Weighted};
use super::table::Table;

const LARGE_SPACE: usize = 1 << 17;
const BATCH: usize = 64;

/// Decides which state is settled next. It may hold a state several times, at several costs.
pub trait Queue<S> {
    fn push(&mut self, space: &S, id: u32, cost: u64);
    /// It may drop any entry that fails `is_current`.
    fn pop(&mut self, is_current: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)>;
    /// The cost that `pop` will give, or `u64::MAX` if that is not at hand. A queue that never
    /// tells gets its moves one by one.
    fn next_cost(&self) -> Option<u64> {
        None
    }
}

pub struct Labels<Q> {
    /// Complemented, so that zero is infinity.
    costs: Table<u64>,
    parents: Table<u32>,
    pub queue: Q,
    /// The cost of the last settled state.
    floor: u64,
    /// The most moves to hold back.
    batch: usize,
    held: Vec<(u32, u32, u64)>,
    least_held: u64,
}

impl<Q> Labels<Q> {
    pub fn new(size: usize, queue: Q) -> Self {
        let (costs, parents) = (Table::new(size), Table::new(size));
        let batch = if size > LARGE_SPACE { 2 * BATCH } else { 0 };
        Labels { costs, parents, queue, floor: 0, batch, held: vec![], least_held: u64::MAX }
    }

    /// The least cost found so far, or `u64::MAX`.
    pub fn best(&self, id: u32) -> u64 {
        !self.costs.get(id)
    }

    /// Only a strict gain counts, or free moves could tie parents into a cycle.
    #[inline(always)]
    pub fn relax<S>(&mut self, space: &S, id: u32, parent: u32, cost: u64)
    where
        Q: Queue<S>,
    {
        if cost < self.best(id) {
            self.costs.set(id, !cost);
            self.parents.set(id, parent);
            self.queue.push(space, id, cost);
        }
    }
}

impl<Q> Weighted for Labels<Q> {}

impl<S, Q: Queue<S>> Frontier<S> for Labels<Q> {
    #[inline(always)]
    fn offer(&mut self, space: &S, id: u32, parent: u32, cost: u64) {
        if self.held.len() < self.batch && self.queue.next_cost().is_some() {
            self.held.push((id, parent, cost));
            self.least_held = self.least_held.min(cost);
        } else {
            self.relax(space, id, parent, cost);
        }
    }

    #[inline(always)]
    fn settle(&mut self, space: &mut S) -> Option<(u32, u64)> {
        loop {
            if self.held.len() > BATCH || self.queue.next_cost() > Some(self.least_held) {
                while let Some((id, parent, cost)) = self.held.pop() {
                    self.relax(space, id, parent, cost);
                }
                self.least_held = u64::MAX;
            }
            let is_current = |id, cost| cost == !self.costs.get(id);
            let (id, cost) = self.queue.pop(is_current)?;
            if is_current(id, cost) {
                self.floor = cost;
                return Some((id, cost));
            }
        }
    }

    fn is_final(&self, id: u32) -> bool {
        self.best(id) <= self.floor
    }

    fn final_cost(&mut self, id: u32) -> u64 {
        self.best(id)
    }

    fn parent(&mut self, id: u32) -> u32 {
        self.parents.get(id)
    }
}
