//! The order of a depth-first search. The stack is on the heap, so any depth is safe.

use super::labels::Label;
use crate::space::{Bits, NOWHERE};

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: u32,
    pub label: Label,
}

pub enum Event {
    /// The search enters a new state by this move.
    Enter(Move),
    /// This move leads to a state that was entered already. A move may be left out if a state
    /// further down the current path has a move to the same target.
    Revisit(Move),
    /// The search has finished this state and all its descendants.
    Leave(u32),
}

/// A state on the current path, as positions in `Stack::moves`.
#[derive(Clone, Copy, Debug)]
struct Frame {
    /// The move that entered it. Its parent's untried moves come next.
    entry: u32,
    /// Where its own moves begin.
    first: u32,
}

#[derive(Debug)]
pub struct Stack {
    entered: Bits,
    /// The roots, and then the moves out of each state on the path.
    moves: Vec<Move>,
    /// The position of the current state's next move.
    next: usize,
    frames: Vec<Frame>,
    /// The length of `moves` at which its useless moves are removed.
    limit: usize,
    size: usize,
}

impl Stack {
    #[inline]
    pub fn new(size: usize) -> Self {
        let (moves, frames) = (Vec::with_capacity(64), Vec::with_capacity(32));
        Stack { entered: Bits::new(size), moves, next: 0, frames, limit: 1 << 20, size }
    }

    /// Adds a move out of the current state. With no current state, it adds a root.
    #[inline(always)]
    pub fn push(&mut self, next: Move) {
        self.moves.push(next);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Event> {
        let Some(&next) = self.moves.get(self.next) else {
            let Some(Frame { entry, first }) = self.frames.pop() else {
                self.clear();
                return None;
            };
            self.moves.truncate(first as usize);
            self.next = entry as usize + 1;
            return Some(Event::Leave(self.moves[entry as usize].to));
        };
        if !self.entered.insert(next.to) {
            self.next += 1;
            return Some(Event::Revisit(next));
        }
        self.frames.push(Frame { entry: self.next as u32, first: self.moves.len() as u32 });
        if self.moves.len() > self.limit {
            self.remove_useless_moves();
        }
        self.next = self.moves.len();
        Some(Event::Enter(next))
    }

    /// Removes the roots, when there is no current state.
    #[inline]
    pub fn clear(&mut self) {
        self.moves.clear();
        self.next = 0;
    }

    /// The moves of the current state that are not tried yet.
    #[inline]
    pub fn untried(&self) -> &[Move] {
        &self.moves[self.next..]
    }

    #[inline]
    pub fn was_entered(&self, id: u32) -> bool {
        self.entered.contains(id)
    }

    /// The moves from the root to the current state. The first one only names the root.
    #[inline]
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + '_ {
        self.frames.iter().map(|frame| self.moves[frame.entry as usize])
    }

    #[inline]
    pub fn parent(&self) -> Option<u32> {
        let frame = self.frames.get(self.frames.len().wrapping_sub(2))?;
        Some(self.moves[frame.entry as usize].to)
    }

    /// Of the untried moves to one state, it keeps the one that will be tried first. So memory is
    /// linear in the states, however many moves there are.
    #[cold]
    fn remove_useless_moves(&mut self) {
        let mut targets = Bits::new(self.size);
        for &Frame { entry, first } in self.frames.iter().rev() {
            let untried = self.moves[entry as usize + 1..first as usize].iter_mut();
            untried.filter(|next| !targets.insert(next.to)).for_each(|next| next.to = NOWHERE);
        }
        let mut kept = 0;
        for frame in &mut self.frames {
            for position in std::mem::replace(&mut frame.entry, kept)..frame.first {
                self.moves[kept as usize] = self.moves[position as usize];
                kept += u32::from(self.moves[kept as usize].to != NOWHERE);
            }
            frame.first = kept;
        }
        self.moves.truncate(kept as usize);
        self.limit = self.limit.max(4 * self.moves.len());
    }
}
