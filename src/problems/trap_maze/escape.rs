//! Dijkstra on (trap mask, node), with the plain rooms contracted into legs from port to port.
//!
//! Costs here are *delays*: the time lost against a walk on which every trap is in the state it
//! would like. They rank routes as times do, but draw every search towards the exit, so a leg
//! is first sought among a few rooms, and among more only if the answer could depend on it.

use super::map::{number_rooms, Map};
use super::{Maze, MAX_TRAPS};
use crate::{dijkstra, Dijkstra, Go, Search};
use std::cell::Cell;
use std::ops::Range;

/// How many nodes a search for legs may settle, in each attempt.
const BUDGETS: [usize; 3] = [1 << 12, 1 << 16, usize::MAX];

type Span = Range<u32>;
/// The traps that are on, and a place: the trap that one stands in, the start, or the exit.
type State = (u32, u32);
type States = (Span, Span);
const START: u32 = MAX_TRAPS as u32;
pub const EXIT: u32 = START + 1;

pub struct Guided {
    pub map: Map,
    /// A lower bound on the time from each node to the exit.
    ahead: Vec<u64>,
    budget: usize,
    /// Up to this delay, no leg that the budget hid can matter.
    horizon: Cell<u64>,
}

/// The delay to each port and to the exit, and the least that a leg hidden by the budget can have.
type Legs = (Vec<Option<u64>>, u64);

impl Guided {
    /// `None` if there is no way out even with every trap as one would like.
    pub fn new(maze: &Maze) -> Option<Guided> {
        let nodes = number_rooms(maze);
        let ahead = times_ahead(&Map::new(maze, &nodes, true))?;
        Some(Guided { map: Map::new(maze, &nodes, false), ahead, budget: 0, horizon: Cell::new(0) })
    }

    /// The least time. It leaves a budget with which `tour` finds a route that takes it.
    pub fn least_time(&mut self) -> Option<u64> {
        for budget in BUDGETS {
            (self.budget, self.horizon) = (budget, Cell::new(u64::MAX));
            let mut sure = self.tour().take_while(|&(_, delay)| delay <= self.horizon.get());
            if let Some((_, delay)) = sure.find(|&((_, place), _)| place == EXIT) {
                return Some(delay + self.ahead[self.map.start as usize]);
            } else if self.horizon.get() == u64::MAX {
                break;
            }
        }
        None
    }

    pub fn node(&self, (mask, place): State) -> u32 {
        match place {
            START => self.map.start,
            EXIT => self.map.exit,
            trap => 2 * trap + (mask >> trap & 1),
        }
    }

    /// Searches from trap to trap. A node's legs are sought when it is first left.
    pub fn tour(
        &self,
    ) -> Search<States, Dijkstra, impl FnMut(State, &mut Go<States, Dijkstra>) + '_> {
        let ports = self.map.ports;
        let mut known = vec![None; ports as usize + 1];
        dijkstra((0..1 << (ports / 2), 0..EXIT + 1), [(0, START)], move |state, go| {
            let source = self.node(state);
            let legs = &mut known[source.min(ports) as usize];
            let (delays, hidden) = legs.get_or_insert_with(|| self.legs(source));
            self.horizon.set(go.cost().saturating_add(*hidden).min(self.horizon.get()));
            for trap in 0..ports / 2 {
                let next = (state.0 ^ 1 << trap, trap);
                if let Some(delay) = delays[self.node(next) as usize] {
                    go.to(next, delay);
                }
            }
            if let Some(delay) = delays[ports as usize] {
                go.to((0, EXIT), delay);
            }
        })
    }

    /// Searches the plain rooms from `source`, and stops at every port.
    pub fn explore(
        &self,
        source: u32,
    ) -> Search<Span, Dijkstra, impl FnMut(u32, &mut Go<Span, Dijkstra>) + '_> {
        let ahead = |node: u32| self.ahead[node as usize];
        dijkstra(0..self.map.size(), [source], move |node, go| {
            if node == source || node >= self.map.ports {
                for &(to, time) in self.map.arcs(node) {
                    go.to(to, time as u64 + ahead(to) - ahead(node));
                }
            }
        })
    }

    fn legs(&self, source: u32) -> Legs {
        let mut delays = vec![None; self.map.ports as usize + 1];
        for (settled, (node, delay)) in self.explore(source).enumerate() {
            if node == self.map.exit {
                // A leg with more delay than the way out is of no use.
                delays[self.map.ports as usize] = Some(delay);
                break;
            } else if settled == self.budget {
                return (delays, delay);
            } else if node < self.map.ports {
                delays[node as usize] = Some(delay);
            }
        }
        (delays, u64::MAX)
    }
}

/// Searches back from the exit as far as the start, whose time serves for every node beyond it.
fn times_ahead(back: &Map) -> Option<Vec<u64>> {
    let mut ahead = vec![u64::MAX; back.size() as usize];
    let search = dijkstra(0..back.size(), [back.exit], |node, go| {
        for &(from, time) in back.arcs(node) {
            go.to(from, time.into());
        }
    });
    for (node, time) in search {
        ahead[node as usize] = time;
        if node == back.start {
            return Some(ahead.into_iter().map(|own| own.min(time)).collect());
        }
    }
    None
}
