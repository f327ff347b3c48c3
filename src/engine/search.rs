//! The loop that pops and expands states, and the queries that every shortest-path search answers.

use super::go::{reversed, Go};
use super::kind::{Kind, Schedule};
use crate::space::Space;
use std::collections::VecDeque;
use std::fmt::{self, Debug};

/// A search in progress: an iterator of `(state, distance)`, nearest first.
///
/// The search is lazy. A query runs it only as far as needed, and the next query continues from
/// there. Iteration gives every reachable state once, even if other queries come in between. Only
/// final distances are ever visible.
///
/// `S` is the [`Space`], `K` is the [`Kind`] and `M` is the moves.
///
/// ```
/// use state_search::bfs;
///
/// let mut clock = bfs(0..12, [0], |hour, go| go.to((hour + 5) % 12));
/// assert_eq!(clock.cost_to(1), Some(5));
/// assert_eq!(clock.find(|&(hour, _)| hour % 4 == 3), Some((3, 3)));
/// assert_eq!(clock.path_to(3), Some(vec![0, 5, 10, 3]));
/// ```
///
/// # Panics
/// A query calls the moves, so it panics where [`Go`] does. It also panics if its goal is outside
/// an unclipped space.
#[must_use = "a search does nothing until it gets a query"]
pub struct Search<S, K, M> {
    go: Go<S, K>,
    moves: M,
    /// The state that was popped last, until it is expanded. A goal is never expanded.
    unexpanded: Option<u32>,
    /// The states that queries have passed and iteration has not. It exists once iteration begins.
    backlog: Option<VecDeque<u32>>,
}

/// The end of a path, from [`Search::last_move`] or [`Forest::last_move`](crate::Forest::last_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove<T> {
    /// The state before the move.
    pub from: T,
    /// The label that [`Go::via`] put on the move.
    pub label: Option<usize>,
}

impl<S, K, M> Search<S, K, M> {
    pub(crate) fn go(&self) -> &Go<S, K> {
        &self.go
    }

    pub(crate) fn go_mut(&mut self) -> &mut Go<S, K> {
        &mut self.go
    }

    pub(crate) fn into_go(self) -> Go<S, K> {
        self.go
    }

    pub(crate) fn unexpanded(&self) -> Option<u32> {
        self.unexpanded
    }

    /// The current state, for an iterator that yields each state when it is popped.
    #[track_caller]
    pub(crate) fn just_yielded(&self) -> u32 {
        self.unexpanded.expect("nothing was just yielded: the search has ended, or has not begun")
    }
}

