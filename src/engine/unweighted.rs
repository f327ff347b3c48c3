//! The store of a BFS. A state has only a byte or a bit of its own. All else is stored by its position in
//! the queue, so it is written in order, and only for states that are reached.

use super::go::{relax_each, Go, TakesSteps, Via};
use super::kind::{Additive, Frontier, Kind, Schedule};
use super::labels::{Label, Labels};
use super::layers::Layers;
use super::reached::{Reached, UNREACHED};
use crate::space::{offset, Space, Table};

/// The kind of search that [`bfs`](crate::bfs) and [`components`](crate::components) make.
#[derive(Debug)]
pub struct Bfs {
    /// A state that a step on a grid reached has its direction here, and needs no other record.
    reached: Reached,
    queue: Layers,
    starts: usize,
    grid_width: usize,
    /// For each position, the low byte of its parent's position.
    parents: Vec<u8>,
    /// `block_starts[n]` is the first position whose parent is at position `256 * n` or later.
    block_starts: Vec<u32>,
    labels: Labels,
    keeps_paths: bool,
    /// The position plus one, for the first `indexed` states of the queue.
    positions: Table<u32>,
    indexed: usize,
    /// The positions that were scanned since the last states were indexed.
    scanned: usize,
}

impl<S: Space> Go<S, Bfs> {
    /// Moves to `state` in one step. Amortised O(1). Several moves may lead to the same state.
    ///
    /// # Panics
    /// In every build profile, if the state is outside an unclipped space.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: S::State) {
        self.unlabelled().step(state);
    }
}

impl<S: Space> Via<'_, S, Bfs> {
    /// Like `go.to(state)`.
    #[inline(always)]
    #[track_caller]
    pub fn to(self, state: S::State) {
        self.step(state);
    }
}

impl Bfs {
    /// Begins a new search at depth 0, when the queue is empty. The states from `position` on can
    /// then be reached again. Paths and distances are lost.
    #[inline]
    pub(crate) fn restart(&mut self, position: usize) {
        self.reached.remove(&self.queue.ids()[position..]);
        self.queue.restart();
    }

    /// After `restart`: takes some of the states from `position` on out of the list of reached ones.
    pub(crate) fn retain_from(&mut self, position: usize, keep: impl FnMut(&u32) -> bool) {
        self.queue.retain_from(position, keep);
    }

    pub(crate) fn into_reached(self) -> Vec<u32> {
        self.queue.into_ids()
    }

    /// Records the parent and the label of the state that is about to be pushed.
    #[inline(always)]
    fn record_move(&mut self, label: Label) {
        let position = self.queue.length();
        if label != Label::NONE {
            self.labels.set(position as u32, label);
        }
        if self.parents.len() < position {
            self.parents.resize(position, 0);
        }
        self.parents.push((self.queue.popped() - 1) as u8);
    }

    /// The position of a reached state. Most queries are about a state near the end of the queue,
    /// so it scans from the end, until scanning has taken as long as indexing would.
    #[inline]
    fn position(&mut self, id: u32) -> usize {
        let unindexed = &self.queue.ids()[self.indexed..];
        if self.scanned >= unindexed.len() {
            for (position, &id) in (self.indexed as u32 + 1..).zip(unindexed) {
                *self.positions.get_mut(id) = position;
            }
            (self.indexed, self.scanned) = (self.queue.length(), 0);
        }
        (*self.positions.get(id) as usize).checked_sub(1).unwrap_or_else(|| {
            let ids = self.queue.ids();
            let position = ids.iter().rposition(|&other| other == id).expect("it is reached");
            self.scanned += ids.len() - position;
            position
        })
    }

    /// The move into a state, and the state before. A position is passed along where it is known.
    #[inline]
    fn step_back(
        &mut self,
        id: u32,
        position: Option<usize>,
    ) -> (Label, Option<(u32, Option<usize>)>) {
        if let Some(direction) = self.reached.direction(id) {
            let parent = id.wrapping_sub(offset(direction, self.grid_width) as u32);
            return (Label::new(direction), Some((parent, None)));
        }
        let position = position.unwrap_or_else(|| self.position(id));
        let parent = (position >= self.starts).then(|| self.parent(position));
        (
            self.labels.get(position as u32),
            parent.map(|parent| (self.queue.ids()[parent], Some(parent))),
        )
    }

