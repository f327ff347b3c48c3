//! Shortest paths with negative costs.

mod store;

use crate::engine::{reversed, Go, Label, Search};
use crate::space::Space;
pub use store::{BellmanFord, Total};

/// The Bellman-Ford algorithm: shortest paths from `starts` when moves may cost less than zero.
///
/// `moves(state, go)` calls `go.to(next, cost)` with an `i64`. It may be called several times for a
/// state. Each distance is a [`Total`].
///
/// ```
/// use state_search::{bellman_ford, Graph, Total};
///
/// // The cycle of 2 and 3 gains 1 each time, but nothing leads from there to 1.
/// let trades = Graph::directed(5, [(0, 1, -4), (0, 2, 1), (2, 3, 2), (3, 2, -3), (3, 4, 9)]);
/// let mut search = bellman_ford(0..5, [0], trades.moves());
/// assert_eq!(search.cost_to(1), Some(Total::Finite(-4)));
/// assert_eq!(search.cost_to(4), Some(Total::Unbounded));
/// assert_eq!(search.negative_cycle().map(|cycle| cycle.len()), Some(3));
/// assert_eq!(search.negative_cycle_labels().map(|edges| edges.iter().sum()), Some(2 + 3));
/// ```
///
/// # Panics
/// Where [`dijkstra`](crate::dijkstra) does. An unbounded state has no shortest path, so a query for
/// its path, its labels or its last move also panics.
///
/// # Complexity
/// The first query searches every reachable state. That takes O(states × moves) at worst, O(moves) if
/// there is no cycle, and usually a few times the moves.
#[doc(alias = "spfa", alias = "negative edges", alias = "shortest path")]
#[track_caller]
pub fn bellman_ford<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, BellmanFord, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, BellmanFord>),
{
    Search::new(space, moves).starting_at(starts, Total::Finite(0))
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, BellmanFord>)> Search<S, BellmanFord, M> {
    /// A negative cycle that is reachable from a start, with its first state again at the end.
    ///
    /// # Complexity
    /// At most the whole search.
    pub fn negative_cycle(&mut self) -> Option<Vec<S::State>> {
        let cycle = self.cycle_backwards()?;
        let ids = cycle.iter().chain(cycle.first());
        Some(reversed(ids.map(|&(id, _)| self.go().space().state(id))))
    }

    /// The labels that [`Go::via`] put on the moves of [`negative_cycle`](Search::negative_cycle), in
    /// order. A move with no label is skipped.
    pub fn negative_cycle_labels(&mut self) -> Option<Vec<usize>> {
        Some(reversed(self.cycle_backwards()?.iter().filter_map(|(_, label)| label.get())))
    }

    fn cycle_backwards(&mut self) -> Option<Vec<(u32, Label)>> {
        self.run_until(|kind| kind.cycle().is_some());
        self.go().kind().cycle().map(Vec::from)
    }
}
