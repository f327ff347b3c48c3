//! A*: Dijkstra's algorithm in the order of the cost so far plus an estimate of the rest.

use super::engine::Search;
use super::go::Go;
use super::radix::RadixHeap;
use super::weighted::{Queue, Weighted, Wide};
use crate::space::Space;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::{self, Debug};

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
/// by more than the move costs. Otherwise a state may be searched again.
#[track_caller]
pub fn astar<S, M, E, G>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    estimate: E,
    is_goal: G,
) -> Routes<S, M, E, G>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, AStar>),
    E: FnMut(&S::State) -> u64,
    G: FnMut(&S::State) -> bool,
{
    Routes { search: Search::new(space, moves).starting_at(starts, 0), estimate, is_goal }
}

/// The kind of search that [`astar`] makes.
pub type AStar = Weighted<Estimated>;

/// An [`astar`] search in progress: an iterator of `(path, cost)`, the nearest goal first.
#[must_use = "a search does nothing until it is asked"]
pub struct Routes<S, M, E, G> {
    search: Search<S, AStar, M>,
    estimate: E,
    is_goal: G,
}

impl<S: Space, M, E, G> Routes<S, M, E, G> {
    /// The labels that [`Go::via`] put on the moves of the path just yielded. Linear in the path.
    ///
    /// # Panics
    /// If no path was just yielded.
    #[track_caller]
    pub fn labels(&self) -> Vec<usize> {
        self.search.go.path_labels(self.search.just_yielded())
    }
}

impl<S, M, E, G> Iterator for Routes<S, M, E, G>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, AStar>),
    E: FnMut(&S::State) -> u64,
    G: FnMut(&S::State) -> bool,
{
    type Item = (Vec<S::State>, u64);

    #[track_caller]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.search.expand();
            let Go { space, kind, .. } = &mut self.search.go;
            kind.queue.estimate(|id| (self.estimate)(&space.state(id)));
            let id = self.search.pop()?;
            let go = &self.search.go;
            if (self.is_goal)(&go.space.state(id)) {
                let (cost, bound) = (go.cost(), go.kind.queue.bound);
                assert!(
                    bound <= cost,
                    "an estimate exceeds the true cost: it promised at least {bound} in all, but {} \
                     is reached at {cost}",
                    go.space.describe(id),
                );
                return Some((go.path(id), cost));
            }
        }
    }
}

impl<S, M, E, G> Debug for Routes<S, M, E, G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Routes").field(&self.search).finish()
    }
}

/// Martelli's queue. A total below `bound` shows an inconsistent estimate, so such states go first
/// and in the order of plain Dijkstra, which searches each of them once.
#[derive(Debug, Default)]
pub struct Estimated {
    /// Ids and costs that wait for their estimates.
    fresh: Vec<(u32, u64)>,
    by_total: RadixHeap<(u32, u64)>,
    by_cost: BinaryHeap<Reverse<(u64, u32)>>,
    /// The highest total taken. No goal that is still to come costs less.
    bound: u64,
}

impl Estimated {
    #[inline(always)]
    fn estimate(&mut self, mut rest: impl FnMut(u32) -> u64) {
        for (id, cost) in self.fresh.drain(..) {
            match cost.saturating_add(rest(id)) {
                total if total < self.bound => self.by_cost.push(Reverse((cost, id))),
                total => self.by_total.insert(total, (id, cost)),
            }
        }
    }
}

impl Queue for Estimated {
    type Stored = Wide;

    fn new(_: usize) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: u64) {
        self.fresh.push((id, cost));
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        if let Some(Reverse((cost, id))) = self.by_cost.pop() {
            return Some((id, cost));
        }
        let entry;
        (entry, self.bound) = self.by_total.take()?;
        Some(entry)
    }
}
