//! Dijkstra on (trap mask, node), with the plain rooms contracted into legs from port to port.
//!
//! Costs here are *delays*: the time lost against a walk on which every trap is in the state it
//! would like. They rank routes as times do, but draw every search towards the exit, so a leg
//! is first sought among a few rooms, and among more only if the answer could depend on it.

use super::map::Map;
use super::maze::Maze;
use crate::search::{dijkstra, Cheapest, Go, Search};
use std::cell::Cell;
use std::ops::Range;

/// How many nodes a search for legs may settle, in each attempt.
const BUDGETS: [usize; 3] = [1 << 12, 1 << 16, usize::MAX];

pub struct Guided {
    pub map: Map,
    /// A lower bound on the time from each node to the exit.
    ahead: Vec<u64>,
}

/// The legs out of one node.
#[derive(Clone)]
struct Legs {
    /// To each port, and last to the exit.
    delays: Vec<Option<u64>>,
    /// A leg that was not found has at least this delay. `u64::MAX` if none that matters is missing.
    radius: u64,
}

type Rooms = Range<u32>;

impl Guided {
    /// `None` if there is no way out even with every trap as one would like.
    pub fn new(maze: &Maze) -> Option<Guided> {
        let back = Map::new(maze, true);
        let mut ahead = vec![u64::MAX; back.size() as usize];
        let search = dijkstra(0..back.size(), [back.exit], |node, go| {
            back.arcs(node).iter().for_each(|&(from, time)| go.to(from, time.into()));
        });
        let mut search = search.inspect(|&(node, time)| ahead[node as usize] = time);
        let (_, least) = search.find(|&(node, _)| node == back.start)?;
        drop(search);
        drop(back);
        ahead.iter_mut().for_each(|time| *time = least.min(*time));
        Some(Guided { map: Map::new(maze, false), ahead })
    }

    /// Searches the plain rooms from `source`, and stops at every port.
    pub fn explore(
        &self,
        source: u32,
    ) -> Search<Rooms, Cheapest, impl FnMut(u32, &mut Go<Rooms, Cheapest>) + '_> {
        dijkstra(0..self.map.size(), [source], move |node, go| {
            if node == source || node >= self.map.ports {
                for &(to, time) in self.map.arcs(node) {
                    go.to(to, time as u64 + self.ahead[to as usize] - self.ahead[node as usize]);
                }
            }
        })
    }

    fn legs(&self, source: u32, budget: usize) -> Legs {
        let mut delays = vec![None; self.map.ports as usize + 1];
        for (settled, (node, delay)) in self.explore(source).enumerate() {
            if node == self.map.exit {
                delays[self.map.ports as usize] = Some(delay);
                break;
            } else if settled == budget {
                return Legs { delays, radius: delay };
            } else if node < self.map.ports {
                delays[node as usize] = Some(delay);
            }
        }
        Legs { delays, radius: u64::MAX }
    }

    /// The least time, and if asked, the nodes that the legs join, from the start to the exit.
    pub fn escape(&self, with_nodes: bool) -> Option<(u64, Vec<u32>)> {
        // A place is the trap that one stands in, or one of these two.
        let traps = self.map.ports / 2;
        let (start, exit) = (traps, traps + 1);
        let node = |(mask, place): (u32, u32)| match place {
            _ if place == start => self.map.start,
            _ if place == exit => self.map.exit,
            trap => 2 * trap + (mask >> trap & 1),
        };
        let mut known: Vec<Option<Legs>> = vec![None; self.map.ports as usize + 1];
        for budget in BUDGETS {
            // Up to this delay, no missing leg can matter.
            let horizon = Cell::new(u64::MAX);
            let mut search =
                dijkstra((0..1 << traps, 0..=exit), [(0, start)], |(mask, place), go| {
                    let source = node((mask, place));
                    let legs = &mut known[source.min(self.map.ports) as usize];
                    let legs = legs.get_or_insert_with(|| self.legs(source, budget));
                    horizon.set(horizon.get().min(go.cost().saturating_add(legs.radius)));
                    for trap in 0..traps {
                        let next = (mask ^ 1 << trap, trap);
                        if let Some(delay) = legs.delays[node(next) as usize] {
                            go.to(next, delay);
                        }
                    }
                    if let Some(delay) = legs.delays[self.map.ports as usize] {
                        go.to((0, exit), delay);
                    }
                });
            let mut sure = search.by_ref().take_while(|&(_, delay)| delay <= horizon.get());
            if let Some((goal, delay)) = sure.find(|&((_, place), _)| place == exit) {
                let path = if with_nodes { search.path_to(goal)? } else { Vec::new() };
                let time = delay + self.ahead[self.map.start as usize];
                return Some((time, path.into_iter().map(node).collect()));
            }
            if horizon.get() == u64::MAX {
                break;
            }
            for legs in &mut known {
                *legs = legs.take().filter(|legs| legs.radius == u64::MAX);
            }
        }
        None
    }
}
