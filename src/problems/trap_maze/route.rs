//! The moves of a shortest path. There can be billions, so each distinct shortcut is stored once.

use super::map::Map;
use super::shortcuts::{explore, shortest_path};
use super::Maze;
use itertools::Itertools;
use std::collections::HashMap;

/// A shortest path from the start room to the end room.
#[derive(Clone, Debug)]
pub struct Route {
    time: u64,
    /// The start, each trap node on the path, and the end. A shortcut joins each to the next.
    waypoints: Vec<usize>,
    shortcuts: HashMap<(usize, usize), Vec<Move>>,
}

/// One road of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The room where the move starts.
    pub from: u32,
    /// The room where the move ends.
    pub to: u32,
    /// The time that this road takes.
    pub time: u32,
    /// Whether the road is reversed: in the input, it goes from `to` to `from`.
    pub reversed: bool,
    /// If `to` is a trap, whether it is on after this move.
    pub trap_on: Option<bool>,
}

impl Maze {
    /// A shortest path, or `None` if the end room is unreachable.
    ///
    /// # Complexity
    /// With `t` traps: O(t) runs of Dijkstra on the rooms, and at most two on `t × 2^t` states with
    /// `t` moves each.
    #[doc(alias = "shortest path")]
    pub fn solve(&self) -> Option<Route> {
        let map = Map::new(self)?;
        let (time, waypoints) = shortest_path(&map)?;
        let mut shortcuts = HashMap::new();
        let distinct = waypoints.iter().copied().tuple_windows().unique();
        for (source, targets) in distinct.into_group_map() {
            let mut search = explore(&map, source);
            for target in targets {
                let path = search.path_to(target)?.into_iter().tuple_windows();
                shortcuts.insert(
                    (source, target),
                    path.map(|(from, to)| shortest_move(&map, from, to)).collect(),
                );
            }
        }
        Some(Route { time, waypoints, shortcuts })
    }
}

/// The move along the shortest edge between two nodes.
fn shortest_move(map: &Map, from: usize, to: usize) -> Move {
    let costs = map.edges(from).filter(|&(next, _)| next == to).map(|(_, cost)| cost);
    let time = (costs.min().expect("a path follows edges") + map.potential[from]
        - map.potential[to]) as u32;
    let is_on = |node: usize| (node < map.trap_nodes).then_some(node % 2 == 1);
    // A trap that is off after the move was on during it.
    let reversed = (is_on(from) == Some(true)) != (is_on(to) == Some(false));
    Move { from: map.rooms[from], to: map.rooms[to], time, reversed, trap_on: is_on(to) }
}

impl Route {
    /// The time of the whole route. O(1).
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The number of moves. Linear in the number of traps entered.
    pub fn move_count(&self) -> u64 {
        self.shortcuts().map(|shortcut| shortcut.len() as u64).sum()
    }

    /// The moves in order. O(1) each, from either end.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.shortcuts().flatten().copied()
    }

    fn shortcuts(&self) -> impl DoubleEndedIterator<Item = &Vec<Move>> {
        self.waypoints.windows(2).map(|shortcut| &self.shortcuts[&(shortcut[0], shortcut[1])])
    }
}
