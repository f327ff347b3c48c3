//! Dijkstra's algorithm on any ordered cost.

mod number;
mod queue;

use crate::engine::{Go, Search, Via, Weighted};
use crate::space::Space;
use queue::Heap;
use std::cmp::Ordering;
use std::fmt::Debug;

/// Dijkstra's algorithm for other costs than sums of `u64`. Each start is a `(state, cost)`.
///
/// `moves(state, go)` computes the total after each move from `go.cost()`, and calls
/// `go.at(next, total)`. A total may be a sum of floats, a `max` (for a bottleneck path) or a tuple.
/// To find the greatest total, wrap it in [`Reverse`](std::cmp::Reverse). For a sum of `f64`,
/// `go.to(next, cost)` and `graph.moves()` work too.
///
/// As in every Dijkstra, the cost function must be monotone: if `a <= b`, then `f(a) <= f(b)`.
///
/// ```
/// use state_search::{best_first, Graph};
/// use std::cmp::Reverse;
///
/// // The heaviest lorry that can get from 0 to 2, over bridges that each have a limit.
/// let bridges = Graph::undirected(3, [(0, 2, 3.5), (0, 1, 12.0), (1, 2, 7.5)]);
/// let mut search = best_first(0..3, [(0, Reverse(f64::INFINITY))], |town, go| {
///     let Reverse(weight) = go.cost();
///     for (next, limit) in bridges.neighbours(town) {
///         go.at(next, Reverse(weight.min(limit)));
///     }
/// });
/// assert_eq!(search.cost_to(2), Some(Reverse(7.5)));
/// ```
///
/// # Panics
/// If a start is outside the space or its cost is NaN, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(moves × log moves) that it visits.
#[doc(alias = "bottleneck", alias = "minimax", alias = "widest path", alias = "float")]
#[track_caller]
pub fn best_first<S, C, M>(
    space: S,
    starts: impl IntoIterator<Item = (S::State, C)>,
    moves: M,
) -> Search<S, BestFirst<C>, M>
where
    S: Space,
    C: Clone + PartialOrd + Debug + 'static,
    M: FnMut(S::State, &mut Go<S, BestFirst<C>>),
{
    Search::new(space, moves).with_starts(starts, |cost| is_nan(cost).then_some(NAN))
}

/// The kind of search that [`best_first`] makes, on costs of type `C`.
pub type BestFirst<C> = Weighted<Heap<C>>;

const NAN: &str = "NaN cannot be ordered";

fn is_nan<C: PartialOrd>(cost: &C) -> bool {
    cost.partial_cmp(cost).is_none()
}

impl<S: Space, C: Clone + PartialOrd + Debug + 'static> Go<S, BestFirst<C>> {
    /// Moves to `state` with a total cost of `total`. O(log moves).
    ///
    /// # Panics
    /// In every build profile: if the state is outside an unclipped space, or `total` is NaN or
    /// less than [`cost`](Go::cost). A float may be less by a rounding error: up to 16 units in the
    /// last place.
    #[inline(always)]
    #[track_caller]
    pub fn at(&mut self, state: S::State, total: C) {
        self.unlabelled().at(state, total);
    }
}

impl<S: Space, C: Clone + PartialOrd + Debug + 'static> Via<'_, S, BestFirst<C>> {
    /// Like `go.at(state, total)`.
    #[inline(always)]
    #[track_caller]
    pub fn at(mut self, state: S::State, total: C) {
        let current = self.go().cost();
        if is_nan(&total) {
            self.go().refuse(state, total, NAN)
        }
        let rises = total.partial_cmp(&current).is_some_and(Ordering::is_ge);
        if !rises && !number::differ_by_rounding(&total, &current) {
            self.go().refuse(state, total, "a total cannot decrease; for the greatest, use Reverse")
        }
        self.relax(state, total);
    }
}
