//! The part of the graph from which the exit can be reached, and how far it is from each node.

use super::nodes::Nodes;
use super::Maze;
use crate::{dijkstra, Graph};

const LONG: u32 = 1 << 31;

/// Ports keep their numbers. The other nodes are numbered by their time to the exit, so that
/// neighbours lie near each other in memory.
pub struct Map {
    /// An edge holds its delay, or if that is too large, its time plus `LONG`.
    graph: Graph<u32>,
    pub ports: usize,
    pub start: usize,
    pub exit: usize,
    /// The time from each node to the exit, if every trap were always as one would like.
    pub ahead: Vec<u64>,
    pub rooms: Vec<u32>,
}

impl Map {
    /// `None` if there is no way out even then.
    pub fn new(maze: &Maze) -> Option<Map> {
        const DEAD_END: u32 = u32::MAX;
        let nodes = Nodes::new(maze);
        let (ports, (_, start), (_, exit)) =
            (nodes.ports(), nodes.of(maze.start), nodes.of(maze.end));

        let mut numbers = vec![DEAD_END; nodes.count()];
        let mut ahead = vec![0; ports];
        let mut rooms: Vec<u32> = (0..ports).map(|port| nodes.room(port)).collect();
        let back =
            Graph::directed(nodes.count(), nodes.edges().map(|(from, to, time)| (to, from, time)));
        let search = dijkstra(back.vertices(), [exit], |node, go| {
            for (from, time) in back.neighbours(node) {
                go.to(from, time.into());
            }
        });
        for (node, time) in search {
            if node < ports {
                (numbers[node], ahead[node]) = (node as u32, time);
            } else {
                numbers[node] = rooms.len() as u32;
                ahead.push(time);
                rooms.push(nodes.room(node));
            }
        }
        drop(back);

        let number = |node: usize| (numbers[node] != DEAD_END).then_some(numbers[node] as usize);
        let (start, exit) = (number(start)?, number(exit)?);
        let live = nodes.edges().filter_map(|(from, to, time)| {
            let (from, to) = (number(from)?, number(to)?);
            let delay = time as u64 + ahead[to] - ahead[from];
            Some((from, to, if delay < LONG.into() { delay as u32 } else { LONG + time }))
        });
        Some(Map { graph: Graph::directed(rooms.len(), live), ports, start, exit, ahead, rooms })
    }

    /// The other end of each edge, and its *delay*: the time that it loses against `ahead`.
    #[inline(always)]
    pub fn edges(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.graph.neighbours(from).map(move |(to, held)| match held.checked_sub(LONG) {
            None => (to, held.into()),
            Some(time) => (to, time as u64 + self.ahead[to] - self.ahead[from]),
        })
    }
}
