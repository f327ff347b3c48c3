//! Goldberg and Radzik's order for Bellman-Ford. Each pass *sorts* the states whose costs may decrease,
//! by a depth-first search, and then *scans* them in topological order. The first sort follows every
//! move, so a graph with no cycle is finished after one pass.
//!
//! A cycle of parents is a negative cycle, and every negative cycle makes one in time. Its states get
//! the lowest of all costs, which the moves then spread to every state after them.

use crate::engine::{Event, Frontier, Kind, Label, Labels, Move, Schedule, Stack, Summed};
use crate::space::{Table, NOWHERE};
use std::collections::VecDeque;

/// The distance to a state in a [`bellman_ford`](crate::bellman_ford) search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Total {
    /// A path to the state passes a negative cycle, so the distance is minus infinity.
    Unbounded,
    /// The cost of a shortest path.
    Finite(i64),
}

const UNBOUNDED: i64 = i64::MIN;
const UNREACHED: i64 = i64::MAX;

#[inline]
fn total(cost: i64) -> Total {
    match cost {
        UNBOUNDED => Total::Unbounded,
        _ => Total::Finite(cost),
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    cost: i64,
    parent: u32,
    /// Whether its cost has fallen since it was last expanded.
    is_dirty: bool,
}

/// The kind of search that [`bellman_ford`](crate::bellman_ford) makes.
#[derive(Debug)]
pub struct BellmanFord {
    nodes: Table<Node>,
    labels: Labels,
    reached: Vec<u32>,
    /// The states that became dirty in this pass.
    dirty: Vec<u32>,
    /// It exists while a pass sorts.
    sorting: Option<Stack>,
    /// A new state joins at the back, so the scan before the first pass is a BFS.
    scan: VecDeque<u32>,
    /// Before the first pass, a state may also join again. That is enough for most graphs.
    rescans: usize,
    passes: usize,
    has_ended: bool,
    from: u32,
    current: i64,
    /// A check for cycles takes a step for each state, so it waits for as many improvements.
    improvements: usize,
    cycle: Option<Vec<(u32, Label)>>,
}

impl BellmanFord {
    /// The first negative cycle that was found, backwards, with the label of the move into each state.
    pub(super) fn cycle(&self) -> Option<&[(u32, Label)]> {
        self.cycle.as_deref()
    }

    #[inline]
    fn lower(&mut self, id: u32, cost: i64, parent: u32) {
        let node = self.nodes.get_mut(id);
        if node.cost == UNREACHED {
            self.reached.push(id);
            self.scan.push_back(id);
        } else if !node.is_dirty && self.passes == 0 && self.rescans < 2 * self.reached.len() {
            self.rescans += 1;
            self.scan.push_back(id);
        } else if !node.is_dirty {
            self.dirty.push(id);
        }
        *node = Node { cost, parent, is_dirty: true };
    }

    /// Follows the parents from each state, until it meets an earlier walk or its own.
    fn mark_cycles(&mut self) {
        let mut visited_by = Table::new(self.nodes.size(), NOWHERE);
        for walk in 0..self.reached.len() as u32 {
            let mut id = self.reached[walk as usize];
            while id != NOWHERE && *visited_by.get(id) == NOWHERE {
                *visited_by.get_mut(id) = walk;
                id = self.nodes.get(id).parent;
            }
            if id != NOWHERE && *visited_by.get(id) == walk {
                if self.cycle.is_none() {
                    let length = self.path_back(id).skip(1).take_while(|step| step.0 != id).count();
                    self.cycle = Some(self.path_back(id).take(length + 1).collect());
                }
                self.lower(id, UNBOUNDED, NOWHERE);
            }
        }
    }

    fn path_back(&self, id: u32) -> impl Iterator<Item = (u32, Label)> + '_ {
        let parent = |&id: &u32| Some(self.nodes.get(id).parent).filter(|&id| id != NOWHERE);
        std::iter::successors(Some(id), parent).map(|id| (id, self.labels.get(id)))
    }

    #[inline]
    fn next_state(&mut self) -> Option<u32> {
        loop {
            if let Some(stack) = &mut self.sorting {
                match stack.pop() {
                    Some(Event::Enter(next)) => return Some(next.to),
                    Some(Event::Revisit(_)) => {}
                    Some(Event::Leave(id)) => self.scan.push_front(id),
                    None => self.sorting = None,
                }
            } else if let Some(id) = self.scan.pop_front() {
                if self.nodes.get(id).is_dirty {
                    return Some(id);
                }
            } else if self.dirty.is_empty() {
                return None;
            } else {
                self.begin_pass();
            }
        }
    }

    fn begin_pass(&mut self) {
        let stack = self.sorting.insert(Stack::new(self.nodes.size()));
        for to in self.dirty.drain(..).filter(|&id| self.nodes.get(id).is_dirty) {
            stack.push(Move { to, label: Label::NONE });
        }
        self.passes += 1;
    }
}

