//! Branch and bound over one group of cameras.
//!
//! A depth-first search proves nothing until it ends, so it is run in passes, as in iterative
//! deepening. A pass cuts off every node that cannot get below its *target*, and so proves the
//! target, or finds the answer below it. The last pass aims at the best orientation known.

use super::guess::{anneal, round, Guess};
use super::node::{Conflicts, Facings, Node};
use super::relaxation::ONE;
use crate::backtrack;

/// A node tightens its bound this many times before it branches, for this many rounds each.
const TIGHTENINGS: u64 = 4;
const ROUNDS: u64 = 10;
/// One node in so many anneals before it branches, for this many sweeps.
const ANNEAL_EVERY: u32 = 16;
const SWEEPS: u64 = 30;

pub struct Search {
    root: Node,
    /// No orientation leaves fewer cells blind.
    pub at_least: u64,
    /// The cells that `best` leaves blind.
    pub at_most: u64,
    pub best: Facings,
    /// The work done so far.
    pub work: u64,
    conflicts: Conflicts,
    /// The nodes that `bound` has not cut off.
    survivors: u32,
}

impl Search {
    pub fn new(root: Node) -> Search {
        let guess = round(&root.relaxation);
        Search {
            at_least: if root.relaxation.cameras.is_empty() { guess.blind } else { 0 },
            at_most: guess.blind,
            best: root.completed_by(&guess),
            root,
            work: 0,
            conflicts: Conflicts::new(),
            survivors: 0,
        }
    }

    /// Closes one part in `parts` of the range, unless `may_go_on` refuses a node.
    pub fn pass(&mut self, parts: u64, mut may_go_on: impl FnMut(&Search) -> bool) {
        if self.at_least == self.at_most || !may_go_on(self) {
            return;
        }
        // The root is bounded against the best alone, so what it drops stays dropped.
        let mut root = self.root.clone();
        let Some(bound) = self.bound(&mut root, self.at_most) else {
            self.at_least = self.at_most;
            return;
        };
        self.root = root.clone();
        self.at_least = self.at_least.max(bound).min(self.at_most);
        let target = self.at_least + (self.at_most - self.at_least) / parts;
        if target > self.at_least && self.explore(root, target, may_go_on) {
            self.at_least = target.min(self.at_most);
        }
    }

    /// Looks at all that could get below `target`, and says whether it got to the end.
    fn explore(
        &mut self,
        root: Node,
        target: u64,
        mut may_go_on: impl FnMut(&Search) -> bool,
    ) -> bool {
        // `bound` keeps the best orientation, so all that this yields is a node that was refused.
        let mut refused = backtrack(usize::MAX, root, |_, mut node, go| {
            if !may_go_on(self) {
                go.finish(node);
            } else if self.bound(&mut node, target).is_none() {
                self.conflicts.blame(&node);
            } else {
                for child in node.branch(&self.conflicts) {
                    go.choose((), child);
                }
            }
        });
        refused.next().is_none()
    }

    /// Tightens the node's bound and gives it, or `None` if nothing in the node is better than both
    /// `target` and the best. On the way it drops views, and looks for a new best.
    fn bound(&mut self, node: &mut Node, target: u64) -> Option<u64> {
        let mut bound = 0;
        for _ in 0..TIGHTENINGS {
            self.work += ROUNDS * node.relaxation.size();
            bound = node.relaxation.tighten(ROUNDS);
            self.consider(node, round(&node.relaxation));
            let slack = (target.min(self.at_most) as i64 - 1) * i64::from(ONE) - bound;
            if slack < 0 {
                return None;
            }
            node.relaxation.drop_cheap_views(slack);
            node.turn_forced();
            if node.relaxation.cameras.is_empty() {
                self.consider(node, round(&node.relaxation));
                return None;
            }
        }
        if self.survivors % ANNEAL_EVERY == 0 {
            self.work += SWEEPS * node.relaxation.size();
            self.consider(node, anneal(&node.relaxation, SWEEPS, self.survivors));
        }
        self.survivors += 1;
        Some((bound.max(0) as u64).div_ceil(ONE as u64))
    }

    fn consider(&mut self, node: &Node, guess: Guess) {
        if guess.blind < self.at_most {
            (self.at_most, self.best) = (guess.blind, node.completed_by(&guess));
        }
    }
}
