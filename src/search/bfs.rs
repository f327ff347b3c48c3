//! Breadth-first search. The first visit to a state is its best, so a move tests just one bit,
//! and all else is written in order to the queue. Looking states up waits until someone asks.

use super::engine::{Frontier, Go, Search};
use super::space::{Space, NOWHERE};
use super::table::Table;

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
/// O(states + moves) visited. It holds a bit a state besides its queue, which keeps 8 bytes for
/// each state reached. Asking for a path, or about a state it has passed, adds 8 bytes a state.
pub fn bfs<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Fifo<S::State>, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Fifo<S::State>>),
{
    Search::new(space, starts, moves, |size| Fifo {
        seen: Table::new(size.div_ceil(64)),
        queue: Vec::with_capacity(size.clamp(64, 1024)),
        head: 0,
        layer_end: 0,
        layers: 0,
        index: None,
        indexed: 0,
        size,
        goal: NOWHERE,
        parked: Vec::new(),
        parked_parent: NOWHERE,
    })
}

/// Stands for the goal once a move has led there.
const MET: u32 = u32::MAX;

impl<S: Space> Go<S, Fifo<S::State>> {
    /// Moves to `state` in one step. Amortised O(1), and any number of times for one state.
    ///
    /// # Panics
    /// In every build profile, if the state is outside an unclipped space. A move made after the
    /// one to the goal cannot change the answer, and is checked only if the search resumes.
    #[inline(always)]
    pub fn to(&mut self, state: S::State) {
        let fifo = &mut self.frontier;
        if fifo.goal == MET {
            fifo.parked.push(state);
        } else if let Some(id) = self.space.id(state) {
            fifo.offer(&self.space, id, self.from, 0);
        }
    }
}

pub struct Fifo<T> {
    /// A bit for each state.
    seen: Table<u64>,
    /// Every state reached, in order, with its parent.
    queue: Vec<(u32, u32)>,
    head: usize,
    /// Where the states begin that are deeper than the last one settled.
    layer_end: usize,
    layers: u64,
    /// The depth plus one and the parent of the first `indexed` states of the queue.
    index: Option<Table<(u32, u32)>>,
    indexed: usize,
    size: usize,
    goal: u32,
    /// The search is done at the first move to its goal. That state's later moves wait here.
    parked: Vec<T>,
    parked_parent: u32,
}

impl<T> Fifo<T> {
    #[cold]
    fn meet_goal(&mut self, parent: u32) {
        (self.goal, self.parked_parent) = (MET, parent);
        self.parked.reserve(64);
    }

    #[cold]
    fn unpark<S: Space<State = T>>(&mut self, space: &mut S) {
        self.goal = NOWHERE;
        for state in std::mem::take(&mut self.parked) {
            if let Some(id) = space.id(state) {
                self.offer(space, id, self.parked_parent, 0);
            }
        }
    }

    fn look_up(&mut self, id: u32) -> (u32, u32) {
        let index = self.index.get_or_insert_with(|| Table::new(self.size));
        for &(id, parent) in &self.queue[self.indexed..] {
            index.set(id, (index.get(parent).0 + 1, parent));
        }
        self.indexed = self.queue.len();
        index.get(id)
    }
}

impl<S: Space> Frontier<S> for Fifo<S::State> {
    #[inline(always)]
    fn offer(&mut self, _: &S, id: u32, parent: u32, _: u64) {
        let word = self.seen.get(id / 64);
        if word >> (id % 64) & 1 == 0 {
            self.seen.set(id / 64, word | 1 << (id % 64));
            self.queue.push((id, parent));
            if id == self.goal {
                self.meet_goal(parent);
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, space: &mut S) -> Option<(u32, u64)> {
        if self.goal == MET {
            self.unpark(space);
        }
        let &(id, _) = self.queue.get(self.head)?;
        if self.head == self.layer_end {
            self.layer_end = self.queue.len();
            self.layers += 1;
        }
        self.head += 1;
        Some((id, self.layers - 1))
    }

    fn aim(&mut self, space: &mut S, goal: u32) {
        if self.goal == MET {
            self.unpark(space);
        }
        self.goal = goal;
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        self.seen.get(id / 64) >> (id % 64) & 1 == 1
    }

    fn final_cost(&mut self, id: u32) -> u64 {
        // A search that stops at its goal has it last, and needs no index.
        if self.queue.last().is_some_and(|&(last, _)| last == id) {
            return self.layers - (self.queue.len() == self.layer_end) as u64;
        }
        self.look_up(id).0 as u64 - 1
    }

    fn parent(&mut self, id: u32) -> u32 {
        self.look_up(id).1
    }
}
