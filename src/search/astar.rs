//! A*: the loop on a radix heap that is keyed on the cost so far plus an estimate of the rest.

use super::engine::{Go, Search};
use super::labels::{Labels, Queue};
use super::radix::Radix;
use super::space::Space;

/// Searches from `starts` towards the goals, guided by `estimate`. Yields `(path, cost)` for
/// each goal, the nearest first.
///
/// `moves` is as in [`dijkstra`](crate::dijkstra). `estimate(state)` must never exceed the true
/// cost from the state to the nearest goal. It need not be consistent: a state is searched again
/// when a cheaper way to it turns up. Only goals are yielded, since the costs of other states
/// are not final.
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
/// As [`dijkstra`](crate::dijkstra), and if a path that it finds shows the estimate to be too
/// high. An estimate that is too high only off that path cannot be noticed without the search
/// that A* is there to save.
///
/// # Complexity
/// At most that of `dijkstra` if the estimate is consistent, which means that no move lowers it
/// by more than the move costs. Otherwise a state may be searched many times.
pub fn astar<S, M, E>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    estimate: E,
    mut is_goal: impl FnMut(&S::State) -> bool,
) -> impl Iterator<Item = (Vec<S::State>, u64)>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Labels<Guided<E>>>),
    E: FnMut(&S::State) -> u64,
{
    let queue = Guided { heap: Radix::new(), estimate, floor: 0 };
    let mut search = Search::new(space, starts, moves, |size| Labels::new(size, queue));
    std::iter::from_fn(move || {
        let (_, cost) = search.find(|(state, _)| is_goal(state))?;
        // Keys never fall, so this is the highest that any state on the path had.
        let highest = search.go.frontier.queue.floor;
        assert!(highest <= cost, "an estimate exceeds the true cost to a goal");
        Some((search.trace(search.go.from), cost))
    })
}

pub struct Guided<E> {
    heap: Radix<(u32, u64)>,
    estimate: E,
    /// The last key popped.
    floor: u64,
}

impl<S: Space, E: FnMut(&S::State) -> u64> Queue<S> for Guided<E> {
    #[inline(always)]
    fn push(&mut self, space: &S, id: u32, cost: u64) {
        let total = cost.saturating_add((self.estimate)(&space.state(id)));
        // No goal that is still to come lies below the floor, so raising a key to it is safe.
        self.heap.insert(total.max(self.floor), (id, cost));
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        let entry;
        (entry, self.floor) = self.heap.take(|_, _| true)?;
        Some(entry)
    }
}
