//! Breadth-first search. The queue is the order of cost, so a state stores only where its parent
//! stands in the queue: that gives both its path and its cost.

use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use crate::space::{Space, Table};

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
/// O(states + moves) visited. It holds 8 bytes a state.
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
    Search::new(space, moves).from(starts, 0)
}

impl<S: Space> Go<S, Bfs> {
    /// Moves to `state` in one step. Amortised O(1), and any number of times for one state.
    ///
    /// # Panics
    /// In every build profile, if the state is outside an unclipped space.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State) {
        self.offer(state, 0);
    }
}

const UNSEEN: u32 = u32::MAX;

/// The kind of search that [`bfs`] makes.
#[derive(Debug)]
pub struct Bfs {
    /// For each state, how many had been popped when it was met. The last of them is its parent.
    pub(super) links: Table<u32>,
    pub(super) queue: Vec<u32>,
    size: usize,
    popped: usize,
    /// The positions of the states as deep as the current one.
    layer: std::ops::Range<usize>,
    layers: u32,
    /// For each 32 positions: a bit where a layer begins, and the number of layers before them.
    marks: Vec<(u32, u32)>,
    /// For `components`: a link below this belongs to a finished component.
    pub(super) fence: u32,
    /// The state behind the fence that a move led to.
    pub(super) trespass: Option<u32>,
}

impl Bfs {
    #[inline]
    fn begin_layer(&mut self) {
        self.layer = self.popped..self.queue.len();
        self.marks.resize(self.popped / 32 + 1, (0, self.layers));
        self.marks[self.popped / 32].0 |= 1 << (self.popped % 32);
        self.layers += 1;
    }

    #[inline(always)]
    fn depth(&self, position: usize) -> u64 {
        if position >= self.layer.start {
            return self.layers as u64 - (position < self.layer.end) as u64;
        }
        let (begins, before) = self.marks[position / 32];
        (before + (begins << (31 - position % 32)).count_ones() - 1) as u64
    }

    /// Doubles the queue, but not beyond the space.
    #[cold]
    fn grow(&mut self) {
        let length = self.queue.len();
        let left = if length < self.size { self.size - length } else { usize::MAX };
        self.queue.reserve_exact(length.max(64).min(left));
    }
}

impl Kind for Bfs {
    type Cost = u64;

    #[inline]
    fn new(size: usize) -> Self {
        let links = Table::new(size, UNSEEN);
        Bfs {
            links,
            queue: vec![],
            size,
            popped: 0,
            layer: 0..0,
            layers: 0,
            marks: vec![],
            fence: 0,
            trespass: None,
        }
    }

    #[inline(always)]
    fn offer(&mut self, id: u32, _: u64) -> bool {
        let link = self.links.get_mut(id);
        if *link != UNSEEN {
            if *link < self.fence {
                self.trespass = Some(id);
            }
            return false;
        }
        *link = self.popped as u32;
        if self.queue.len() == self.queue.capacity() {
            self.grow();
        }
        self.queue.push(id);
        true
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let id = *self.queue.get(self.popped)?;
        if self.popped == self.layer.end {
            self.begin_layer();
        }
        self.popped += 1;
        Some(id)
    }

    #[inline(always)]
    fn current(&self) -> u64 {
        self.layers as u64 - 1
    }

    #[inline(always)]
    fn settled(&self) -> usize {
        self.popped
    }

    #[inline(always)]
    fn nth(&self, position: usize) -> Option<(u32, u64)> {
        Some((*self.queue.get(position)?, self.depth(position)))
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        *self.links.get(id) != UNSEEN
    }

    #[inline]
    fn cost(&self, id: u32) -> Option<u64> {
        match *self.links.get(id) {
            UNSEEN => None,
            0 => Some(0),
            link => Some(self.depth(link as usize - 1) + 1),
        }
    }

    #[inline]
    fn parent(&self, id: u32) -> Option<u32> {
        Some(self.queue[self.links.get(id).checked_sub(1)? as usize])
    }
}
