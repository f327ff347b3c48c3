//! The queue and the cost table for any ordered cost.

use super::number::key;
use crate::engine::{CostTable, Queue, RadixHeap};
use crate::space::Partial;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::Debug;

#[derive(Debug)]
pub struct AnyCosts<C> {
    costs: Partial<C>,
    current: Option<C>,
}

impl<C: Clone + PartialOrd + Debug> CostTable for AnyCosts<C> {
    type Cost = C;

    fn new(size: usize) -> Self {
        AnyCosts { costs: Partial::new(size), current: None }
    }

    #[inline]
    fn get(&self, id: u32) -> Option<C> {
        self.costs.get(id).cloned()
    }

    #[inline(always)]
    fn lower(&mut self, id: u32, cost: &C) -> Ordering {
        if self.costs.get(id).is_some_and(|best| best <= cost) {
            return Ordering::Greater;
        }
        self.costs.insert(id, cost.clone());
        Ordering::Less
    }

    fn current(&self) -> C {
        self.current.clone().expect("a state is being expanded")
    }

    fn set_current(&mut self, cost: C) {
        self.current = Some(cost);
    }
}

/// Plain numbers go in a radix heap, and other costs in a binary heap.
#[derive(Debug)]
pub struct Heap<C> {
    numbers: RadixHeap<u32>,
    others: BinaryHeap<Entry<C>>,
    last_popped: Option<C>,
    /// The states that cost no more than `last_popped`. In a bottleneck search, most states do.
    same_cost: Vec<u32>,
}

impl<C: Clone + PartialOrd + Debug + 'static> Queue for Heap<C> {
    type Costs = AnyCosts<C>;
    const ROUNDS: bool = true;

    fn new(_: usize) -> Self {
        let (numbers, others, last_popped, same_cost) = Default::default();
        Heap { numbers, others, last_popped, same_cost }
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: C) {
        if self.last_popped.as_ref().is_some_and(|last| cost <= *last) {
            self.same_cost.push(id);
        } else if let Some(key) = key(&cost) {
            self.numbers.push(key, id);
        } else {
            self.others.push(Entry { cost, id });
        }
    }

    #[inline(always)]
    fn pop(&mut self, costs: &AnyCosts<C>) -> Option<(u32, C)> {
        if let Some(id) = self.same_cost.pop() {
            return Some((id, costs.get(id)?));
        }
        let (id, cost) = match self.others.pop() {
            Some(Entry { cost, id }) => (id, cost),
            None => self.numbers.pop().and_then(|(id, _)| Some((id, costs.get(id)?)))?,
        };
        self.last_popped = Some(cost.clone());
        Some((id, cost))
    }
}

/// Ordered by cost alone, with the least cost as the greatest entry. No cost is NaN.
#[derive(Debug)]
struct Entry<C> {
    cost: C,
    id: u32,
}

impl<C: PartialOrd> Ord for Entry<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.partial_cmp(&self.cost).unwrap_or(Ordering::Equal)
    }
}

impl<C: PartialOrd> PartialOrd for Entry<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// The heap sifts with this, and it compiles to no branch.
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