impl<S: Space, K: Schedule, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// With no start yet.
    #[inline]
    #[track_caller]
    pub(crate) fn new(space: S, moves: M) -> Self {
        Search { go: Go::new(space), moves, unexpanded: None, backlog: None }
    }

    /// `check` gives the reason to refuse a start's cost.
    #[inline]
    #[track_caller]
    pub(crate) fn with_starts(
        mut self,
        starts: impl IntoIterator<Item = (S::State, K::Cost)>,
        check: impl Fn(&K::Cost) -> Option<&'static str>,
    ) -> Self {
        for (start, cost) in starts {
            let id = self.go.start_id(start);
            if let Some(reason) = check(&cost) {
                panic!("the start {} costs {cost:?}: {reason}", self.go.space().describe(id));
            }
            self.go.kind_mut().start(id, cost);
        }
        self
    }

    #[inline]
    #[track_caller]
    pub(crate) fn starting_at(
        self,
        starts: impl IntoIterator<Item = S::State>,
        cost: K::Cost,
    ) -> Self {
        self.with_starts(starts.into_iter().map(|start| (start, cost.clone())), |_| None)
    }

    #[inline(always)]
    pub(crate) fn expand(&mut self) {
        if let Some(id) = self.unexpanded.take() {
            self.go.expand(id, &mut self.moves);
        }
    }

    /// Pops the next state. The one before is never expanded, unless `expand` was called.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<u32> {
        self.unexpanded = self.go.kind_mut().pop();
        self.unexpanded
    }

    /// Pops a state that iteration will have to yield later.
    #[inline(always)]
    pub(crate) fn pop_for_query(&mut self) -> Option<u32> {
        let id = self.pop()?;
        if let Some(backlog) = &mut self.backlog {
            backlog.push_back(id);
        }
        Some(id)
    }

    /// Runs until `done` returns true. Returns false if the queue empties first.
    #[inline(always)]
    pub(crate) fn run_until(&mut self, done: impl Fn(&K) -> bool) -> bool {
        while !done(self.go.kind()) {
            self.expand();
            if self.pop_for_query().is_none() {
                return done(self.go.kind());
            }
        }
        true
    }
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// Searches until the distance of `goal` is final, and returns its id.
    #[track_caller]
    pub(crate) fn reach(&mut self, goal: S::State) -> Option<u32> {
        let id = self.go.parts_mut().0.endpoint(goal)?;
        self.run_until(|kind| kind.is_final(id)).then_some(id)
    }

    #[track_caller]
    fn reach_by_path(&mut self, goal: S::State) -> Option<u32> {
        let id = self.reach(goal)?;
        let (space, kind) = self.go.parts_mut();
        assert!(kind.has_path(id), "{} is unbounded: no path is shortest", space.describe(id));
        Some(id)
    }

    /// The distance to `goal`: the least cost of a path from a start. `None` if `goal` is
    /// unreachable.
    ///
    /// # Complexity
    /// The search as far as `goal`. Amortised O(1) if the search has passed it already.
    #[doc(alias = "distance", alias = "dist")]
    #[track_caller]
    pub fn cost_to(&mut self, goal: S::State) -> Option<K::Cost> {
        let id = self.reach(goal)?;
        self.go.kind_mut().cost(id)
    }

    /// A shortest path from a start to `goal`, with both ends. `None` if `goal` is unreachable.
    /// The path visits no state twice, even with zero-cost moves.
    ///
    /// # Complexity
    /// The search as far as `goal`, plus the length of the path.
    #[doc(alias = "shortest path", alias = "shortest_path", alias = "route")]
    #[track_caller]
    pub fn path_to(&mut self, goal: S::State) -> Option<Vec<S::State>> {
        let id = self.reach_by_path(goal)?;
        let (space, kind) = self.go.parts_mut();
        Some(reversed(kind.ancestors(id).map(|(id, _)| space.state(id))))
    }

    /// The labels that [`Go::via`] put on the moves of [`path_to`](Search::path_to), in order.
    /// A move with no label is skipped.
    ///
    /// ```
    /// use state_search::{bfs, Clipped};
    ///
    /// let mut search = bfs(Clipped(1..100), [1], |x, go| {
    ///     go.via(0).to(x + 1);
    ///     go.via(1).to(x * 3);
    /// });
    /// let keys = search.labels_to(10).unwrap();
    /// assert!(keys.iter().map(|&key| ["+1", "×3"][key]).eq(["×3", "×3", "+1"]));
    /// ```
    ///
    /// # Complexity
    /// The same as `path_to`.
    #[track_caller]
    pub fn labels_to(&mut self, goal: S::State) -> Option<Vec<usize>> {
        let id = self.reach_by_path(goal)?;
        Some(reversed(self.go.kind_mut().ancestors(id).filter_map(|(_, label)| label.get())))
    }

    /// The last move of [`path_to`](Search::path_to). `None` if `goal` is unreachable, or its path
    /// has no move. These moves form a shortest-path tree.
    ///
    /// ```
    /// use state_search::{dijkstra, Graph, LastMove};
    ///
    /// let roads = Graph::undirected(3, [(0, 2, 9), (0, 1, 4), (1, 2, 4)]);
    /// let mut search = dijkstra(0..3, [0], roads.moves());
    /// assert_eq!(search.last_move(2), Some(LastMove { from: 1, label: Some(2) }));
    /// assert_eq!(search.last_move(0), None);
    /// ```
    ///
    /// # Complexity
    /// The same as [`cost_to`](Search::cost_to).
    #[doc(alias = "parent", alias = "predecessor", alias = "shortest path tree")]
    #[track_caller]
    pub fn last_move(&mut self, goal: S::State) -> Option<LastMove<S::State>> {
        let id = self.reach_by_path(goal)?;
        let (space, kind) = self.go.parts_mut();
        let mut ancestors = kind.ancestors(id);
        let ((_, label), (from, _)) = (ancestors.next()?, ancestors.next()?);
        Some(LastMove { from: space.state(from), label: label.get() })
    }

    /// The next state that a query has passed. The first call lists them all, so that a search
    /// that is never iterated stores no order.
    #[cold]
    fn take_from_backlog(&mut self) -> Option<(S::State, K::Cost)> {
        if self.backlog.is_none() && !K::POPS_IN_ORDER {
            self.run_until(|_| false);
        }
        let (space, kind) = self.go.parts_mut();
        let id = self.backlog.get_or_insert_with(|| kind.popped_in_order().into()).pop_front()?;
        Some((space.state(id), kind.cost(id)?))
    }
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Iterator for Search<S, K, M> {
    type Item = (S::State, K::Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if !self.backlog.as_ref().is_some_and(VecDeque::is_empty) {
            if let Some(item) = self.take_from_backlog() {
                return Some(item);
            }
        }
        self.expand();
        let id = self.pop()?;
        Some((self.go.space().state(id), self.go.cost()))
    }
}

impl<S, K, M> Debug for Search<S, K, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("go", &self.go).finish_non_exhaustive()
    }
}