impl Frontier for BellmanFord {
    type Cost = Total;

    fn new(size: usize) -> Self {
        BellmanFord {
            nodes: Table::new(size, Node { cost: UNREACHED, parent: NOWHERE, is_dirty: false }),
            labels: Labels::new(size),
            reached: Vec::new(),
            dirty: Vec::new(),
            sorting: None,
            scan: VecDeque::new(),
            rescans: 0,
            passes: 0,
            has_ended: false,
            from: NOWHERE,
            current: 0,
            improvements: 0,
            cycle: None,
        }
    }

    #[inline]
    fn relax(&mut self, id: u32, total: Total, label: Label) {
        let cost = if let Total::Finite(cost) = total { cost } else { UNBOUNDED };
        let best = self.nodes.get(id).cost;
        if cost < best {
            self.lower(id, cost, self.from);
            self.labels.set(id, label);
            self.improvements += 1;
        }
        if let Some(stack) = &mut self.sorting {
            if self.passes == 1 || (cost <= best && best != UNBOUNDED) {
                stack.push(Move { to: id, label });
            }
        }
    }

    #[inline]
    fn current(&self) -> Total {
        total(self.current)
    }

    #[inline]
    fn upcoming(&self, skipped: usize) -> Option<u32> {
        self.scan.get(skipped).copied().filter(|_| self.sorting.is_none())
    }
}

impl Schedule for BellmanFord {
    fn start(&mut self, id: u32, _: Total) {
        self.lower(id, 0, NOWHERE);
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        if self.improvements > self.reached.len() {
            self.improvements = 0;
            self.mark_cycles();
        }
        let next = self.next_state();
        self.has_ended = next.is_none();
        let node = self.nodes.get_mut(next?);
        (self.from, self.current, node.is_dirty) = (next?, node.cost, false);
        next
    }
}

impl Kind for BellmanFord {
    const POPS_IN_ORDER: bool = false;

    fn popped(&self) -> Vec<u32> {
        self.reached.clone()
    }

    #[inline]
    fn is_final(&self, id: u32) -> bool {
        self.has_ended && self.nodes.get(id).cost != UNREACHED
    }

    #[inline]
    fn cost(&mut self, id: u32) -> Option<Total> {
        Some(self.nodes.get(id).cost).filter(|&cost| cost != UNREACHED).map(total)
    }

    fn ancestors(&mut self, id: u32) -> impl Iterator<Item = (u32, Label)> {
        self.path_back(id)
    }

    fn has_path(&self, id: u32) -> bool {
        self.nodes.get(id).cost != UNBOUNDED
    }
}

impl Summed for BellmanFord {
    type Step = i64;

    #[inline]
    fn after(&self, step: i64) -> Result<Total, &'static str> {
        match self.current.saturating_add(step) {
            _ if self.current == UNBOUNDED => Ok(Total::Unbounded),
            UNBOUNDED | UNREACHED => Err("the total overflows i64"),
            cost => Ok(Total::Finite(cost)),
        }
    }
}
