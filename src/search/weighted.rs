//! Dijkstra's algorithm for any queue: a cost and a parent for each state, and the order settled.

use super::kind::{add, Frontier, Kind, Summed};
use super::labels::Labels;
use crate::space::{Table, NOWHERE};
use std::fmt::Debug;

/// A cost as it is stored.
pub trait Stored: Clone + PartialOrd + Debug {
    type Cost: Clone + PartialOrd + Debug;
    /// Above every cost.
    const UNREACHED: Self;

    fn of(cost: Self::Cost) -> Self;
    fn cost(self) -> Self::Cost;
}

/// A `u64` that needs no padding beside a parent.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[repr(C, packed(4))]
pub struct Wide(u64);

impl Stored for Wide {
    type Cost = u64;
    const UNREACHED: Self = Wide(u64::MAX);

    #[inline(always)]
    fn of(cost: u64) -> Self {
        Wide(cost)
    }

    #[inline(always)]
    fn cost(self) -> u64 {
        self.0
    }
}

type Cost<Q> = <<Q as Queue>::Stored as Stored>::Cost;

/// Decides which state is settled next. It may hold a state several times, at several costs.
pub trait Queue {
    type Stored: Stored;

    fn new(size: usize) -> Self;
    /// A way from `from` to `id` that is better than any before.
    fn push(&mut self, from: u32, id: u32, cost: Cost<Self>);
    /// A way that is just as good as the best.
    fn tie(&mut self, _from: u32, _id: u32, _cost: Cost<Self>) {}
    fn pop(&mut self, is_best: impl Fn(u32, Cost<Self>) -> bool) -> Option<(u32, Cost<Self>)>;
    /// Why a move of this cost does not suit the queue.
    fn check(_step: u64) -> Result<(), &'static str> {
        Ok(())
    }
}

#[derive(Debug)]
pub struct Weighted<Q: Queue> {
    pub(super) queue: Q,
    /// The best cost and parent, side by side so that a move misses the cache only once.
    best: Table<(Q::Stored, u32)>,
    labels: Labels,
    pub(super) order: Vec<u32>,
    /// The state last settled, and its cost.
    from: u32,
    floor: Q::Stored,
}

impl<Q: Queue> Frontier for Weighted<Q> {
    type Cost = Cost<Q>;

    #[inline]
    fn new(size: usize) -> Self {
        Weighted {
            queue: Q::new(size),
            best: Table::new(size, (Stored::UNREACHED, NOWHERE)),
            labels: Labels::new(size),
            order: Vec::with_capacity(32),
            from: NOWHERE,
            floor: Stored::UNREACHED,
        }
    }

    /// Only a strict gain counts, or free moves could tie parents into a cycle.
    #[inline(always)]
    fn offer(&mut self, id: u32, cost: Cost<Q>, label: Option<u32>) -> bool {
        let (stored, best) = (Q::Stored::of(cost.clone()), self.best.get_mut(id));
        if stored < best.0 {
            *best = (stored, self.from);
            self.labels.set(id, label);
            self.queue.push(self.from, id, cost);
            return true;
        } else if stored == best.0 {
            self.queue.tie(self.from, id, cost);
        }
        false
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let is_best = |id, cost| self.best.get(id).0 == Stored::of(cost);
        loop {
            let (id, cost) = self.queue.pop(is_best)?;
            if is_best(id, cost.clone()) {
                (self.from, self.floor) = (id, Stored::of(cost));
                self.order.push(id);
                return Some(id);
            }
        }
    }

    #[inline(always)]
    fn current(&self) -> Cost<Q> {
        self.floor.clone().cost()
    }
}

impl<Q: Queue> Kind for Weighted<Q> {
    #[inline(always)]
    fn settled(&self) -> usize {
        self.order.len()
    }

    #[inline(always)]
    fn nth(&self, position: usize) -> Option<(u32, Cost<Q>)> {
        if position + 1 == self.order.len() {
            return Some((self.from, self.current()));
        }
        let id = *self.order.get(position)?;
        Some((id, self.cost(id)?))
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        self.best.get(id).0 <= self.floor && self.from != NOWHERE
    }

    #[inline]
    fn cost(&self, id: u32) -> Option<Cost<Q>> {
        let (stored, _) = self.best.get(id);
        (*stored < Stored::UNREACHED).then(|| stored.clone().cost())
    }

    #[inline]
    fn parent(&self, id: u32) -> Option<u32> {
        Some(self.best.get(id).1).filter(|&parent| parent != NOWHERE)
    }

    #[inline]
    fn label(&self, id: u32) -> Option<usize> {
        self.labels.get(id)
    }
}

impl<Q: Queue> Summed for Weighted<Q>
where
    Q::Stored: Stored<Cost = u64>,
{
    type Step = u64;

    #[inline(always)]
    fn after(&self, step: u64) -> Result<u64, &'static str> {
        Q::check(step)?;
        add(self.current(), step)
    }
}
