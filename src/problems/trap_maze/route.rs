//! The moves behind an answer. A route can have billions, so each distinct leg is stored once.

use super::escape::{explore, fastest};
use super::map::Map;
use super::Maze;
use itertools::Itertools;
use std::collections::HashMap;

/// A fastest way out of a maze.
#[derive(Clone, Debug)]
pub struct Route {
    time: u64,
    /// The nodes that the legs join, in the order walked.
    joints: Vec<usize>,
    legs: HashMap<(usize, usize), Vec<Move>>,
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
        let map = Map::new(self)?;
        let (time, joints) = fastest(&map)?;
        let mut legs = HashMap::new();
        let distinct = joints.iter().copied().tuple_windows().unique();
        for (source, targets) in distinct.into_group_map() {
            let mut search = explore(&map, source);
            for target in targets {
                let path = search.path_to(target)?.into_iter().tuple_windows();
                legs.insert(
                    (source, target),
                    path.map(|(from, to)| quickest(&map, from, to)).collect(),
                );
            }
        }
        Some(Route { time, joints, legs })
    }
}

/// The quickest move from one node to the next.
fn quickest(map: &Map, from: usize, to: usize) -> Move {
    let delays = map.edges(from).filter(|&(next, _)| next == to).map(|(_, delay)| delay);
    let time =
        (delays.min().expect("a path follows edges") + map.ahead[from] - map.ahead[to]) as u32;
    let is_on = |node: usize| (node < map.ports).then_some(node % 2 == 1);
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
        self.legs().map(|leg| leg.len() as u64).sum()
    }

    /// The moves in order. O(1) each, from either end.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.legs().flatten().copied()
    }

    fn legs(&self) -> impl DoubleEndedIterator<Item = &Vec<Move>> {
        self.joints.windows(2).map(|leg| &self.legs[&(leg[0], leg[1])])
    }
}
