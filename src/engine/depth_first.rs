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
    stack: Stack,
    depth: u64,
}

impl Frontier for Dfs {
    type Cost = u64;

    #[inline]
    fn new(size: usize) -> Self {
        Dfs { stack: Stack::new(size), depth: 0 }
    }

    #[inline]
    fn relax(&mut self, to: u32, _: u64, label: Label) {
        self.stack.push(Move { to, label });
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

    /// The moves out of `id`, in the order that `moves` makes them. It is for a search that keeps
    /// a queue of its own, and has no `Traversal`.
    #[inline(always)]
    pub(crate) fn list(
        &mut self,
        id: u32,
        depth: usize,
        moves: &mut impl FnMut(S::State, &mut Self),
    ) -> &[Move] {
        let dfs = self.kind_mut();
        dfs.depth = depth as u64;
        dfs.stack.clear();
        self.expand(id, moves);
        self.kind().stack.untried()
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
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, Dfs>)> Traversal<S, M> {
    #[inline]
    #[track_caller]
    pub fn new(space: S, moves: M) -> Self {
        Traversal { go: Go::new(space), moves }
    }

    /// Makes `start` the next root, unless it was entered already.
    #[inline]
    #[track_caller]
    pub fn start(&mut self, start: S::State) {
        let to = self.go.start_id(start);
        if !self.stack().was_entered(to) {
            self.go.kind_mut().stack.push(Move { to, label: Label::NONE });
        }
    }

    /// `None` when the tree of the last start is finished.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<Event> {
        let dfs = self.go.kind_mut();
        let event = dfs.stack.pop()?;
        if let Event::Enter(Move { to, .. }) = event {
            dfs.depth = dfs.stack.path().len() as u64 - 1;
            self.go.expand(to, &mut self.moves);
        }
        Some(event)
    }

    /// After `Event::Leave`, its current state is the parent.
    pub fn stack(&self) -> &Stack {
        &self.go.kind().stack
    }

    pub fn space(&self) -> &S {
        self.go.space()
    }

    pub fn into_space(self) -> S {
        self.go.into_parts().0
    }
}
