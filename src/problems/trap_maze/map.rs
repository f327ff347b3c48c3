//! The maze as a fixed graph, with a node for each plain room and two for each trap.
//!
//! Trap `i` is node `2i` when it is off and `2i + 1` when it is on; these nodes are the *ports*.
//! An arc into a port switches the trap to that state, so it is open only while the trap is in
//! the other state. That is all that a walk has to remember.

use super::Maze;

/// Roads are filed a batch at a time, one step after another, so that cache misses overlap.
const BATCH: usize = 256;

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

/// Each room's node; for a trap, the node in which it is off.
///
/// Rooms are numbered along the roads, so that a corridor lies in one run of memory. Every leg
/// through it is then several times quicker.
pub fn number_rooms(maze: &Maze) -> Vec<u32> {
    // Until a room is numbered, this holds the complement of a room that it leads to.
    let mut nodes = vec![!0; maze.rooms as usize + 1];
    for &[from, to, _] in &maze.roads {
        nodes[from as usize] = !to;
    }
    let mut count = 0;
    for &trap in &maze.traps {
        nodes[trap as usize] = count;
        count += 2;
    }
    for mut room in 0..=maze.rooms {
        while !nodes[room as usize] <= maze.rooms {
            room = !std::mem::replace(&mut nodes[room as usize], count);
            count += 1;
        }
    }
    nodes
}

impl Map {
    pub fn new(maze: &Maze, nodes: &[u32], backwards: bool) -> Map {
        let ports = 2 * maze.traps.len() as u32;
        let on = |node: u32| node + (node < ports) as u32;
        let batches = || {
            maze.roads.chunks(BATCH).map(|roads| {
                let mut batch = Vec::with_capacity(4 * BATCH);
                for &[p, q, time] in roads {
                    let (p, q) = (nodes[p as usize], nodes[q as usize]);
                    let mut add =
                        |a, b| batch.push(if backwards { [b, a, time] } else { [a, b, time] });
                    // With neither end on, or both, the road runs from p to q; with one, from q to p.
                    add(p, on(q));
                    if p < ports {
                        add(q, p);
                    }
                    if q < ports {
                        add(q + 1, on(p));
                    }
                    if p.max(q) < ports {
                        add(p + 1, q);
                    }
                }
                batch
            })
        };
        let mut first = vec![0; nodes.len() + ports as usize + 1];
        batches().flatten().for_each(|[from, ..]| first[from as usize] += 1);
        (1..first.len()).for_each(|node| first[node] += first[node - 1]);
        let mut arcs = vec![(0, 0); first[first.len() - 1] as usize];
        for mut batch in batches() {
            for [from, ..] in &mut batch {
                first[*from as usize] -= 1;
                *from = first[*from as usize];
            }
            batch.into_iter().for_each(|[place, to, time]| arcs[place as usize] = (to, time));
        }
        let [start, exit] = [maze.start, maze.end].map(|room| on(nodes[room as usize]));
        Map { first, arcs, ports, start, exit }
    }

    pub fn size(&self) -> u32 {
        self.first.len() as u32 - 1
    }

    pub fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }
}
