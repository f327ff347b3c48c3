//! The maze as a fixed graph, with a node for each plain room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on; these nodes are the *ports*.
//! An edge into a port switches the trap to that state, so it is open only while the trap is in
//! the other state. That is all that a walk has to remember.

use super::Maze;
use std::collections::BTreeSet;

pub struct Nodes<'a> {
    maze: &'a Maze,
    /// The rooms that anything mentions, in order, if most rooms are not among them.
    used: Option<Vec<u32>>,
    /// For each place, which trap it is.
    traps: Vec<Option<u8>>,
}

impl<'a> Nodes<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let ends = maze.roads.iter().flat_map(|&[from, to, _]| [from, to]);
        let mentioned = ends.chain([maze.start, maze.end]).chain(maze.traps.iter().copied());
        let is_sparse = maze.rooms as usize > 8 * maze.roads.len();
        let used = is_sparse.then(|| Vec::from_iter(BTreeSet::from_iter(mentioned)));
        let places = used.as_ref().map_or(maze.rooms as usize + 1, Vec::len);
        let mut nodes = Nodes { maze, used, traps: vec![None; places] };
        for (trap, &room) in (0..).zip(&maze.traps) {
            let place = nodes.place(room);
            nodes.traps[place] = Some(trap);
        }
        nodes
    }

    pub fn ports(&self) -> usize {
        2 * self.maze.traps.len()
    }

    pub fn count(&self) -> usize {
        self.ports() + self.traps.len()
    }

    fn place(&self, room: u32) -> usize {
        self.used.as_ref().map_or(room as usize, |used| used.partition_point(|&other| other < room))
    }

    fn is_trap(&self, room: u32) -> bool {
        self.traps[self.place(room)].is_some()
    }

    /// The node of a room before it is first entered, and after.
    #[inline(always)]
    pub fn of(&self, room: u32) -> (usize, usize) {
        let place = self.place(room);
        match self.traps[place].map(usize::from) {
            Some(trap) => (2 * trap, 2 * trap + 1),
            None => (self.ports() + place, self.ports() + place),
        }
    }

    pub fn room(&self, node: usize) -> u32 {
        match node.checked_sub(self.ports()) {
            None => self.maze.traps[node / 2],
            Some(place) => self.used.as_ref().map_or(place as u32, |used| used[place]),
        }
    }

    /// Every edge, as `(from, to, time)`. A road from p to q runs that way with neither end on, or
    /// both; with one end on, it runs from q to p.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, u32)> + '_ {
        let ports = self.ports();
        // A road between two traps makes three more edges, so only one that is quicker does.
        let mut quickest = vec![u32::MAX; ports * ports];
        let roads = self.maze.roads.iter();
        let turnable = roads.clone().filter(|&&[p, q, _]| self.is_trap(p) || self.is_trap(q));
        let with_a_trap_on = turnable.flat_map(move |&[p, q, time]| {
            let ((p_off, p_on), (q_off, q_on)) = (self.of(p), self.of(q));
            let edges = match (p_off < ports, q_off < ports) {
                (true, false) => [Some((q_off, p_off)), None, None],
                (false, _) => [Some((q_on, p_on)), None, None],
                (true, true) if time < quickest[p_off * ports + q_off] => {
                    quickest[p_off * ports + q_off] = time;
                    [(q_off, p_off), (q_on, p_on), (p_on, q_off)].map(Some)
                }
                (true, true) => [None; 3],
            };
            edges.into_iter().flatten().map(move |(from, to)| (from, to, time))
        });
        roads.map(|&[p, q, time]| (self.of(p).0, self.of(q).1, time)).chain(with_a_trap_on)
    }
}
