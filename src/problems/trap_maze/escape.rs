//! Dijkstra on (trap mask, place), whose moves are *legs*: walks through plain rooms from one port
//! to the next.
//!
//! Costs here are *delays*: the time lost against the map's lower bound. They rank routes as times
//! do, but draw every search towards the exit, so a leg is first sought among a few rooms, and
//! among all only if the answer could depend on it.

use super::map::Map;
use crate::{dijkstra, Dijkstra, Go, Search};
use std::ops::Range;

/// How many nodes a search for legs may settle, in the first attempt and in the second.
const BUDGETS: [usize; 2] = [1 << 12, usize::MAX];

/// The least time, and the nodes at which the legs of such a route join, from start to exit.
pub fn fastest(map: &Map) -> Option<(u64, Vec<usize>)> {
    let mut legs = vec![None; map.ports + 1];
    for budget in BUDGETS {
        let (found, horizon) = attempt(map, budget, &mut legs);
        if found.is_some() || horizon == u64::MAX {
            return found;
        }
    }
    None
}

/// The same, if the legs within the budget prove it; and the least delay that a route could have
/// with one beyond.
fn attempt(
    map: &Map,
    budget: usize,
    known: &mut [Option<Legs>],
) -> (Option<(u64, Vec<usize>)>, u64) {
    // A place is the trap that one stands in, the start, or the exit.
    let (traps, start, exit) = (map.ports / 2, map.ports / 2, map.ports / 2 + 1);
    let node = |(mask, place): (usize, usize)| match place {
        _ if place == start => map.start,
        _ if place == exit => map.exit,
        trap => 2 * trap + (mask >> trap & 1),
    };
    let horizon = std::cell::Cell::new(u64::MAX);
    let mut search = dijkstra((0..1 << traps, 0..exit + 1), [(0, start)], |(mask, place), go| {
        let source = node((mask, place));
        let legs =
            known[source.min(map.ports)].get_or_insert_with(|| Legs::new(map, source, budget));
        horizon.set(horizon.get().min(go.cost().saturating_add(legs.hidden)));
        for trap in 0..traps {
            let next = (mask ^ 1 << trap, trap);
            if let Some(delay) = legs.to_ports[node(next)] {
                go.to(next, delay);
            }
        }
        if let Some(delay) = legs.to_exit {
            go.to((0, exit), delay);
        }
    });
    let mut sure = search.by_ref().take_while(|&(_, delay)| delay <= horizon.get());
    let found = sure.find(|&((_, place), _)| place == exit).and_then(|(state, delay)| {
        Some((delay + map.ahead[map.start], search.path_to(state)?.into_iter().map(node).collect()))
    });
    drop(search);
    known.iter_mut().for_each(|legs| *legs = legs.take().filter(|legs| legs.hidden == u64::MAX));
    (found, horizon.get())
}

/// The delays of the legs out of one node.
#[derive(Clone)]
struct Legs {
    to_ports: Vec<Option<u64>>,
    to_exit: Option<u64>,
    /// The least that a leg hidden by the budget can have.
    hidden: u64,
}

impl Legs {
    fn new(map: &Map, source: usize, budget: usize) -> Legs {
        let mut legs = Legs { to_ports: vec![None; map.ports], to_exit: None, hidden: u64::MAX };
        for (settled, (node, delay)) in explore(map, source).enumerate() {
            if node == map.exit {
                // A leg with more delay than the way out is of no use.
                legs.to_exit = Some(delay);
                break;
            } else if settled == budget {
                legs.hidden = delay;
                break;
            } else if node < map.ports {
                legs.to_ports[node] = Some(delay);
            }
        }
        legs
    }
}

type Space = Range<usize>;

/// Searches the plain rooms from `source`, and stops at every port.
pub fn explore(
    map: &Map,
    source: usize,
) -> Search<Space, Dijkstra, impl FnMut(usize, &mut Go<Space, Dijkstra>) + '_> {
    dijkstra(0..map.rooms.len(), [source], move |node, go| {
        if node == source || node >= map.ports {
            for (to, delay) in map.edges(node) {
                go.to(to, delay);
            }
        }
    })
}
