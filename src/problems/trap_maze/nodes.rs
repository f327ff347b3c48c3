//! The maze as a fixed graph, with a node for each plain room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on; these nodes are the *ports*.
//! An edge into a port switches the trap to that state, so it is open only while the trap is in
//! the other state. That is all that a walk has to remember.

use super::{Maze, Road};
use itertools::Itertools;

pub struct Nodes<'a> {
    maze: &'a Maze,
    /// The rooms that anything mentions, in order, if most rooms are not among them.
    used: Option<Vec<u32>>,
}

impl<'a> Nodes<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let ends = maze.roads.iter().flat_map(|&[from, to, _]| [from, to]);
        let mentioned = ends.chain([maze.start, maze.end]);
        let is_sparse = maze.rooms as usize > 8 * maze.roads.len();
        Nodes { maze, used: is_sparse.then(|| mentioned.sorted_unstable().dedup().collect()) }
    }

    pub fn ports(&self) -> usize {
        2 * self.maze.traps.len()
    }

    pub fn count(&self) -> usize {
        self.ports() + self.used.as_ref().map_or(self.maze.rooms as usize + 1, Vec::len)
    }

    /// The node of a room before it is first entered, and after.
    pub fn of(&self, room: u32) -> (usize, usize) {
        if let Some(trap) = self.maze.traps.iter().position(|&trap| trap == room) {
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

    /// Every edge, as `(from, to, time)`.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, u32)> + '_ {
        let ports = self.ports();
        // A road between two traps makes four edges, so those that are no quicker are left out.
        let mut quickest = vec![u32::MAX; ports * ports];
        self.maze.roads.iter().flat_map(move |&[p, q, time]: &Road| {
            let ((p_off, p_on), (q_off, q_on)) = (self.of(p), self.of(q));
            let (p_is_trap, q_is_trap) = (p_off < ports, q_off < ports);
            let mut is_useful = true;
            if p_is_trap && q_is_trap {
                let known = &mut quickest[p_off * ports + q_off];
                is_useful = time < *known;
                *known = time.min(*known);
            }
            // With neither end on, or both, the road runs from p to q; with one, from q to p.
            let ways = [
                (p_off, q_on, true),
                (q_off, p_off, p_is_trap),
                (q_on, p_on, q_is_trap),
                (p_on, q_off, p_is_trap && q_is_trap),
            ];
            ways.into_iter()
                .filter(move |way| way.2 && is_useful)
                .map(move |way| (way.0, way.1, time))
        })
    }
}
