//! Dijkstra on (trap mask, trap). Its edges are *shortcuts*: shortest paths through ordinary rooms,
//! from the start or a trap node to the next trap node or the end.
//!
//! All costs here are reduced costs (see `map.rs`). They give the same shortest paths as times do,
//! but guide each search towards the end, as in A*. So the first attempt looks for shortcuts among
//! only a few rooms. A second attempt searches all rooms, if the answer could depend on them.

use super::map::Map;
use crate::{dijkstra, Dijkstra, Go, Search};
use std::ops::Range;

/// How many nodes one search for shortcuts may settle, in the first attempt and in the second.
const BUDGETS: [usize; 2] = [1 << 12, usize::MAX];

/// The time of a shortest path, and its waypoints: the start, each trap node on it, and the end.
/// `None` if the end is unreachable.
pub fn shortest_path(map: &Map) -> Option<(u64, Vec<usize>)> {
    let mut shortcuts = vec![None; map.trap_nodes + 1];
    for budget in BUDGETS {
        let (found, missed_bound) = attempt(map, budget, &mut shortcuts);
        if found.is_some() || missed_bound == u64::MAX {
            return found;
        }
    }
    None
}

/// Returns the result of `shortest_path`, if the shortcuts found within `budget` prove it. Also
/// returns a lower bound on the cost of any path that uses a missed shortcut, or `u64::MAX` if none
/// was missed.
fn attempt(
    map: &Map,
    budget: usize,
    known: &mut [Option<Shortcuts>],
) -> (Option<(u64, Vec<usize>)>, u64) {
    // A place is a trap, the start or the end.
    let (traps, start, end) = (map.trap_nodes / 2, map.trap_nodes / 2, map.trap_nodes / 2 + 1);
    let node = |(mask, place): (usize, usize)| match place {
        _ if place == start => map.start,
        _ if place == end => map.end,
        trap => 2 * trap + (mask >> trap & 1),
    };
    let missed_bound = std::cell::Cell::new(u64::MAX);
    let mut search = dijkstra((0..1 << traps, 0..end + 1), [(0, start)], |(mask, place), go| {
        let source = node((mask, place));
        let shortcuts = known[source.min(map.trap_nodes)]
            .get_or_insert_with(|| Shortcuts::new(map, source, budget));
        missed_bound.set(missed_bound.get().min(go.cost().saturating_add(shortcuts.missed_bound)));
        for trap in 0..traps {
            let next = (mask ^ 1 << trap, trap);
            if let Some(cost) = shortcuts.to_trap_nodes[node(next)] {
                go.to(next, cost);
            }
        }
        if let Some(cost) = shortcuts.to_end {
            go.to((0, end), cost);
        }
    });
    let mut proved = search.by_ref().take_while(|&(_, cost)| cost <= missed_bound.get());
    let found = proved.find(|&((_, place), _)| place == end).and_then(|(state, cost)| {
        let waypoints = search.path_to(state)?.into_iter().map(node).collect();
        Some((cost + map.potential[map.start], waypoints))
    });
    drop(search);
    // Only complete searches can be used again in the next attempt.
    for entry in known {
        *entry = entry.take().filter(|shortcuts| shortcuts.missed_bound == u64::MAX);
    }
    (found, missed_bound.get())
}

/// The costs of the shortcuts from one node.
#[derive(Clone)]
struct Shortcuts {
    to_trap_nodes: Vec<Option<u64>>,
    to_end: Option<u64>,
    /// A lower bound on the cost of any shortcut that the search missed because of its budget.
    missed_bound: u64,
}

impl Shortcuts {
    fn new(map: &Map, source: usize, budget: usize) -> Shortcuts {
        let mut shortcuts = Shortcuts {
            to_trap_nodes: vec![None; map.trap_nodes],
            to_end: None,
            missed_bound: u64::MAX,
        };
        for (settled, (node, cost)) in explore(map, source).enumerate() {
            if node == map.end {
                // A shortcut that costs more than going directly to the end is never needed.
                shortcuts.to_end = Some(cost);
                break;
            } else if settled == budget {
                shortcuts.missed_bound = cost;
                break;
            } else if node < map.trap_nodes {
                shortcuts.to_trap_nodes[node] = Some(cost);
            }
        }
        shortcuts
    }
}

type Space = Range<usize>;

/// Dijkstra from `source` through ordinary rooms. It reaches trap nodes, but does not continue from
/// them.
pub fn explore(
    map: &Map,
    source: usize,
) -> Search<Space, Dijkstra, impl FnMut(usize, &mut Go<Space, Dijkstra>) + '_> {
    dijkstra(0..map.rooms.len(), [source], move |node, go| {
        if node == source || node >= map.trap_nodes {
            for (to, cost) in map.edges(node) {
                go.to(to, cost);
            }
        }
    })
}
