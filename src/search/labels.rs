//! The frontier of the weighted searches: a cost and a parent for each state, and any queue.

use super::engine::{Frontier, Weighted};
use super::table::Table;

/// Decides which state is settled next. It may hold a state several times, at several costs.
pub trait Queue<S> {
    fn push(&mut self, space: &S, id: u32, cost: u64);
    fn pop(&mut self) -> Option<(u32, u64)>;
}

pub struct Labels<Q> {
    /// The halves of the complemented cost, so that zero is infinity, then the parent. Three
    /// words take 12 bytes where `(u64, u32)` would take 16.
    labels: Table<[u32; 3]>,
    pub queue: Q,
    /// The cost of the last settled state.
    pub floor: u64,
}

impl<Q> Labels<Q> {
    pub fn new(size: usize, queue: Q) -> Self {
        Labels { labels: Table::new(size), queue, floor: 0 }
    }

    /// The least cost offered so far, or `u64::MAX`.
    #[inline(always)]
    pub fn best(&self, id: u32) -> u64 {
        let [low, high, _] = self.labels.get(id);
        !((high as u64) << 32 | low as u64)
    }
}

impl<Q: Weighted> Weighted for Labels<Q> {
    const MAX_STEP: u64 = Q::MAX_STEP;
}

impl<S, Q: Queue<S>> Frontier<S> for Labels<Q> {
    #[inline(always)]
    fn offer(&mut self, space: &S, id: u32, parent: u32, cost: u64) {
        // Only a strict gain counts, or free moves could tie parents into a cycle.
        if cost < self.best(id) {
            self.labels.set(id, [!cost as u32, (!cost >> 32) as u32, parent]);
            self.queue.push(space, id, cost);
        }
    }

    #[inline(always)]
    fn settle(&mut self) -> Option<(u32, u64)> {
        loop {
            let (id, cost) = self.queue.pop()?;
            if cost == self.best(id) {
                self.floor = cost;
                return Some((id, cost));
            }
        }
    }

    fn is_final(&self, id: u32) -> bool {
        self.best(id) <= self.floor
    }

    fn cost(&mut self, id: u32) -> u64 {
        self.best(id)
    }

    fn parent(&mut self, id: u32) -> u32 {
        self.labels.get(id)[2]
    }
}
