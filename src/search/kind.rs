//! What differs between searches: which state comes next, and how costs are kept and added.

use std::fmt::Debug;

/// A kind of search, such as [`Bfs`](crate::Bfs) or [`Dijkstra`](crate::Dijkstra).
///
/// It is the `K` of [`Go`](crate::Go) and [`Search`](crate::Search), and is not to be implemented
/// elsewhere.
pub trait Kind {
    /// What a path costs.
    type Cost: Clone + PartialOrd + Debug;

    /// Whether a better way to a state can follow the first.
    #[doc(hidden)]
    const REVISES: bool = true;

    /// With nothing reached, for a space of `size` ids.
    #[doc(hidden)]
    fn new(size: usize) -> Self;
    /// Notes a way to `id` from the current state, or from nowhere before there is one. Says
    /// whether it is now the best way.
    #[doc(hidden)]
    fn offer(&mut self, id: u32, cost: Self::Cost) -> bool;
    /// Makes another state current, so that its moves can be offered.
    #[doc(hidden)]
    fn pop(&mut self) -> Option<u32>;
    /// The cost of the current state.
    #[doc(hidden)]
    fn current(&self) -> Self::Cost;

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
    /// The label on the move from that parent, if the kind keeps it itself.
    #[doc(hidden)]
    fn label(&self, _id: u32) -> Option<usize> {
        None
    }
    /// Whether a final state has a cheapest path.
    #[doc(hidden)]
    fn has_path(&self, _id: u32) -> bool {
        true
    }
}

/// A kind of search whose moves are `go.to(next, cost)`.
pub trait Additive: Kind {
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
