//! What the user's moves talk to. It holds all that a search knows.

use super::kind::{Frontier, Kind, Summed};
use super::labels::checked;
use crate::space::{Space, NOWHERE};
use std::fmt::{self, Debug};

/// Takes the moves out of one state: call `go.to` for each.
///
/// `S` is the space and `K` the kind of search, so moves can be a function of their own:
///
/// ```
/// use state_search::{count_paths, dijkstra, Summed, Clipped, Go};
/// use std::ops::Range;
///
/// // For one kind of search, this would be `Go<Clipped<Range<u32>>, Dijkstra>`.
/// fn climb(stair: u32, go: &mut Go<Clipped<Range<u32>>, impl Summed<Step = u64>>) {
///     go.to(stair + 1, 2);
///     go.to(stair + 2, 3);
/// }
/// assert_eq!(dijkstra(Clipped(0..10), [0], climb).cost_to(5), Some(8));
/// assert_eq!(count_paths(Clipped(0..10), [0], climb).count_to(5), Ok(3));
/// ```
pub struct Go<S, K> {
    pub(super) space: S,
    pub(super) kind: K,
    /// The state whose moves are taken.
    pub(super) from: u32,
}

/// A [`Go`] for one move with a label, from [`Go::via`].
#[must_use = "a label goes on a move: `go.via(label).to(…)`"]
pub struct Via<'a, S, K> {
    pub(super) go: &'a mut Go<S, K>,
    pub(super) label: Option<u32>,
}

impl<S: Space, K: Frontier> Go<S, K> {
    #[inline]
    #[track_caller]
    pub(super) fn new(space: S) -> Self {
        let size = space.capacity();
        assert!(size <= NOWHERE as usize, "the space is too large: use Hashed");
        Go { space, kind: K::new(size), from: NOWHERE }
    }

    /// The cost of the state being left, for moves that depend on it. O(1).
    #[inline(always)]
    pub fn cost(&self) -> K::Cost {
        self.kind.current()
    }

    /// Puts a label on the next move, such as a direction or the number of an edge, for
    /// [`labels_to`](crate::Search::labels_to) and [`last_move`](crate::Search::last_move). O(1).
    ///
    /// # Panics
    /// If the label is above 2³² − 3.
    #[inline(always)]
    #[track_caller]
    pub fn via(&mut self, label: usize) -> Via<'_, S, K> {
        Via { go: self, label: Some(checked(label)) }
    }

    #[inline(always)]
    pub(super) fn unlabelled(&mut self) -> Via<'_, S, K> {
        Via { go: self, label: None }
    }

    /// Adds a start, unless there is a `fault` in its cost. Says whether it is the best way there.
    #[inline(always)]
    #[track_caller]
    pub(super) fn start(&mut self, state: S::State, cost: K::Cost, fault: Option<&str>) -> bool {
        let id = self.space.endpoint(state).expect("a start is outside the space");
        if let Some(why) = fault {
            panic!("the start {} costs {cost:?}: {why}", self.space.describe(id));
        }
        self.kind.offer(id, cost, None)
    }

    #[cold]
    #[track_caller]
    pub(super) fn refuse(&mut self, state: S::State, cost: impl Debug, why: &str) -> ! {
        let to = self.space.id(state).map_or("the outside".into(), |id| self.space.describe(id));
        let (from, so_far) = (self.space.describe(self.from), self.cost());
        panic!("the move from {from} (reached at {so_far:?}) to {to} costs {cost:?}: {why}")
    }
}

impl<S: Space, K: Kind> Go<S, K> {
    /// `id` and the states before it, back to a start.
    pub(super) fn ancestors(&self, id: u32) -> impl Iterator<Item = u32> + '_ {
        std::iter::successors(Some(id), |&id| self.kind.parent(id))
    }

    pub(super) fn path(&self, id: u32) -> Vec<S::State> {
        backwards(self.ancestors(id).map(|id| self.space.state(id)))
    }

    pub(super) fn path_labels(&self, id: u32) -> Vec<usize> {
        backwards(self.ancestors(id).filter_map(|id| self.kind.label(id)))
    }
}

pub(super) fn backwards<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.reverse();
    items
}

impl<S: Space, K: Summed> Go<S, K> {
    /// Moves to `state` for `cost` more. Amortised O(1), and any number of times for one state.
    ///
    /// # Panics
    /// In every build profile: if the state is outside an unclipped space, if the total overflows,
    /// if `cost` is 2⁶³ or more, as a negative number cast to `u64` is, or if it is above 1 in
    /// [`bfs01`](crate::bfs01).
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State, cost: K::Step) {
        self.unlabelled().to(state, cost);
    }
}

impl<S: Space, K: Summed> Via<'_, S, K> {
    /// As `go.to(state, cost)`.
    #[inline(always)]
    #[track_caller]
    pub fn to(self, state: S::State, cost: K::Step) {
        match self.go.kind.after(cost) {
            Ok(total) => self.offer(state, total),
            Err(why) => self.go.refuse(state, cost, why),
        }
    }
}

impl<S: Space, K: Frontier> Via<'_, S, K> {
    #[inline(always)]
    #[track_caller]
    pub(super) fn offer(self, state: S::State, total: K::Cost) {
        if let Some(id) = self.go.space.id(state) {
            self.go.kind.offer(id, total, self.label);
        }
    }
}

impl<S, K> Debug for Via<'_, S, K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Via").field("label", &self.label).finish_non_exhaustive()
    }
}

impl<S, K> Debug for Go<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Go").field("from", &self.from).finish_non_exhaustive()
    }
}
