//! How a weighted search stores the best cost of each state.

use crate::space::Packed;
use std::cmp::Ordering;
use std::fmt::Debug;

/// The best cost of each state so far, and the cost of the current state.
pub trait CostTable {
    type Cost: Clone + PartialOrd + Debug;

    fn new(size: usize) -> Self;
    fn get(&self, id: u32) -> Option<Self::Cost>;
    /// Compares `cost` with the best so far, and stores it if it is less.
    fn lower(&mut self, id: u32, cost: &Self::Cost) -> Ordering;
    fn current(&self) -> Self::Cost;
    fn set_current(&mut self, cost: Self::Cost);
}

/// Costs below `u64::MAX`, stored as `N` while they all fit.
#[derive(Debug)]
pub struct Integers<N> {
    /// The cost plus one, so that zeroed memory means unreached, and is never touched.
    costs: Packed<N, u64>,
    current: u64,
}

impl<N: Copy + Default + PartialEq + TryFrom<u64>> CostTable for Integers<N>
where
    u64: From<N>,
{
    type Cost = u64;

    fn new(size: usize) -> Self {
        Integers { costs: Packed::new(size), current: 0 }
    }

    #[inline]
    fn get(&self, id: u32) -> Option<u64> {
        self.costs.get(id).checked_sub(1)
    }

    #[inline(always)]
    fn lower(&mut self, id: u32, &cost: &u64) -> Ordering {
        let best = self.costs.get(id).wrapping_sub(1);
        if cost < best {
            self.costs.set(id, cost + 1);
            return Ordering::Less;
        }
        cost.cmp(&best)
    }

    fn current(&self) -> u64 {
        self.current
    }

    fn set_current(&mut self, cost: u64) {
        self.current = cost;
    }
}
