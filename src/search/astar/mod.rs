//! A*: Dijkstra's algorithm in the order of the cost so far plus a heuristic.

mod queue;

use crate::engine::{reversed, Go, Search, Weighted};
use crate::space::Space;
use queue::{Estimate, Estimated};
use std::fmt::{self, Debug};

/// A*: shortest paths from `starts` to the goals, guided by a heuristic. It yields `(path, cost)`
/// for each goal, nearest first.
///
/// `moves` is the same as in [`dijkstra`](crate::dijkstra). `heuristic(state)` must be
/// admissible: it must never exceed the distance from the state to the nearest goal. It does not have
/// to be consistent, because a state is expanded again when a shorter path to it is found. Only goals
/// are yielded, since the costs of other states are not final.
///
/// ```
/// use state_search::{astar, Hashed};
///
/// // On an endless grid, a step costs 2 and a diagonal step 3.
/// let mut routes = astar(
///     Hashed::new(),
///     [(0u64, 0u64)],
///     |(x, y), go| {
///         go.to((x + 1, y), 2);
///         go.to((x, y + 1), 2);
///         go.to((x + 1, y + 1), 3);
///     },
///     |&(x, y)| 2 * x.abs_diff(30).max(y.abs_diff(40)),
///     |&point| point == (30, 40),
/// );
/// let (path, cost) = routes.next().unwrap();
/// assert_eq!((path.len(), cost), (41, 110));
/// ```
///
/// # Panics
/// Where [`dijkstra`](crate::dijkstra) does, and if the heuristic is too high on the path that it
/// finds. A heuristic that is too high only on other states cannot be detected.
///
/// # Complexity
/// At most that of `dijkstra` if the heuristic is consistent, which means that no move lowers it by
/// more than the move costs. Otherwise a state may be expanded again.
#[doc(alias = "a*", alias = "a star", alias = "heuristic")]
#[track_caller]
pub fn astar<S, M, E, G>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    heuristic: E,
    is_goal: G,
) -> Routes<S, M, E, G>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, AStar>),
    E: FnMut(&S::State) -> u64,
    G: FnMut(&S::State) -> bool,
{
    Routes { search: Search::new(space, moves).starting_at(starts, 0), heuristic, is_goal }
}

/// Like [`astar`], with costs and a heuristic of type `f64`. Paths whose costs differ only by
/// rounding errors (about one part in 10¹² for each move) count as equally short.
///
/// ```
/// use state_search::{astar_float, Grid, GridCell};
///
/// // Walk across a field with straight and diagonal steps.
/// let (field, goal) = (Grid::filled(8, 8, b'.'), (2, 3));
/// let line = |a: GridCell, b: GridCell| f64::hypot(a.0.abs_diff(b.0) as f64, a.1.abs_diff(b.1) as f64);
/// let mut routes = astar_float(
///     &field,
///     [(0, 0)],
///     |cell, go| field.neighbours8(cell).for_each(|(next, _)| go.to(next, line(cell, next))),
///     |&cell| line(cell, goal),
///     |&cell| cell == goal,
/// );
/// let (path, cost) = routes.next().unwrap();
/// assert_eq!((path.len(), format!("{cost:.4}")), (4, "3.8284".into()));
/// ```
///
/// # Panics
/// Where `astar` does, and if a move's cost is negative or NaN.
#[doc(alias = "heuristic", alias = "euclidean")]
#[track_caller]
pub fn astar_float<S, M, E, G>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    heuristic: E,
    is_goal: G,
) -> Routes<S, M, E, G, f64>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, AStar<f64>>),
    E: FnMut(&S::State) -> f64,
    G: FnMut(&S::State) -> bool,
{
    Routes { search: Search::new(space, moves).starting_at(starts, 0.0), heuristic, is_goal }
}

/// The kind of search that [`astar`] makes. [`astar_float`] makes an `AStar<f64>`.
pub type AStar<C = u64> = Weighted<Estimated<C>>;

/// An A* search in progress: an iterator of `(path, cost)`, nearest goal first.
#[must_use = "a search does nothing until it gets a query"]
pub struct Routes<S, M, E, G, C: Estimate = u64> {
    search: Search<S, AStar<C>, M>,
    heuristic: E,
    is_goal: G,
}

impl<S: Space, M, E, G, C: Estimate> Routes<S, M, E, G, C> {
    /// The labels that [`Go::via`] put on the moves of the path just yielded. Linear in the path.
    ///
    /// # Panics
    /// If no path was just yielded.
    #[track_caller]
    pub fn labels(&self) -> Vec<usize> {
        let path = self.search.go().kind().path_back(self.search.just_yielded());
        reversed(path.filter_map(|(_, label)| label.get()))
    }
}

impl<S, M, E, G, C> Iterator for Routes<S, M, E, G, C>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, AStar<C>>),
    E: FnMut(&S::State) -> C,
    G: FnMut(&S::State) -> bool,
    C: Estimate,
{
    type Item = (Vec<S::State>, C);

    #[track_caller]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.search.expand();
            let (space, kind) = self.search.go_mut().parts_mut();
            kind.queue_mut().estimate(|id| (self.heuristic)(&space.state(id)));
            let (id, go) = (self.search.pop()?, self.search.go());
            if (self.is_goal)(&go.space().state(id)) {
                let (cost, bound) = (go.cost(), go.kind().queue().bound());
                assert!(
                    !bound.exceeds(cost),
                    "the heuristic exceeds the true distance: it promised at least {bound:?} in \
                     total, but {} is reached at {cost:?}",
                    go.space().describe(id),
                );
                let path = go.kind().path_back(id).map(|(id, _)| go.space().state(id));
                return Some((reversed(path), cost));
            }
        }
    }
}

impl<S, M, E, G, C: Estimate> Debug for Routes<S, M, E, G, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Routes").field(&self.search).finish()
    }
}