    #[inline]
    fn parent(&self, position: usize) -> usize {
        let is_passed = |&start: &u32| start as usize <= position;
        let high = match self.block_starts.get(position / 256) {
            Some(start) if is_passed(start) => position / 256,
            _ => self.block_starts.partition_point(is_passed) - 1,
        };
        256 * high + self.parents[position] as usize
    }
}

impl Frontier for Bfs {
    type Cost = u64;

    #[inline]
    fn new(size: usize) -> Self {
        Bfs {
            reached: Reached::new(size),
            queue: Layers::new(size),
            starts: 0,
            grid_width: 0,
            parents: Vec::with_capacity(64),
            block_starts: Vec::new(),
            labels: Labels::new(0),
            keeps_paths: true,
            positions: Table::new(size, 0),
            indexed: 0,
            scanned: 0,
        }
    }

    #[inline(always)]
    fn relax(&mut self, id: u32, _: u64, label: Label) {
        if self.reached.insert(id) {
            if self.keeps_paths {
                self.record_move(label);
            }
            self.queue.push(id);
        }
    }

    #[inline]
    fn current(&self) -> u64 {
        self.queue.current()
    }

    #[inline]
    fn upcoming(&self, skipped: usize) -> Option<u32> {
        self.queue.ids().get(self.queue.popped() + skipped).copied()
    }
}

impl TakesSteps for Bfs {
    /// No branch depends on a step, because a processor cannot predict walls.
    #[inline(always)]
    fn relax_grid_steps<const N: usize>(
        &mut self,
        (cells, width): (usize, usize),
        step: impl Fn(usize) -> Option<(usize, bool)>,
    ) {
        let Some(reached) = self.reached.bytes_mut().get_mut(..cells) else {
            return relax_each::<N>(self, step);
        };
        self.queue.push_some::<N>(
            #[inline(always)]
            |direction| {
                let (id, is_open) = step(direction)?;
                let is_new = is_open & (reached[id] == UNREACHED);
                reached[id] -= (UNREACHED - direction as u8) * u8::from(is_new);
                Some((id as u32, is_new))
            },
        );
        self.grid_width = width;
    }
}

impl Schedule for Bfs {
    #[inline]
    fn start(&mut self, id: u32, _: u64) {
        if self.reached.insert(id) {
            self.queue.push(id);
            self.starts += 1;
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let id = self.queue.pop()?;
        if self.queue.popped() % 256 == 1 {
            self.block_starts.push(self.queue.length() as u32);
        }
        Some(id)
    }
}

impl Kind for Bfs {
    fn popped(&self) -> Vec<u32> {
        self.queue.ids()[..self.queue.popped()].to_vec()
    }

    fn popped_in_order(&mut self) -> Vec<u32> {
        self.popped()
    }

    #[inline]
    fn is_final(&self, id: u32) -> bool {
        self.reached.contains(id)
    }

    #[inline]
    fn cost(&mut self, id: u32) -> Option<u64> {
        let position = self.reached.contains(id).then(|| self.position(id))?;
        Some(self.queue.depth(position))
    }

    fn ancestors(&mut self, id: u32) -> impl Iterator<Item = (u32, Label)> {
        let mut next = Some((id, None));
        std::iter::from_fn(move || {
            let ((id, position), label);
            (id, position) = next?;
            (label, next) = self.step_back(id, position);
            Some((id, label))
        })
    }

    fn forget_paths(&mut self) {
        self.keeps_paths = false;
    }
}

impl Additive for Bfs {
    const IS_UNWEIGHTED: bool = true;

    #[inline]
    fn reached(&self) -> &[u32] {
        self.queue.ids()
    }
}
