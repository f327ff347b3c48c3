//! The loop of a depth-first search.

use super::go::{Go, TakesSteps, Via};
use super::kind::Frontier;
use super::labels::Label;
use super::stack::{Event, Move, Stack};
use crate::space::Space;

/// The kind of search that [`dfs`](crate::dfs) makes, and so do the searches for cycles, topological
/// order, strong components and two-colouring.
#[derive(Debug)]
pub struct Dfs {
    moves: Vec<Move>,
    depth: u64,
}

impl Frontier for Dfs {
    type Cost = u64;

    #[inline]
    fn new(_: usize) -> Self {
        Dfs { moves: Vec::with_capacity(16), depth: 0 }
    }

    #[inline]
    fn relax(&mut self, to: u32, _: u64, label: Label) {
        self.moves.push(Move { to, label });
    }

    #[inline]
    fn current(&self) -> u64 {
        self.depth
    }
}

impl TakesSteps for Dfs {}

impl<S: Space> Go<S, Dfs> {
    /// Moves to `state`. Amortised O(1). Several moves may lead to the same state.
    ///
    /// # Panics
    /// In every build profile, if the state is outside an unclipped space.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State) {
        self.unlabelled().step(state);
    }

    /// The moves out of `id`, in the order that `moves` makes them.
    #[inline(always)]
    pub(crate) fn list(
        &mut self,
        id: u32,
        depth: usize,
        moves: &mut impl FnMut(S::State, &mut Self),
    ) -> &[Move] {
        let dfs = self.kind_mut();
        dfs.depth = depth as u64;
        dfs.moves.clear();
        self.expand(id, moves);
        &self.kind().moves
    }
}

impl<S: Space> Via<'_, S, Dfs> {
    /// Like `go.to(state)`.
    #[inline(always)]
    #[track_caller]
    pub fn to(self, state: S::State) {
        self.step(state);
    }
}

pub struct Traversal<S, M> {
    go: Go<S, Dfs>,
    moves: M,
    stack: Stack,
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, Dfs>)> Traversal<S, M> {
    #[inline]
    #[track_caller]
    pub fn new(space: S, moves: M) -> Self {
        let go = Go::new(space);
        Traversal { stack: Stack::new(go.space().capacity()), go, moves }
    }

    /// Makes `start` the next root, unless it was entered already.
    #[inline]
    #[track_caller]
    pub fn start(&mut self, start: S::State) {
        self.stack.push(Move { to: self.go.start_id(start), label: Label::NONE });
    }

    /// `None` when the tree of the last start is finished.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<Event> {
        let event = self.stack.pop()?;
        if let Event::Enter(Move { to, .. }) = event {
            let moves = self.go.list(to, self.stack.path().len() - 1, &mut self.moves);
            moves.iter().rev().for_each(|&onward| self.stack.push(onward));
        }
        Some(event)
    }

    /// Just after `Event::Enter`: that state's moves to states that were entered already, such as its
    /// parent and itself.
    #[inline]
    pub fn moves_back(&self) -> impl Iterator<Item = Move> + '_ {
        self.go.kind().moves.iter().copied().filter(|next| self.stack.was_entered(next.to))
    }

    /// The moves from the root to the current state. The first one only names the root. After
    /// `Event::Leave`, the parent is the current state.
    pub fn path(&self) -> &[Move] {
        self.stack.path()
    }

    /// The state before the last one of `path`.
    pub fn parent(&self) -> Option<u32> {
        self.path().iter().nth_back(1).map(|step| step.to)
    }

    pub fn space(&self) -> &S {
        self.go.space()
    }

    pub fn into_space(self) -> S {
        self.go.into_parts().0
    }
}
