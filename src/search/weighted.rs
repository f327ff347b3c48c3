//! Dijkstra's algorithm for any queue: a cost and a parent for each state, and the order settled.

use super::kind::{add, Additive, Kind};
use crate::space::{Table, NOWHERE};
use std::fmt::Debug;

/// A cost as it is stored.
pub trait Key: Clone + PartialOrd + Debug {
    type Cost: Clone + PartialOrd + Debug;
    /// Above the key of every cost.
    const UNREACHED: Self;

    fn of(cost: Self::Cost) -> Self;
    fn cost(self) -> Self::Cost;
}

macro_rules! integer_keys {
    ($($type:ty)*) => {$(
        impl Key for $type {
            type Cost = u64;
            const UNREACHED: Self = Self::MAX;

            #[inline(always)]
            fn of(cost: u64) -> Self {
                cost as Self
            }
            #[inline(always)]
            fn cost(self) -> u64 {
                self as u64
            }
        }
    )*};
}
integer_keys!(u32 u64);

/// Decides which state is settled next. It may hold a state several times, at several keys.
pub trait Queue {
    type Key: Key;

    fn new(size: usize) -> Self;
    /// A way from `from` to `id` that is better than any before.
    fn push(&mut self, from: u32, id: u32, key: Self::Key);
    /// A way that is just as good as the best.
    fn tie(&mut self, _from: u32, _id: u32, _key: Self::Key) {}
    fn pop(&mut self, best: &Table<Self::Key>) -> Option<(u32, Self::Key)>;
    /// Why a move of this cost does not suit the queue.
    fn check(_step: u64) -> Result<(), &'static str> {
        Ok(())
    }
}

#[derive(Debug)]
pub struct Weighted<Q: Queue> {
    pub queue: Q,
    pub best: Table<Q::Key>,
    parents: Table<u32>,
    order: Vec<u32>,
    /// The state last settled, and its cost.
    from: u32,
    floor: Q::Key,
}

impl<Q: Queue> Kind for Weighted<Q> {
    type Cost = <Q::Key as Key>::Cost;

    #[inline]
    fn new(size: usize) -> Self {
        Weighted {
            queue: Q::new(size),
            best: Table::new(size, Key::UNREACHED),
            parents: Table::new(size, 0),
            order: Vec::with_capacity(32),
            from: NOWHERE,
            floor: Key::UNREACHED,
        }
    }

    /// Only a strict gain counts, or free moves could tie parents into a cycle.
    #[inline(always)]
    fn offer(&mut self, id: u32, total: Self::Cost) -> bool {
        let (key, best) = (Q::Key::of(total), self.best.get_mut(id));
        if key < *best {
            *best = key.clone();
            *self.parents.get_mut(id) = self.from;
            self.queue.push(self.from, id, key);
            return true;
        } else if key == *best {
            self.queue.tie(self.from, id, key);
        }
        false
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        loop {
            let (id, key) = self.queue.pop(&self.best)?;
            if key == *self.best.get(id) {
                (self.from, self.floor) = (id, key);
                self.order.push(id);
                return Some(id);
            }
        }
    }

    #[inline(always)]
    fn current(&self) -> Self::Cost {
        self.floor.clone().cost()
    }

    #[inline(always)]
    fn settled(&self) -> usize {
        self.order.len()
    }

    #[inline(always)]
    fn nth(&self, position: usize) -> Option<(u32, Self::Cost)> {
        let id = *self.order.get(position)?;
        Some((id, self.best.get(id).clone().cost()))
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        *self.best.get(id) <= self.floor && self.from != NOWHERE
    }

    #[inline]
    fn cost(&self, id: u32) -> Option<Self::Cost> {
        let key = self.best.get(id);
        (*key < Key::UNREACHED).then(|| key.clone().cost())
    }

    #[inline]
    fn parent(&self, id: u32) -> Option<u32> {
        Some(*self.parents.get(id)).filter(|&parent| parent != NOWHERE)
    }
}

impl<Q: Queue> Additive for Weighted<Q>
where
    Q::Key: Key<Cost = u64>,
{
    type Step = u64;

    #[inline(always)]
    fn after(&self, step: u64) -> Result<u64, &'static str> {
        Q::check(step)?;
        add(self.current(), step)
    }
}
