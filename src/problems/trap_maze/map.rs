//! The maze as a fixed graph, with a node for each plain room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on; these nodes are the *ports*.
//! An arc into a port switches the trap to that state, so it is open only while the trap is in
//! the other state. That is all that a walk has to remember.

use super::maze::Maze;

/// Where an arc leads, and its time.
pub type Arc = (u32, u32);

pub struct Map {
    /// Node `n` has the arcs from `first[n]` up to `first[n + 1]`.
    first: Vec<u32>,
    arcs: Vec<Arc>,
    pub ports: u32,
    pub start: u32,
    pub exit: u32,
}

impl Map {
    pub fn new(maze: &Maze, backwards: bool) -> Map {
        let ports = 2 * maze.traps.len() as u32;
        let mut on_port = vec![0u8; maze.rooms as usize + 1];
        for (trap, &room) in maze.traps.iter().enumerate() {
            on_port[room as usize] = 2 * trap as u8 + 1;
        }
        // A room's node when it is off, and after it is entered in that state.
        let nodes = |room: u32| match on_port[room as usize] as u32 {
            0 => (ports + room, ports + room),
            on => (on - 1, on),
        };
        let for_each_arc = |add: &mut dyn FnMut(usize, Arc)| {
            for &[p, q, time] in &maze.roads {
                let ((p_off, p_on), (q_off, q_on)) = (nodes(p), nodes(q));
                let (p_trap, q_trap) = (p_off != p_on, q_off != q_on);
                // With no end on, or both, the road runs from p to q; with one, from q to p.
                for (exists, from, to) in [
                    (true, p_off, q_on),
                    (p_trap && q_trap, p_on, q_off),
                    (p_trap, q_off, p_off),
                    (q_trap, q_on, p_on),
                ] {
                    let (from, to) = if backwards { (to, from) } else { (from, to) };
                    if exists {
                        add(from as usize, (to, time));
                    }
                }
            }
        };
        let mut first = vec![0; (ports + maze.rooms + 2) as usize];
        for_each_arc(&mut |from, _| first[from] += 1);
        let mut total = 0;
        for count in &mut first {
            total += *count;
            *count = total;
        }
        let mut arcs = vec![(0, 0); total as usize];
        for_each_arc(&mut |from, arc| {
            first[from] -= 1;
            arcs[first[from] as usize] = arc;
        });
        Map { first, arcs, ports, start: nodes(maze.start).1, exit: nodes(maze.end).1 }
    }

    pub fn size(&self) -> u32 {
        self.first.len() as u32 - 1
    }

    #[inline]
    pub fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }
}
