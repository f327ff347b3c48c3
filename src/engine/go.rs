//! What the user's moves call. It checks each move, and passes it to the kind of search.

use super::kind::{Frontier, Summed};
use super::labels::Label;
use crate::space::{checked_capacity, Space, NOWHERE};
use std::fmt::{self, Debug};
use std::panic::Location;

/// Receives the moves out of one state: call `go.to` for each.
///
/// `S` is the space and `K` is the kind of search, so the moves can be a named function:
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
    space: S,
    kind: K,
    /// The state that is being expanded.
    from: u32,
    made_at: &'static Location<'static>,
}

/// A [`Go`] for one move with a label, from [`Go::via`].
#[must_use = "a label goes on a move: `go.via(label).to(…)`"]
pub struct Via<'a, S, K> {
    go: &'a mut Go<S, K>,
    label: Label,
}

/// Dropped only by a panic. One inside `graph.moves()` does not show the user's line, so this does.
struct PanicNote(&'static Location<'static>);

impl Drop for PanicNote {
    fn drop(&mut self) {
        eprintln!("note: the panic is in the moves of the search at {}", self.0);
    }
}

impl<S, K> Go<S, K> {
    pub(crate) fn space(&self) -> &S {
        &self.space
    }

    /// Whether `id` is the state that is being expanded.
    pub(crate) fn is_at(&self, id: usize) -> bool {
        self.from as usize == id
    }

    pub(crate) fn kind(&self) -> &K {
        &self.kind
    }

    pub(crate) fn kind_mut(&mut self) -> &mut K {
        &mut self.kind
    }

    pub(crate) fn parts_mut(&mut self) -> (&mut S, &mut K) {
        (&mut self.space, &mut self.kind)
    }

    pub(crate) fn into_parts(self) -> (S, K) {
        (self.space, self.kind)
    }
}

impl<S: Space, K: Frontier> Go<S, K> {
    #[inline]
    #[track_caller]
    pub(crate) fn new(space: S) -> Self {
        let kind = K::new(checked_capacity(&space));
        Go { space, kind, from: NOWHERE, made_at: Location::caller() }
    }

    /// The cost of the state being left, for moves that depend on it. O(1).
    #[inline]
    pub fn cost(&self) -> K::Cost {
        self.kind.current()
    }

    /// Puts a label on a move, such as a direction or the number of an edge, for
    /// [`labels_to`](crate::Search::labels_to) and [`last_move`](crate::Search::last_move). O(1).
    ///
    /// # Panics
    /// If the label is above 2³² − 3.
    #[inline]
    #[track_caller]
    pub fn via(&mut self, label: usize) -> Via<'_, S, K> {
        Via { go: self, label: Label::new(label) }
    }

    pub(crate) fn upcoming_state(&self, skipped: usize) -> Option<S::State> {
        self.kind.upcoming(skipped).map(|id| self.space.state(id))
    }

    pub(crate) fn unlabelled(&mut self) -> Via<'_, S, K> {
        Via { go: self, label: Label::NONE }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn start_id(&mut self, start: S::State) -> u32 {
        self.space.endpoint(start).expect("a start is outside the space")
    }

    /// Calls the moves of `id`, which has to be the current state of the kind.
    #[inline(always)]
    pub(crate) fn expand(&mut self, id: u32, moves: &mut impl FnMut(S::State, &mut Self)) {
        self.from = id;
        let note = PanicNote(self.made_at);
        moves(self.space.state(id), self);
        std::mem::forget(note);
    }
}

impl<S: Space, K: Summed> Go<S, K> {
    /// Moves to `state` for `cost` more. Amortised O(1). Several moves may lead to the same state.
    ///
    /// # Panics
    /// In every build profile: if the state is outside an unclipped space, if the total overflows,
    /// if `cost` is 2⁶³ or more (like a negative number cast to `u64`), or if it is above 1 in
    /// [`bfs01`](crate::bfs01).
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State, cost: K::Step) {
        self.unlabelled().to(state, cost);
    }
}

impl<S: Space, K: Summed> Via<'_, S, K> {
    /// Like `go.to(state, cost)`.
    #[inline(always)]
    #[track_caller]
    pub fn to(self, state: S::State, cost: K::Step) {
        match self.go.kind.after(cost) {
            Ok(total) => self.relax(state, total),
            Err(reason) => self.go.refuse(state, cost, reason),
        }
    }
}

impl<S: Space, K: Frontier> Go<S, K> {
    #[cold]
    #[track_caller]
    pub(crate) fn refuse(&mut self, state: S::State, cost: impl Debug, reason: &str) -> ! {
        let to = self.space.id(state).map_or("the outside".into(), |id| self.space.describe(id));
        let (from, so_far) = (self.space.describe(self.from), self.cost());
        panic!("the move from {from} (reached at {so_far:?}) to {to} costs {cost:?}: {reason}")
    }
}

impl<S: Space, K: Frontier> Via<'_, S, K> {
    pub(crate) fn go(&mut self) -> &mut Go<S, K> {
        self.go
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn relax(self, state: S::State, total: K::Cost) {
        if let Some(id) = self.go.space.id(state) {
            self.go.kind.relax(id, total, self.label);
        }
    }
}

/// The `go` of a search whose moves have costs, as [`Graph::moves`](crate::Graph::moves) needs. `Step`
/// is the type of one move's cost.
pub trait TakesCosts<State, Step> {
    #[doc(hidden)]
    fn take_move(&mut self, label: usize, state: State, cost: Step);
    #[doc(hidden)]
    fn upcoming(&self, _skipped: usize) -> Option<State> {
        None
    }
}

impl<S: Space, K: Summed> TakesCosts<S::State, K::Step> for Go<S, K> {
    #[inline(always)]
    fn take_move(&mut self, label: usize, state: S::State, cost: K::Step) {
        self.via(label).to(state, cost);
    }

    fn upcoming(&self, skipped: usize) -> Option<S::State> {
        self.upcoming_state(skipped)
    }
}

/// A kind of search whose moves are `go.to(next)`, as [`Graph::steps`](crate::Graph::steps) and
/// [`Grid::steps`](crate::Grid::steps) need: [`Bfs`](crate::Bfs) or [`Dfs`](crate::Dfs).
pub trait TakesSteps: Frontier<Cost = u64> {
    /// Takes the steps from the current state in the first `N` directions on a grid. `step(direction)`
    /// gives the target, if it is inside, and whether it is open.
    #[doc(hidden)]
    fn relax_grid_steps<const N: usize>(
        &mut self,
        _cells_and_width: (usize, usize),
        step: impl Fn(usize) -> Option<(usize, bool)>,
    ) {
        relax_each::<N>(self, step);
    }
}

#[inline]
pub fn relax_each<const N: usize>(
    kind: &mut (impl TakesSteps + ?Sized),
    step: impl Fn(usize) -> Option<(usize, bool)>,
) {
    for direction in 0..N {
        if let Some((id, true)) = step(direction) {
            kind.relax(id as u32, kind.current() + 1, Label::new(direction));
        }
    }
}

impl<S: Space, K: TakesSteps> Via<'_, S, K> {
    #[inline(always)]
    #[track_caller]
    pub(crate) fn step(self, state: S::State) {
        let total = self.go.cost() + 1;
        self.relax(state, total);
    }
}

/// The items in the opposite order, as when a path is followed back from its end.
pub fn reversed<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.reverse();
    items
}

impl<S, K> Debug for Via<'_, S, K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Via").field("label", &self.label.get()).finish_non_exhaustive()
    }
}

impl<S, K> Debug for Go<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Go").field("from", &self.from).finish_non_exhaustive()
    }
}
