//! Negative costs: a state makes its moves again whenever its cost falls.
//!
//! A cycle among the parents is a negative cycle, and every negative cycle leads to one in time.
//! Its states get the lowest of all costs, which the same moves then spread to all that follows.

use super::engine::Search;
use super::go::Go;
use super::kind::{Frontier, Kind, Summed};
use super::labels::Labels;
use crate::space::{Space, Table, NOWHERE};
use std::collections::VecDeque;

/// Searches from `starts` when moves may cost less than zero.
///
/// `moves(state, go)` calls `go.to(next, cost)` with an `i64`, and is called again when the cost of
/// the state falls. Each answer is a [`Total`].
///
/// ```
/// use state_search::{bellman_ford, Graph, Total};
///
/// // Going round 2 and 3 gains 1 each time, but nothing leads from there to 1.
/// let trades = Graph::directed(5, [(0, 1, -4), (0, 2, 1), (2, 3, 2), (3, 2, -3), (3, 4, 9)]);
/// let mut search = bellman_ford(0..5, [0], trades.moves());
/// assert_eq!(search.cost_to(1), Some(Total::Finite(-4)));
/// assert_eq!(search.cost_to(4), Some(Total::Unbounded));
/// assert_eq!(search.negative_cycle().map(|cycle| cycle.len()), Some(3));
/// ```
///
/// # Panics
/// As [`dijkstra`](crate::dijkstra). An unbounded state has no cheapest path, so asking for one,
/// for its labels or for its last move panics too.
///
/// # Complexity
/// The first question searches all that can be reached: O(states × moves) at worst, and usually
/// a few times the moves. It holds 24 bytes a state.
#[track_caller]
pub fn bellman_ford<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, BellmanFord, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, BellmanFord>),
{
    Search::new(space, moves).starting_at(starts, Total::Finite(0))
}

/// The least cost of a state in a [`bellman_ford`] search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Total {
    /// A way there passes a negative cycle, so it can be made as cheap as one likes.
    Unbounded,
    /// The cost of a cheapest path.
    Finite(i64),
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, BellmanFord>)> Search<S, BellmanFord, M> {
    /// A negative cycle that a start leads to, with its first state again at the end.
    ///
    /// # Complexity
    /// The whole search.
    pub fn negative_cycle(&mut self) -> Option<Vec<S::State>> {
        self.run_until(|kind| kind.cycle.is_some());
        let cycle = self.go.kind.cycle.as_ref()?;
        Some(cycle.iter().rev().map(|&id| self.go.space.state(id)).collect())
    }
}

const UNBOUNDED: i64 = i64::MIN;
const UNREACHED: i64 = i64::MAX;

#[derive(Clone, Copy, Debug)]
struct Node {
    cost: i64,
    parent: u32,
    queued: bool,
}

/// The kind of search that [`bellman_ford`] makes.
#[derive(Debug)]
pub struct BellmanFord {
    nodes: Table<Node>,
    labels: Labels,
    queue: VecDeque<u32>,
    /// Sorted by cost once the search has ended.
    reached: Vec<u32>,
    ended: bool,
    from: u32,
    current: i64,
    /// A look for cycles takes a step for each state, so it waits for as many gains.
    gains: usize,
    /// The first one found, backwards.
    cycle: Option<Vec<u32>>,
}

impl BellmanFord {
    #[inline(always)]
    fn lower(&mut self, id: u32, cost: i64, parent: u32) {
        let node = self.nodes.get_mut(id);
        if node.cost == UNREACHED {
            self.reached.push(id);
        }
        if !node.queued {
            self.queue.push_back(id);
        }
        let parent = if cost == UNBOUNDED { NOWHERE } else { parent };
        *node = Node { cost, parent, queued: true };
    }

    /// Climbs from each state until it meets an earlier climb, or its own.
    fn mark_cycles(&mut self) {
        let mut climbers = self.nodes.like(NOWHERE);
        for position in 0..self.reached.len() {
            let mut id = self.reached[position];
            while id != NOWHERE && *climbers.get(id) == NOWHERE {
                *climbers.get_mut(id) = position as u32;
                id = self.nodes.get(id).parent;
            }
            if id != NOWHERE && *climbers.get(id) == position as u32 {
                if self.cycle.is_none() {
                    self.cycle = Some(self.cycle_through(id));
                }
                self.lower(id, UNBOUNDED, NOWHERE);
            }
        }
    }

    fn cycle_through(&self, id: u32) -> Vec<u32> {
        let next = |&child: &u32| self.parent(child).filter(|&parent| parent != id);
        std::iter::successors(Some(id), next).chain([id]).collect()
    }
}

#[inline(always)]
fn total(cost: i64) -> Total {
    match cost {
        UNBOUNDED => Total::Unbounded,
        _ => Total::Finite(cost),
    }
}

impl Frontier for BellmanFord {
    type Cost = Total;

    fn new(size: usize) -> Self {
        let nodes = Table::new(size, Node { cost: UNREACHED, parent: NOWHERE, queued: false });
        let (queue, reached, ended, current, gains, cycle) = Default::default();
        BellmanFord {
            nodes,
            labels: Labels::new(size),
            queue,
            reached,
            ended,
            from: NOWHERE,
            current,
            gains,
            cycle,
        }
    }

    #[inline(always)]
    fn offer(&mut self, id: u32, total: Total, label: Option<u32>) -> bool {
        let cost = match total {
            Total::Unbounded => UNBOUNDED,
            Total::Finite(cost) => cost,
        };
        let is_gain = cost < self.nodes.get(id).cost;
        if is_gain {
            self.lower(id, cost, self.from);
            self.labels.set(id, label);
            self.gains += 1;
        }
        is_gain
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        if self.gains > self.reached.len() {
            self.gains = 0;
            self.mark_cycles();
        }
        let Some(id) = self.queue.pop_front() else {
            if !std::mem::replace(&mut self.ended, true) {
                self.reached.sort_unstable_by_key(|&id| self.nodes.get(id).cost);
            }
            return None;
        };
        let node = self.nodes.get_mut(id);
        (self.from, self.current, node.queued) = (id, node.cost, false);
        Some(id)
    }

    #[inline(always)]
    fn current(&self) -> Total {
        total(self.current)
    }
}

impl Kind for BellmanFord {
    fn settled(&self) -> usize {
        self.reached.len() * self.ended as usize
    }

    fn nth(&self, position: usize) -> Option<(u32, Total)> {
        let id = *self.reached[..self.settled()].get(position)?;
        Some((id, self.cost(id)?))
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        self.ended && self.cost(id).is_some()
    }

    #[inline]
    fn cost(&self, id: u32) -> Option<Total> {
        Some(self.nodes.get(id).cost).filter(|&cost| cost != UNREACHED).map(total)
    }

    fn parent(&self, id: u32) -> Option<u32> {
        Some(self.nodes.get(id).parent).filter(|&parent| parent != NOWHERE)
    }

    #[inline]
    fn label(&self, id: u32) -> Option<usize> {
        self.labels.get(id)
    }

    fn has_path(&self, id: u32) -> bool {
        self.nodes.get(id).cost != UNBOUNDED
    }
}

impl Summed for BellmanFord {
    type Step = i64;

    #[inline(always)]
    fn after(&self, step: i64) -> Result<Total, &'static str> {
        match self.current.saturating_add(step) {
            _ if self.current == UNBOUNDED => Ok(Total::Unbounded),
            UNBOUNDED | UNREACHED => Err("the total overflows i64"),
            cost => Ok(Total::Finite(cost)),
        }
    }
}
