//! What differs between searches: which state comes next, and how costs are kept and added.

use std::fmt::Debug;

/// The part of a kind of search that takes moves: the `K` of [`Go`](crate::Go). Like [`Kind`] and
/// [`Summed`], it is for bounds, and is not to be implemented elsewhere.
pub trait Frontier {
    /// What a path costs.
    type Cost: Clone + PartialOrd + Debug;

    /// With nothing reached, for a space of `size` ids.
    #[doc(hidden)]
    fn new(size: usize) -> Self;
    /// Notes a way to `id` from the current state, or from nowhere before there is one. Says
    /// whether it is now the best way.
    #[doc(hidden)]
    fn offer(&mut self, id: u32, cost: Self::Cost, label: Option<u32>) -> bool;
    /// Makes another state current, so that its moves can be offered.
    #[doc(hidden)]
    fn pop(&mut self) -> Option<u32>;
    /// The cost of the current state.
    #[doc(hidden)]
    fn current(&self) -> Self::Cost;
}

/// A kind of search that finds one best way to each state, such as [`Bfs`](crate::Bfs) or
/// [`Dijkstra`](crate::Dijkstra), and so answers the questions of [`Search`](crate::Search).
pub trait Kind: Frontier {
    /// How many states have been popped at their final cost.
    #[doc(hidden)]
    fn settled(&self) -> usize;
    /// The states in order of cost, as far as that is known: at least the settled ones.
    #[doc(hidden)]
    fn nth(&self, position: usize) -> Option<(u32, Self::Cost)>;
    /// Whether `id` is reached, and nothing can lower its cost.
    #[doc(hidden)]
    fn is_final(&self, id: u32) -> bool;
    /// The cost of the best way so far.
    #[doc(hidden)]
    fn cost(&self, id: u32) -> Option<Self::Cost>;
    /// The state before `id` on the best way so far.
    #[doc(hidden)]
    fn parent(&self, id: u32) -> Option<u32>;
    /// The label on the move from that parent.
    #[doc(hidden)]
    fn label(&self, id: u32) -> Option<usize>;
    /// Whether a final state has a cheapest path.
    #[doc(hidden)]
    fn has_path(&self, _id: u32) -> bool {
        true
    }
}

/// A kind of search whose moves are `go.to(next, cost)`.
pub trait Summed: Frontier {
    /// What one move costs: `u64`, or `i64` for [`bellman_ford`](crate::bellman_ford).
    type Step: Copy + Debug;

    /// The current cost plus `step`, or why that is refused.
    #[doc(hidden)]
    fn after(&self, step: Self::Step) -> Result<Self::Cost, &'static str>;
}

/// A sum that is exact and below `u64::MAX`, which stands for no way.
#[inline(always)]
pub fn add(total: u64, step: u64) -> Result<u64, &'static str> {
    if step >> 63 == 1 {
        Err("it looks negative, and only bellman_ford takes negative costs")
    } else if step >= u64::MAX - total {
        Err("the total overflows u64")
    } else {
        Ok(total + step)
    }
}
