//! Branch and bound over one group of cameras.
//!
//! A depth-first search proves no lower bound until it ends, so it runs in passes, as in iterative
//! deepening. A pass prunes every node whose lower bound is at least the pass's *target*. It either
//! finds the optimum below the target, or proves that the target is a lower bound. The target of
//! the last pass is the upper bound.

use super::heuristic::{anneal, round, Assignment};
use super::node::{Conflicts, Facings, Node};
use super::relaxation::ONE;
use crate::backtrack;

/// Before it branches, a node tightens its bound this many times, with this many iterations each.
const TIGHTENINGS: u64 = 4;
const ITERATIONS: u64 = 10;
/// Annealing runs at one in every `ANNEAL_EVERY` nodes that are not pruned, for `SWEEPS` sweeps.
const ANNEAL_EVERY: u32 = 16;
const SWEEPS: u64 = 30;

pub struct Search {
    root: Node,
    /// No solution has fewer blind cells.
    pub lower_bound: u64,
    /// The number of blind cells in `best`.
    pub upper_bound: u64,
    pub best: Facings,
    /// The work done so far.
    pub work: u64,
    conflicts: Conflicts,
    /// The number of nodes that `bound` has not pruned.
    unpruned: u32,
}

impl Search {
    pub fn new(root: Node) -> Search {
        let assignment = round(&root.relaxation);
        Search {
            lower_bound: if root.relaxation.cameras.is_empty() { assignment.blind } else { 0 },
            upper_bound: assignment.blind,
            best: root.completed_by(&assignment),
            root,
            work: 0,
            conflicts: Conflicts::new(),
            unpruned: 0,
        }
    }

    /// Raises the lower bound by `1 / parts` of the gap to the upper bound. Stops early if
    /// `may_continue` returns false.
    pub fn pass(&mut self, parts: u64, mut may_continue: impl FnMut(&Search) -> bool) {
        if self.lower_bound == self.upper_bound || !may_continue(self) {
            return;
        }
        // The root is pruned against the upper bound, not the target, so the candidates that it
        // removes can stay removed in later passes.
        let mut root = self.root.clone();
        let Some(bound) = self.bound(&mut root, self.upper_bound) else {
            self.lower_bound = self.upper_bound;
            return;
        };
        self.root = root.clone();
        self.lower_bound = self.lower_bound.max(bound).min(self.upper_bound);
        let target = self.lower_bound + (self.upper_bound - self.lower_bound) / parts;
        if target > self.lower_bound && self.explore(root, target, may_continue) {
            self.lower_bound = target.min(self.upper_bound);
        }
    }

    /// Searches every node that could have a solution below `target`. Returns false if
    /// `may_continue` stopped it.
    fn explore(
        &mut self,
        root: Node,
        target: u64,
        mut may_continue: impl FnMut(&Search) -> bool,
    ) -> bool {
        // `bound` records the best solution, so this yields a node only when the search must stop.
        let mut stopped_at = backtrack(usize::MAX, root, |_, mut node, go| {
            if !may_continue(self) {
                go.finish(node);
            } else if self.bound(&mut node, target).is_none() {
                self.conflicts.record(&node);
            } else {
                for child in node.branch(&self.conflicts) {
                    go.choose((), child);
                }
            }
        });
        stopped_at.next().is_none()
    }

    /// Tightens the node's lower bound and returns it. Returns `None` to prune the node, if it has
    /// no solution below both `target` and the upper bound. Also removes candidates, and looks for
    /// a better solution.
    fn bound(&mut self, node: &mut Node, target: u64) -> Option<u64> {
        let mut bound = 0;
        for _ in 0..TIGHTENINGS {
            self.work += ITERATIONS * node.relaxation.size();
            bound = node.relaxation.tighten(ITERATIONS);
            self.keep_if_better(node, round(&node.relaxation));
            let slack = (target.min(self.upper_bound) as i64 - 1) * i64::from(ONE) - bound;
            if slack < 0 {
                return None;
            }
            node.relaxation.fix_by_reduced_cost(slack);
            node.fix_forced();
            if node.relaxation.cameras.is_empty() {
                self.keep_if_better(node, round(&node.relaxation));
                return None;
            }
        }
        if self.unpruned % ANNEAL_EVERY == 0 {
            self.work += SWEEPS * node.relaxation.size();
            self.keep_if_better(node, anneal(&node.relaxation, SWEEPS, self.unpruned));
        }
        self.unpruned += 1;
        Some((bound.max(0) as u64).div_ceil(ONE as u64))
    }

    fn keep_if_better(&mut self, node: &Node, assignment: Assignment) {
        if assignment.blind < self.upper_bound {
            (self.upper_bound, self.best) = (assignment.blind, node.completed_by(&assignment));
        }
    }
}
