//! The order of a depth-first search. The stack is on the heap, so any depth is safe.

use super::labels::Label;
use crate::space::Bits;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: u32,
    pub label: Label,
}

pub enum Event {
    /// The search enters a new state by this move.
    Enter(Move),
    /// The search has finished this state and all its descendants.
    Leave(u32),
}

#[derive(Debug)]
pub struct Stack {
    entered: Bits,
    /// The moves from the root to the current state.
    path: Vec<Move>,
    /// Moves to try, each with the depth that it leads to. The last one is next.
    untried: Vec<(Move, u32)>,
    /// The length of `untried` at which its useless moves are removed.
    limit: usize,
    size: usize,
}

impl Stack {
    #[inline]
    pub fn new(size: usize) -> Self {
        let (path, untried) = (Vec::with_capacity(32), Vec::with_capacity(32));
        Stack { entered: Bits::new(size), path, untried, limit: 1 << 20, size }
    }

    /// Adds a move out of the current state. With no current state, it adds a root.
    #[inline(always)]
    pub fn push(&mut self, next: Move) {
        // No branch asks whether it is useful, because a processor cannot predict that.
        let length = self.untried.len() + usize::from(!self.was_entered(next.to));
        self.untried.push((next, self.path.len() as u32));
        self.untried.truncate(length);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Event> {
        if self.untried.len() > self.limit {
            self.remove_useless_moves();
        }
        loop {
            let depth = self.untried.last().map_or(0, |&(_, depth)| depth as usize);
            if self.path.len() > depth {
                return self.path.pop().map(|last| Event::Leave(last.to));
            }
            let (next, _) = self.untried.pop()?;
            if self.entered.insert(next.to) {
                self.path.push(next);
                return Some(Event::Enter(next));
            }
        }
    }

    #[inline]
    pub fn was_entered(&self, id: u32) -> bool {
        self.entered.contains(id)
    }

    #[inline]
    pub fn path(&self) -> &[Move] {
        &self.path
    }

    /// Only the first move that is tried can enter a state. Removing the others keeps memory linear
    /// in the states, however many moves there are.
    #[cold]
    fn remove_useless_moves(&mut self) {
        let mut targets = Bits::new(self.size);
        self.untried.reverse();
        self.untried.retain(|(next, _)| targets.insert(next.to));
        self.untried.reverse();
        self.limit = self.limit.max(2 * self.untried.len());
    }
}
