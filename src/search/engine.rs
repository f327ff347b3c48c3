//! The one loop, and the questions that every kind of search answers.

use super::go::Go;
use super::kind::{Frontier, Kind};
use crate::space::Space;
use std::fmt::{self, Debug};

/// A search in progress: an iterator of `(state, cost)`, cheapest first.
///
/// It does no more work than the question asked of it needs, and the next question resumes
/// from there. Iteration gives every reachable state once, whatever is asked in between. Only
/// final costs are ever visible.
///
/// `S` is the [`Space`], `K` the [`Kind`] and `M` the moves.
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
/// Whatever advances the search calls the moves, and so panics where [`Go`] does. A question
/// panics if its goal is outside an unclipped space.
#[must_use = "a search does nothing until it is asked"]
pub struct Search<S, K, M> {
    pub(super) go: Go<S, K>,
    moves: M,
    /// Whether the current state has yet to make its moves. A goal never has to.
    pub(super) unexpanded: bool,
    yielded: usize,
}

/// The end of a cheapest path, from [`Search::last_move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove<T> {
    /// The state before.
    pub from: T,
    /// What [`Go::via`] put on the move.
    pub label: Option<usize>,
}

impl<S: Space, K: Frontier, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// With no start yet.
    #[inline]
    #[track_caller]
    pub(super) fn new(space: S, moves: M) -> Self {
        Search { go: Go::new(space), moves, unexpanded: false, yielded: 0 }
    }

    #[inline]
    #[track_caller]
    pub(super) fn starting_at(
        mut self,
        starts: impl IntoIterator<Item = S::State>,
        cost: K::Cost,
    ) -> Self {
        for start in starts {
            self.go.start(start, cost.clone(), None);
        }
        self
    }

    #[inline(always)]
    pub(super) fn expand(&mut self) {
        if std::mem::take(&mut self.unexpanded) {
            (self.moves)(self.go.space.state(self.go.from), &mut self.go);
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<u32> {
        self.go.from = self.go.kind.pop()?;
        self.unexpanded = true;
        Some(self.go.from)
    }

    /// Searches until `enough` holds, and says whether it came to.
    #[inline(always)]
    pub(super) fn run_until(&mut self, enough: impl Fn(&K) -> bool) -> bool {
        while !enough(&self.go.kind) {
            self.expand();
            if enough(&self.go.kind) || self.pop().is_none() {
                return enough(&self.go.kind);
            }
        }
        true
    }
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// The state at `position` in the order of cost.
    #[inline(always)]
    pub(super) fn settle(&mut self, position: usize) -> Option<(u32, K::Cost)> {
        while self.go.kind.settled() <= position {
            self.expand();
            if self.pop().is_none() {
                break;
            }
        }
        self.go.kind.nth(position)
    }

    /// Searches until `goal` is final, and gives its id.
    #[track_caller]
    pub(super) fn reach(&mut self, goal: S::State) -> Option<u32> {
        let id = self.go.space.endpoint(goal)?;
        self.run_until(|kind| kind.is_final(id)).then_some(id)
    }

    #[track_caller]
    fn reach_by_path(&mut self, goal: S::State) -> Option<u32> {
        let id = self.reach(goal)?;
        let Go { space, kind, .. } = &self.go;
        assert!(kind.has_path(id), "{} is unbounded: no path is cheapest", space.describe(id));
        Some(id)
    }

    /// The least cost from a start to `goal`, or `None` if there is no way.
    ///
    /// # Complexity
    /// The search as far as `goal`; O(1) once it has passed there.
    #[track_caller]
    pub fn cost_to(&mut self, goal: S::State) -> Option<K::Cost> {
        let id = self.reach(goal)?;
        self.go.kind.cost(id)
    }

    /// A cheapest path from a start to `goal`, both included, or `None` if there is no way.
    /// It visits no state twice, even where moves are free.
    ///
    /// # Complexity
    /// The search as far as `goal`, and the length of the path.
    #[track_caller]
    pub fn path_to(&mut self, goal: S::State) -> Option<Vec<S::State>> {
        let id = self.reach_by_path(goal)?;
        Some(self.go.path(id))
    }

    /// The labels that [`Go::via`] put on the moves of [`path_to`](Search::path_to), in order.
    /// A move with no label is left out.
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
    /// As `path_to`.
    #[track_caller]
    pub fn labels_to(&mut self, goal: S::State) -> Option<Vec<usize>> {
        let id = self.reach_by_path(goal)?;
        Some(self.go.path_labels(id))
    }

    /// The last move of [`path_to`](Search::path_to), or `None` if that has no move. Together,
    /// these are a tree of cheapest paths.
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
    /// As [`cost_to`](Search::cost_to).
    #[track_caller]
    pub fn last_move(&mut self, goal: S::State) -> Option<LastMove<S::State>> {
        let id = self.reach_by_path(goal)?;
        let from = self.go.space.state(self.go.kind.parent(id)?);
        Some(LastMove { from, label: self.go.kind.label(id) })
    }
}

impl<S, K, M> Search<S, K, M> {
    /// The current state, for an iterator that yields each state as it is popped.
    #[track_caller]
    pub(super) fn just_yielded(&self) -> u32 {
        assert!(self.unexpanded, "nothing was just yielded: the search has ended, or not begun");
        self.go.from
    }
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Iterator for Search<S, K, M> {
    type Item = (S::State, K::Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (id, cost) = self.settle(self.yielded)?;
        self.yielded += 1;
        Some((self.go.space.state(id), cost))
    }
}

impl<S, K, M> Debug for Search<S, K, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("go", &self.go).field("yielded", &self.yielded).finish()
    }
}
