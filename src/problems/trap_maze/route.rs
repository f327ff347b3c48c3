//! The moves behind an answer. A route can have billions, so each distinct leg is stored once.

use super::escape::{Guided, EXIT};
use super::map::{number_rooms, Arc, Map};
use super::Maze;
use std::collections::{BTreeMap, BTreeSet};

/// A fastest way out of a maze.
#[derive(Clone, Debug)]
pub struct Route {
    time: u64,
    ports: u32,
    /// The room of each node.
    rooms: Vec<u32>,
    /// The nodes that the legs join, in the order walked.
    joints: Vec<u32>,
    /// For each pair of joints, the nodes between them, both included, and the time into each.
    legs: BTreeMap<(u32, u32), Vec<Arc>>,
}

/// One road of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The room left.
    pub from: u32,
    /// The room entered.
    pub to: u32,
    /// The time that this road takes.
    pub time: u32,
    /// Whether the road was built from `to` to `from`.
    pub reversed: bool,
    /// If `to` is a trap, whether it is on after this move.
    pub trap_on: Option<bool>,
}

impl Maze {
    /// A fastest route, or `None` if there is no way out.
    ///
    /// # Complexity
    /// With `t` traps: O(t) searches of the map, and one of `t × 2^t` states with `t` moves each.
    pub fn solve(&self) -> Option<Route> {
        let mut guided = Guided::new(self)?;
        let time = guided.least_time()?;
        let states = guided.tour().path_to((0, EXIT))?;
        let joints: Vec<u32> = states.into_iter().map(|state| guided.node(state)).collect();
        let mut targets = BTreeMap::<u32, BTreeSet<u32>>::new();
        for leg in joints.windows(2) {
            targets.entry(leg[0]).or_default().insert(leg[1]);
        }
        let mut legs = BTreeMap::new();
        for (source, targets) in targets {
            let mut search = guided.explore(source);
            for target in targets {
                legs.insert((source, target), timed(&guided.map, &search.path_to(target)?));
            }
        }
        let mut rooms = vec![0; guided.map.size() as usize];
        (0..).zip(number_rooms(self)).for_each(|(room, node)| rooms[node as usize] = room);
        Some(Route { time, ports: guided.map.ports, rooms, joints, legs })
    }
}

/// Pairs each node of a path with the quickest arc into it from the one before.
fn timed(map: &Map, path: &[u32]) -> Vec<Arc> {
    let quickest = |pair: &[u32]| {
        let arcs = map.arcs(pair[0]).iter().filter(|&&(to, _)| to == pair[1]);
        *arcs.min().expect("a path follows arcs")
    };
    [(path[0], 0)].into_iter().chain(path.windows(2).map(quickest)).collect()
}

impl Route {
    /// The time of the whole route. O(1).
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The number of moves. Linear in the number of traps entered.
    pub fn move_count(&self) -> u64 {
        self.legs().map(|leg| leg.len() as u64 - 1).sum()
    }

    /// The moves in order. O(1) each, from either end.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.legs().flat_map(|leg| leg.windows(2)).map(|pair| {
            let ((from, left_on), (to, trap_on)) = (self.room(pair[0].0), self.room(pair[1].0));
            // A trap that is off after the move was on during it.
            let reversed = (left_on == Some(true)) != (trap_on == Some(false));
            Move { from, to, time: pair[1].1, reversed, trap_on }
        })
    }

    fn legs(&self) -> impl DoubleEndedIterator<Item = &Vec<Arc>> {
        self.joints.windows(2).map(|leg| &self.legs[&(leg[0], leg[1])])
    }

    /// A node's room, and for a trap, whether it is on.
    fn room(&self, node: u32) -> (u32, Option<bool>) {
        if node < self.ports {
            (self.rooms[node as usize & !1], Some(node % 2 == 1))
        } else {
            (self.rooms[node as usize], None)
        }
    }
}
