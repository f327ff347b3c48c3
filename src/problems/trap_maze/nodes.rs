//! The maze as a fixed graph, with one node for each ordinary room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on. These are the *trap nodes*. An
//! edge into a trap node switches the trap to that state, so the edge is open only while the trap
//! is in the other state. No other edge depends on the trap mask.

use super::Maze;
use std::collections::BTreeSet;

pub struct Nodes<'a> {
    maze: &'a Maze,
    /// Coordinate compression, if there are far more rooms than roads: the sorted rooms that appear
    /// in the input.
    used: Option<Vec<u32>>,
    /// For each room index, the number of its trap, if it is one.
    traps: Vec<Option<u8>>,
}

impl<'a> Nodes<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let ends = maze.roads.iter().flat_map(|&[from, to, _]| [from, to]);
        let mentioned = ends.chain([maze.start, maze.end]).chain(maze.traps.iter().copied());
        let is_sparse = maze.rooms as usize > 8 * maze.roads.len();
        let used = is_sparse.then(|| Vec::from_iter(BTreeSet::from_iter(mentioned)));
        let indices = used.as_ref().map_or(maze.rooms as usize + 1, Vec::len);
        let mut nodes = Nodes { maze, used, traps: vec![None; indices] };
        for (trap, &room) in (0..).zip(&maze.traps) {
            let index = nodes.index(room);
            nodes.traps[index] = Some(trap);
        }
        nodes
    }

    pub fn trap_nodes(&self) -> usize {
        2 * self.maze.traps.len()
    }

    pub fn count(&self) -> usize {
        self.trap_nodes() + self.traps.len()
    }

    fn index(&self, room: u32) -> usize {
        self.used.as_ref().map_or(room as usize, |used| used.partition_point(|&other| other < room))
    }

    fn is_trap(&self, room: u32) -> bool {
        self.traps[self.index(room)].is_some()
    }

    /// The nodes of a room, as `(off, on)`. They are equal for an ordinary room.
    #[inline(always)]
    pub fn of(&self, room: u32) -> (usize, usize) {
        let index = self.index(room);
        match self.traps[index].map(usize::from) {
            Some(trap) => (2 * trap, 2 * trap + 1),
            None => (self.trap_nodes() + index, self.trap_nodes() + index),
        }
    }

    pub fn room(&self, node: usize) -> u32 {
        match node.checked_sub(self.trap_nodes()) {
            None => self.maze.traps[node / 2],
            Some(index) => self.used.as_ref().map_or(index as u32, |used| used[index]),
        }
    }

    /// Every edge, as `(from, to, time)`. A road from p to q is reversed when exactly one of p and
    /// q is a trap that is on.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, u32)> + '_ {
        let trap_nodes = self.trap_nodes();
        // A road between two traps adds three more edges. They are skipped unless it is the
        // shortest road so far from p to q.
        let mut shortest = vec![u32::MAX; trap_nodes * trap_nodes];
        let roads = self.maze.roads.iter();
        let reversible = roads.clone().filter(|&&[p, q, _]| self.is_trap(p) || self.is_trap(q));
        let with_a_trap_on = reversible.flat_map(move |&[p, q, time]| {
            let ((p_off, p_on), (q_off, q_on)) = (self.of(p), self.of(q));
            let edges = match (p_off < trap_nodes, q_off < trap_nodes) {
                (true, false) => [Some((q_off, p_off)), None, None],
                (false, _) => [Some((q_on, p_on)), None, None],
                (true, true) if time < shortest[p_off * trap_nodes + q_off] => {
                    shortest[p_off * trap_nodes + q_off] = time;
                    [(q_off, p_off), (q_on, p_on), (p_on, q_off)].map(Some)
                }
                (true, true) => [None; 3],
            };
            edges.into_iter().flatten().map(move |(from, to)| (from, to, time))
        });
        roads.map(|&[p, q, time]| (self.of(p).0, self.of(q).1, time)).chain(with_a_trap_on)
    }
}
