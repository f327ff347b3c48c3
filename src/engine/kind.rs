//! What differs between searches: which state is expanded next, and how costs are stored and added.

use super::labels::Label;
use std::cmp::Ordering;
use std::fmt::Debug;

/// The part of a kind of search that receives moves: the `K` of [`Go`](crate::Go). Use it in
/// bounds, like [`Kind`] and [`Summed`]. Do not implement it.
pub trait Frontier {
    /// The type of a path's cost.
    type Cost: Clone + PartialOrd + Debug;

    /// With no state reached, for a space of `size` ids.
    #[doc(hidden)]
    fn new(size: usize) -> Self;
    /// Takes a move from the current state to `id`, which makes a path of cost `total`.
    #[doc(hidden)]
    fn relax(&mut self, id: u32, total: Self::Cost, label: Label);
    /// The cost of the current state.
    #[doc(hidden)]
    fn current(&self) -> Self::Cost;
    /// A guess at the state that is expanded after `skipped` others. It affects only speed.
    #[doc(hidden)]
    fn upcoming(&self, _skipped: usize) -> Option<u32> {
        None
    }
}

/// A kind of search that chooses the next state to expand, so that `Search` can drive it.
pub trait Schedule: Frontier {
    fn start(&mut self, id: u32, cost: Self::Cost);
    /// Makes another state the current one.
    fn pop(&mut self) -> Option<u32>;
}

/// A kind of search that finds one shortest path to each state, such as [`Bfs`](crate::Bfs) or
/// [`Dijkstra`](crate::Dijkstra). It answers the queries of [`Search`](crate::Search).
pub trait Kind: Schedule {
    /// Whether each state is popped once, in order of distance.
    #[doc(hidden)]
    const POPS_IN_ORDER: bool = true;

    /// The states that were popped at their final distance, in no particular order.
    #[doc(hidden)]
    fn popped(&self) -> Vec<u32>;
    /// The same states, nearest first.
    #[doc(hidden)]
    fn popped_in_order(&mut self) -> Vec<u32> {
        let mut states = Vec::from_iter(self.popped().into_iter().map(|id| (self.cost(id), id)));
        states.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        states.into_iter().map(|(_, id)| id).collect()
    }
    /// Whether `id` is reached, and nothing can lower its cost.
    #[doc(hidden)]
    fn is_final(&self, id: u32) -> bool;
    /// The cost of the best path so far.
    #[doc(hidden)]
    fn cost(&mut self, id: u32) -> Option<Self::Cost>;
    /// A reached state and the states before it, back to a start, each with the label of the move
    /// into it.
    #[doc(hidden)]
    fn ancestors(&mut self, id: u32) -> impl Iterator<Item = (u32, Label)>;
    /// Whether a final state has a shortest path.
    #[doc(hidden)]
    fn has_path(&self, _id: u32) -> bool {
        true
    }
    /// Says that `ancestors` will not be called, so that parents and labels need not be stored.
    #[doc(hidden)]
    fn forget_paths(&mut self) {}
}

/// A kind of search whose moves are `go.to(next, cost)`.
pub trait Summed: Frontier {
    /// The type of one move's cost: `u64`, `i64` for [`bellman_ford`](crate::bellman_ford), or `f64`
    /// for [`astar_float`](crate::astar_float).
    type Step: Copy + Debug;

    /// The current cost plus `step`, or the reason to refuse the move.
    #[doc(hidden)]
    fn after(&self, step: Self::Step) -> Result<Self::Cost, &'static str>;
}

/// A kind of search in which a path costs the sum of its moves, and no move is negative. Two such
/// searches can [`meet`](crate::Search::meet).
pub trait Additive: Kind<Cost = u64> {
    /// Whether all moves cost 1, so that a state is final as soon as it is reached.
    #[doc(hidden)]
    const IS_UNWEIGHTED: bool = false;

    /// The states that are final before they are popped, in the order that they were reached.
    #[doc(hidden)]
    fn reached(&self) -> &[u32] {
        &[]
    }
    /// False once a move has used `go.at`.
    #[doc(hidden)]
    fn adds_costs(&self) -> bool {
        true
    }
}

/// A number that can be the cost of a move and of a path.
pub trait Length: Copy + PartialOrd + Debug {
    /// The sum, or the reason to refuse it.
    fn plus(self, step: Self) -> Result<Self, &'static str>;
}

impl Length for u64 {
    /// The sum stays below `u64::MAX`, which stands for unreachable.
    #[inline]
    fn plus(self, step: u64) -> Result<u64, &'static str> {
        if step >> 63 == 1 {
            Err("it looks negative, and only bellman_ford takes negative costs")
        } else if step >= u64::MAX - self {
            Err("the total overflows u64")
        } else {
            Ok(self + step)
        }
    }
}

impl Length for f64 {
    #[inline]
    fn plus(self, step: f64) -> Result<f64, &'static str> {
        (step >= 0.0).then_some(self + step).ok_or("a cost cannot be negative or NaN")
    }
}
