//! The queue of A*, for integer and float costs.

use crate::engine::{CostTable, Integers, Length, Queue, RadixHeap};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

/// A cost type of A*. It converts to a key of the same order.
pub trait Estimate: Length {
    type Costs: CostTable<Cost = Self>;

    fn to_key(self) -> u64;
    fn from_key(key: u64) -> Self;
    /// The key of this cost plus a heuristic.
    fn priority(self, heuristic: Self) -> u64;
    fn exceeds(self, cost: Self) -> bool;
}

impl Estimate for u64 {
    type Costs = Integers<u32>;

    fn to_key(self) -> u64 {
        self
    }
    fn from_key(key: u64) -> u64 {
        key
    }
    fn priority(self, heuristic: u64) -> u64 {
        self.saturating_add(heuristic)
    }
    fn exceeds(self, cost: u64) -> bool {
        self > cost
    }
}

/// Floats whose keys differ by less count as equal. Otherwise each order of adding the same costs
/// could give a slightly shorter path, and expand its states again.
const ROUNDING: u64 = 1 << 12;

impl Estimate for f64 {
    type Costs = Floats;

    fn to_key(self) -> u64 {
        self.to_bits()
    }
    fn from_key(key: u64) -> f64 {
        f64::from_bits(key)
    }
    fn priority(self, heuristic: f64) -> u64 {
        (self + heuristic.max(0.0)).to_key() / ROUNDING * ROUNDING
    }
    fn exceeds(self, cost: f64) -> bool {
        self > cost * (1.0 + 1e-9)
    }
}

#[derive(Debug)]
pub struct Floats(Integers<u64>);

impl CostTable for Floats {
    type Cost = f64;

    fn new(size: usize) -> Self {
        Floats(Integers::new(size))
    }

    #[inline]
    fn get(&self, id: u32) -> Option<f64> {
        self.0.get(id).map(f64::from_key)
    }

    #[inline]
    fn lower(&mut self, id: u32, cost: &f64) -> Ordering {
        match self.0.get(id) {
            Some(best) if cost.to_key() + ROUNDING > best => Ordering::Greater,
            _ => self.0.lower(id, &cost.to_key()),
        }
    }

    fn current(&self) -> f64 {
        f64::from_key(self.0.current())
    }

    fn set_current(&mut self, cost: f64) {
        self.0.set_current(cost.to_key());
    }
}

/// Martelli's queue. A priority below `bound` shows that the heuristic is inconsistent. Such states
/// go first, in the order of plain Dijkstra, which expands each of them once.
#[derive(Debug)]
pub struct Estimated<C> {
    /// States that wait for their heuristic.
    fresh: Vec<(u32, C)>,
    by_priority: RadixHeap<(u32, C)>,
    by_cost: BinaryHeap<Reverse<(u64, u32)>>,
    bound: u64,
}

impl<C: Estimate> Estimated<C> {
    #[inline(always)]
    pub(super) fn estimate(&mut self, mut heuristic: impl FnMut(u32) -> C) {
        for (id, cost) in self.fresh.drain(..) {
            match cost.priority(heuristic(id)) {
                key if key < self.bound => self.by_cost.push(Reverse((cost.to_key(), id))),
                key => self.by_priority.push(key, (id, cost)),
            }
        }
    }

    /// The highest priority that was popped. No later goal costs less.
    pub(super) fn bound(&self) -> C {
        C::from_key(self.bound)
    }
}

impl<C: Estimate> Queue for Estimated<C> {
    type Costs = C::Costs;
    const REOPENS: bool = true;

    fn new(_: usize) -> Self {
        let (fresh, by_priority, by_cost) = Default::default();
        Estimated { fresh, by_priority, by_cost, bound: 0 }
    }

    fn push(&mut self, _: u32, id: u32, cost: C) {
        self.fresh.push((id, cost));
    }

    #[inline(always)]
    fn pop(&mut self, _: &C::Costs) -> Option<(u32, C)> {
        if let Some(Reverse((key, id))) = self.by_cost.pop() {
            return Some((id, C::from_key(key)));
        }
        let entry;
        (entry, self.bound) = self.by_priority.pop()?;
        Some(entry)
    }
}
