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

        let mut numbers = vec![DEAD_END; nodes.count()];
        let mut potential = vec![0; trap_nodes];
        let mut rooms: Vec<u32> = (0..trap_nodes).map(|node| nodes.room(node)).collect();
        let reversed =
            Graph::directed(nodes.count(), nodes.edges().map(|(from, to, time)| (to, from, time)));
        let search = dijkstra(reversed.vertices(), [end], |node, go| {
            for (from, time) in reversed.neighbours(node) {
                go.to(from, time.into());
            }
        });
        for (node, time) in search {
            if node < trap_nodes {
                (numbers[node], potential[node]) = (node as u32, time);
            } else {
                numbers[node] = rooms.len() as u32;
                potential.push(time);
                rooms.push(nodes.room(node));
            }
        }
        drop(reversed);

        let number = |node: usize| (numbers[node] != DEAD_END).then_some(numbers[node] as usize);
        let (start, end) = (number(start)?, number(end)?);
        let edges = nodes.edges().filter_map(|(from, to, time)| {
            let (from, to) = (number(from)?, number(to)?);
            let reduced_cost = time as u64 + potential[to] - potential[from];
            let fits = reduced_cost < STORES_TIME.into();
            Some((from, to, if fits { reduced_cost as u32 } else { STORES_TIME + time }))
        });
        let graph = Graph::directed(rooms.len(), edges);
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
