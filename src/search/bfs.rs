//! Breadth-first search. The queue is the order of cost, so a state stores only where its parent
//! stands in the queue: that gives both its path and its cost. A step on a grid stores less still,
//! just its direction.

use super::engine::Search;
use super::go::{Go, Via};
use super::kind::{Frontier, Kind};
use super::labels::Labels;
use super::layers::Layers;
use crate::space::{Space, Table};
use std::cell::RefCell;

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
/// O(states + moves) visited. It holds 9 bytes a state.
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
const LINKED: u8 = 5;
pub(super) const UNSEEN: u8 = u8::MAX;

/// The kind of search that [`bfs`] makes.
#[derive(Debug)]
pub struct Bfs {
    pub(super) queue: Layers,
    pub(super) ways: Table<u8>,
    /// For a `LINKED` state, the position of its parent.
    links: Table<u32>,
    /// For the others, their own positions, which are filed only when someone asks.
    index: RefCell<Index>,
    labels: Labels,
    /// Of the grid that steps are taken on.
    pub(super) width: u32,
    /// Where the component being searched begins, if that is what the search is for.
    pub(super) fence: Option<usize>,
    /// A state that a move led to with no way back.
    pub(super) one_way: Option<u32>,
}

#[derive(Debug)]
struct Index {
    positions: Table<u32>,
    filed: usize,
}

impl Bfs {
    /// The position of a state that has been met, or else of its parent, with the steps between.
    pub(super) fn locate(&self, id: u32) -> (usize, u64) {
        if *self.ways.get(id) == LINKED {
            return (*self.links.get(id) as usize, 1);
        }
        let ids = &self.queue.ids;
        // A search that stops at its goal has it among the last four, and needs no index.
        if let Some(back) = ids.iter().rev().take(4).position(|&other| other == id) {
            return (ids.len() - 1 - back, 0);
        }
        let Index { positions, filed } = &mut *self.index.borrow_mut();
        for (position, &id) in ids.iter().enumerate().skip(*filed) {
            *positions.get_mut(id) = position as u32;
        }
        *filed = ids.len();
        (*positions.get(id) as usize, 0)
    }

    #[inline(never)]
    fn check_fence(&mut self, id: u32, fence: usize) {
        if id != self.queue.ids[fence] && self.locate(id).0 < fence {
            self.one_way = Some(id);
        }
    }
}

impl Frontier for Bfs {
    type Cost = u64;

    #[inline]
    fn new(size: usize) -> Self {
        Bfs {
            queue: Layers::new(size),
            ways: Table::new(size, UNSEEN),
            links: Table::new(size, 0),
            labels: Labels::new(size),
            index: RefCell::new(Index { positions: Table::new(size, 0), filed: 0 }),
            width: 0,
            fence: None,
            one_way: None,
        }
    }

    /// It needs no total, and takes the number of steps: 0 for a start, or 1.
    #[inline(always)]
    fn offer(&mut self, id: u32, steps: u64, label: Option<u32>) -> bool {
        let way = self.ways.get_mut(id);
        if *way != UNSEEN {
            if let (Some(fence), 1) = (self.fence, steps) {
                self.check_fence(id, fence);
            }
            return false;
        } else if steps == 0 {
            *way = START;
        } else {
            *way = LINKED;
            *self.links.get_mut(id) = self.queue.popped as u32 - 1;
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
        let (position, steps) = match *self.ways.get(id) {
            UNSEEN => return None,
            START => return Some(0),
            _ => self.locate(id),
        };
        Some(self.queue.depth(position) + steps)
    }

    #[inline]
    fn parent(&self, id: u32) -> Option<u32> {
        match *self.ways.get(id) {
            START => None,
            LINKED => Some(self.queue.ids[*self.links.get(id) as usize]),
            way => Some(beside(id as usize, self.width as usize)[way as usize ^ 2] as u32),
        }
    }

    #[inline]
    fn label(&self, id: u32) -> Option<usize> {
        match *self.ways.get(id) {
            START | LINKED => self.labels.get(id),
            way => Some(way.into()),
        }
    }
}

/// The ids up, right, down and left of `id` on a grid, if they are on it.
#[inline(always)]
pub(super) fn beside(id: usize, width: usize) -> [usize; 4] {
    [id.wrapping_sub(width), id + 1, id + width, id.wrapping_sub(1)]
}
