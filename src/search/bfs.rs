//! Breadth-first search.

use crate::engine::{Bfs, Go, Search};
use crate::space::Space;

/// Breadth-first search: shortest paths from `starts` when every move costs 1.
///
/// `moves(state, go)` calls `go.to(next)` for each state that is one move away. It is called at most
/// once for each state, nearest first.
///
/// ```
/// use state_search::{bfs, Clipped};
///
/// // Step left, step right or double, and stay within 0..=100.
/// let mut walk = bfs(Clipped(0..=100), [5], |x, go| {
///     for next in [x - 1, x + 1, 2 * x] {
///         go.to(next);
///     }
/// });
/// assert_eq!(walk.cost_to(17), Some(4));
/// assert_eq!(walk.path_to(17), Some(vec![5, 4, 8, 16, 17]));
/// ```
///
/// The diameter of a tree takes two searches. The last state of each is the farthest from its start.
///
/// ```
/// use state_search::{bfs, Graph};
///
/// let tree = Graph::undirected(5, [(0, 1), (0, 2), (2, 3), (2, 4)]);
/// let farthest = |start| bfs(0..5, [start], tree.steps()).last().unwrap();
/// let (end, _) = farthest(0);
/// assert_eq!(farthest(end), (1, 3));
/// ```
///
/// # Panics
/// If a start is outside the space, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(states + moves) that it visits. The guide gives the memory of each search.
#[doc(alias = "breadth first search", alias = "shortest path", alias = "diameter")]
#[track_caller]
pub fn bfs<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Bfs, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Bfs>),
{
    Search::new(space, moves).starting_at(starts, 0)
}
