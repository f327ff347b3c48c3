//! Breadth-first search. The queue is the order of cost, so where a state's parent stands in it gives
//! both its path and its cost. A step on a grid needs only its direction.

use super::engine::Search;
use super::go::{Go, Via};
use super::kind::{Frontier, Kind};
use super::labels::Labels;
use super::layers::Layers;
use super::parents::Parents;
use crate::space::{Space, Table};
use std::cell::{Cell, RefCell};

/// Searches from `starts` when every move costs 1.
///
/// `moves(state, go)` calls `go.to(next)` for each state that is one move away.
///
/// ```
/// use state_search::{bfs, Clipped};
///
/// // Step left, step right or double, and stay within 0..=100.
/// let mut walk = bfs(Clipped(0..=100), [5], |x, go| {
///     for next in [x - 1, x + 1, 2 * x] {
///         go.to(next);
///     }
/// });
/// assert_eq!(walk.cost_to(17), Some(4));
/// assert_eq!(walk.path_to(17), Some(vec![5, 4, 8, 16, 17]));
/// ```
///
/// # Panics
/// If a start is outside the space, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(states + moves) visited. It holds a byte a state, and 4 for each that it reaches. A path, or
/// a second cost, takes 4 more a state.
#[track_caller]
pub fn bfs<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Bfs, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Bfs>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

impl<S: Space> Go<S, Bfs> {
    /// Moves to `state` in one step. Amortised O(1), and any number of times for one state.
    ///
    /// # Panics
    /// In every build profile, if the state is outside an unclipped space.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State) {
        self.unlabelled().to(state);
    }
}

impl<S: Space> Via<'_, S, Bfs> {
    /// As `go.to(state)`.
    #[inline(always)]
    #[track_caller]
    pub fn to(self, state: S::State) {
        self.offer(state, 1);
    }
}

// How a state was met. Below these are the four directions of a step on a grid.
const START: u8 = 4;
/// It lies in a component that is finished.
const SEALED: u8 = 5;
/// A move led to it. The gap to its parent is added to this.
const MOVED: u8 = 6;
pub(super) const UNSEEN: u8 = u8::MAX;

/// The kind of search that [`bfs`] makes.
#[derive(Debug)]
pub struct Bfs {
    pub(super) queue: Layers,
    pub(super) ways: Table<u8>,
    /// Of the states that a move led to.
    parents: RefCell<Parents>,
    labels: Labels,
    was_asked: Cell<bool>,
    /// Of the grid that steps are taken on.
    pub(super) width: u32,
    /// How many states lie in finished components. They are sealed only once a move needs to know,
    /// which steps on a grid do not.
    pub(super) finished: usize,
    sealed: usize,
    /// A state that a move led to with no way back.
    pub(super) one_way: Option<u32>,
}

impl Bfs {
    #[inline]
    fn place(&self, id: u32) -> usize {
        self.parents
            .borrow_mut()
            .place(id, &self.queue.ids, |id| self.ways.get(id).checked_sub(MOVED))
    }

    #[inline(never)]
    fn check_way_back(&mut self, id: u32) {
        for position in std::mem::replace(&mut self.sealed, self.finished)..self.finished {
            *self.ways.get_mut(self.queue.ids[position]) = SEALED;
        }
        self.one_way = self.one_way.or((*self.ways.get(id) == SEALED).then_some(id));
    }
}

impl Frontier for Bfs {
    type Cost = u64;

    #[inline]
    fn new(size: usize) -> Self {
        Bfs {
            queue: Layers::new(size),
            ways: Table::new(size, UNSEEN),
            parents: RefCell::new(Parents::new(size)),
            labels: Labels::new(size),
            was_asked: Cell::new(false),
            width: 0,
            finished: 0,
            sealed: 0,
            one_way: None,
        }
    }

    /// It needs no total, and takes the number of steps: 0 for a start, or 1.
    #[inline(always)]
    fn offer(&mut self, id: u32, steps: u64, label: Option<u32>) -> bool {
        let way = self.ways.get_mut(id);
        if *way != UNSEEN {
            if steps > 0 && self.finished > 0 {
                self.check_way_back(id);
            }
            return false;
        } else if steps == 0 {
            *way = START;
        } else {
            *way = MOVED + self.parents.get_mut().note(self.queue.popped - 1);
            if label.is_some() {
                self.labels.set(id, label);
            }
        }
        self.queue.push(id);
        true
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        self.queue.pop()
    }

    #[inline(always)]
    fn current(&self) -> u64 {
        self.queue.current()
    }
}

impl Kind for Bfs {
    #[inline(always)]
    fn settled(&self) -> usize {
        self.queue.popped
    }

    #[inline(always)]
    fn nth(&self, position: usize) -> Option<(u32, u64)> {
        Some((*self.queue.ids.get(position)?, self.queue.depth(position)))
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        *self.ways.get(id) != UNSEEN
    }

    #[inline]
    fn cost(&self, id: u32) -> Option<u64> {
        Some(match *self.ways.get(id) {
            UNSEEN => return None,
            START => 0,
            // Most searches are asked once, about a state near the end of the queue.
            _ if !self.was_asked.replace(true) => {
                self.queue.depth(self.queue.ids.iter().rposition(|&other| other == id)?)
            }
            way => self.queue.depth(self.place(id)) + (way >= MOVED) as u64,
        })
    }

    #[inline]
    fn parent(&self, id: u32) -> Option<u32> {
        match *self.ways.get(id) {
            START => None,
            MOVED.. => Some(self.queue.ids[self.place(id)]),
            way => Some(beside(id as usize, self.width as usize)[way as usize ^ 2] as u32),
        }
    }

    #[inline]
    fn label(&self, id: u32) -> Option<usize> {
        match *self.ways.get(id) {
            START.. => self.labels.get(id),
            way => Some(way.into()),
        }
    }
}

/// The ids up, right, down and left of `id` on a grid, if they are on it.
#[inline(always)]
pub(super) fn beside(id: usize, width: usize) -> [usize; 4] {
    [id.wrapping_sub(width), id + 1, id + width, id.wrapping_sub(1)]
}
