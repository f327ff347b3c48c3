//! The maze as a fixed graph, with a node for each plain room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on; these nodes are the *ports*.
//! An edge into a port switches the trap to that state, so it is open only while the trap is in
//! the other state. That is all that a walk has to remember.

use super::{Maze, MAX_TRAPS};
use itertools::Itertools;

pub struct Nodes<'a> {
    maze: &'a Maze,
    /// Padded with room 0, so that one look takes them all in at once.
    traps: [u32; MAX_TRAPS as usize],
    /// The rooms that anything mentions, in order, if most rooms are not among them.
    used: Option<Vec<u32>>,
}

impl<'a> Nodes<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let ends = maze.roads.iter().flat_map(|&[from, to, _]| [from, to]);
        let mentioned = ends.chain([maze.start, maze.end]);
        let is_sparse = maze.rooms as usize > 8 * maze.roads.len();
        let traps = std::array::from_fn(|trap| *maze.traps.get(trap).unwrap_or(&0));
        Nodes {
            maze,
            traps,
            used: is_sparse.then(|| mentioned.sorted_unstable().dedup().collect()),
        }
    }

    pub fn ports(&self) -> usize {
        2 * self.maze.traps.len()
    }

    pub fn count(&self) -> usize {
        self.ports() + self.used.as_ref().map_or(self.maze.rooms as usize + 1, Vec::len)
    }

    #[inline]
    fn is_trap(&self, room: u32) -> bool {
        self.traps.iter().fold(false, |found, &trap| found | (trap == room))
    }

    /// The node of a room before it is first entered, and after.
    #[inline]
    pub fn of(&self, room: u32) -> (usize, usize) {
        if self.is_trap(room) {
            let trap = self.traps.iter().take_while(|&&trap| trap != room).count();
            return (2 * trap, 2 * trap + 1);
        }
        let place = |used: &Vec<u32>| used.partition_point(|&other| other < room);
        let node = self.ports() + self.used.as_ref().map_or(room as usize, place);
        (node, node)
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
