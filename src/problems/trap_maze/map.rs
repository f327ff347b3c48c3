//! The nodes from which the end is reachable, and their edges with reduced costs.
//!
//! The *potential* of a node is its distance to the end, if every edge were always open. It is a
//! lower bound on the true distance. The *reduced cost* of an edge is
//! `time + potential[to] - potential[from]`, which is never negative.

use super::nodes::Nodes;
use super::Maze;
use crate::{dijkstra, Graph};

/// Marks an edge that stores its time, because its reduced cost does not fit in 31 bits.
const STORES_TIME: u32 = 1 << 31;

/// Trap nodes keep their numbers from `Nodes`. The other nodes are numbered in order of potential,
/// so that neighbours are close together in memory.
pub struct Map {
    /// An edge stores its reduced cost, or its time plus `STORES_TIME`.
    graph: Graph<u32>,
    /// The number of trap nodes.
    pub trap_nodes: usize,
    pub start: usize,
    pub end: usize,
    /// For each node, a lower bound on its distance to the end.
    pub potential: Vec<u64>,
    /// For each node, its room.
    pub rooms: Vec<u32>,
}

impl Map {
    /// `None` if the end is unreachable even with every edge open.
    pub fn new(maze: &Maze) -> Option<Map> {
        const DEAD_END: u32 = u32::MAX;
        let nodes = Nodes::new(maze);
        let (trap_nodes, (_, start), (_, end)) =
            (nodes.trap_nodes(), nodes.of(maze.start), nodes.of(maze.end));

        // Each node's number and potential. They are together, so that an edge has fewer cache misses.
        let mut found = vec![(DEAD_END, 0); nodes.count()];
        let mut potential = vec![0; trap_nodes];
        let mut rooms: Vec<u32> = (0..trap_nodes).map(|node| nodes.room(node)).collect();
        let reversed =
            Graph::directed(nodes.count(), nodes.edges().map(|(from, to, time)| (to, from, time)));
        for (node, time) in dijkstra(reversed.vertices(), [end], reversed.moves()) {
            if node < trap_nodes {
                (found[node], potential[node]) = ((node as u32, time), time);
            } else {
                found[node] = (rooms.len() as u32, time);
                potential.push(time);
                rooms.push(nodes.room(node));
            }
        }

        let (start, end) = (found[start].0, found[end].0);
        if start == DEAD_END {
            return None;
        }
        // An edge into a node that can reach the end also begins at such a node.
        let mut edges = Vec::new();
        for (node, &(to, after)) in found.iter().enumerate().filter(|(_, to)| to.0 != DEAD_END) {
            edges.extend(reversed.neighbours(node).map(|(from, time)| {
                let (from, before) = found[from];
                let reduced_cost = time as u64 + after - before;
                let fits = reduced_cost < STORES_TIME.into();
                (from, to, if fits { reduced_cost as u32 } else { STORES_TIME + time })
            }));
        }
        drop((reversed, found));
        let edges = edges.into_iter().map(|(from, to, cost)| (from as usize, to as usize, cost));
        let (graph, start, end) =
            (Graph::directed(rooms.len(), edges), start as usize, end as usize);
        Some(Map { graph, trap_nodes, start, end, potential, rooms })
    }

    /// The target and the reduced cost of each edge out of `from`.
    #[inline(always)]
    pub fn edges(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.graph.neighbours(from).map(move |(to, stored)| match stored.checked_sub(STORES_TIME) {
            None => (to, stored.into()),
            Some(time) => (to, time as u64 + self.potential[to] - self.potential[from]),
        })
    }
}
