//! Branch and bound over the cameras' orientations, for each group of cameras that share cells.

use super::bound::{Candidate, Market, Open, ONE};
use super::guess::guess;
use super::office::{Facing, Office};
use super::views::{Cover, Patch, View};
use crate::{backtrack, Choose};
use std::cell::Cell;

/// A node trades this many rounds between its guesses.
const ROUNDS: usize = 10;
/// The sweeps of each guess that a node makes before it branches.
const SWEEPS: [usize; 8] = [0, 0, 0, 5, 0, 0, 0, 15];

/// A camera's index, and its orientation.
type Turn = (usize, Facing);

/// The least number of blind cells. `turn` is told the orientation of each camera.
pub fn fewest_blind(office: &Office, mut turn: impl FnMut(Turn)) -> u64 {
    let cover = Cover::new(office);
    let whole = Plan::new(&cover);
    whole.turned.into_iter().for_each(&mut turn);
    let Market { open, patches, stretches } = whole.market;
    let undecided = open.iter().fold(0, |all, open| all | 1 << open.camera);
    let watchers = |patch: &Patch| {
        let [a, b] = patch.stretches.map(|stretch| cover.watchers[stretch as usize]);
        (a | b) & undecided
    };
    let hopeless = patches.iter().filter(|(patch, _)| watchers(patch) == 0);
    let mut blind = hopeless.map(|(patch, _)| patch.cells as u64).sum();
    let links = patches.iter().map(|(patch, _)| watchers(patch));
    let cuts = vec![Cell::new(0.0); office.cameras.len()];
    for group in groups(links.chain(open.iter().map(|open| 1 << open.camera))) {
        let market = Market {
            open: open.iter().filter(|open| group >> open.camera & 1 == 1).cloned().collect(),
            patches: patches
                .iter()
                .filter(|(patch, _)| watchers(patch) & group != 0)
                .copied()
                .collect(),
            stretches,
        };
        let steps = market.open.len();
        let plan = Plan { market, ..Plan::default() };
        let search = backtrack(steps, plan, |_, plan, go| plan.branch(&cuts, go));
        let best = search.minimize(|plan, best| plan.bound(&cuts, best));
        let (fewest, turns) = best.expect("every camera has a view");
        turns.into_iter().for_each(&mut turn);
        blind += fewest;
    }
    blind
}

/// Joins the sets of cameras that overlap.
fn groups(sets: impl Iterator<Item = u128>) -> Vec<u128> {
    let mut groups: Vec<u128> = Vec::new();
    for set in sets.filter(|&set| set != 0) {
        let joined =
            groups.iter().filter(|&group| group & set != 0).fold(set, |all, group| all | group);
        groups.retain(|group| group & set == 0);
        groups.push(joined);
    }
    groups
}

/// For each camera, how often turning it has ended a branch. Such cameras are turned first, or the
/// same local conflict would be found again under every choice for unrelated cameras.
type Cuts = [Cell<f32>];

/// A node of the search.
#[derive(Clone, Default)]
struct Plan<'a> {
    market: Market<'a>,
    /// Cameras that are turned, but not yet told to the engine, which takes one at each step.
    turned: Vec<Turn>,
    /// A finished plan that beats the best so far. The market keeps only what could beat it too.
    guessed: Option<Box<Plan<'a>>>,
    /// The market leaves at least so many cells blind; exactly so many once no camera is open.
    floor: u64,
    /// The camera that was branched on last, and the share that its view had.
    cause: (usize, f32),
}

impl<'a> Plan<'a> {
    fn new(cover: &'a Cover) -> Self {
        let open = |(camera, views): (usize, &'a Vec<View>)| {
            let share = 1.0 / views.len() as f32;
            Open {
                camera,
                candidates: views.iter().map(|view| Candidate { view, share, worth: 0 }).collect(),
            }
        };
        let market = Market {
            open: cover.views.iter().enumerate().map(open).collect(),
            patches: cover
                .patches
                .iter()
                .map(|&patch| (patch, patch.cells as i32 * ONE / 2))
                .collect(),
            stretches: cover.watchers.len(),
        };
        let mut plan = Plan { market, ..Plan::default() };
        plan.turn_forced();
        plan
    }

    /// Turns the cameras that have one view left, and drops the patches that are sure to be seen.
    fn turn_forced(&mut self) {
        let Market { open, patches, stretches } = &mut self.market;
        let mut seen = vec![false; *stretches];
        open.retain(|open| {
            let (first, others) = (open.candidates[0].view, &open.candidates[1..]);
            for stretch in &first.stretches {
                seen[*stretch as usize] |=
                    others.iter().all(|c| c.view.stretches.contains(stretch));
            }
            if others.is_empty() {
                self.turned.push((open.camera, first.facing));
            }
            !others.is_empty()
        });
        patches.retain(|(patch, _)| !patch.stretches.iter().any(|&stretch| seen[stretch as usize]));
        if open.is_empty() {
            self.floor = patches.iter().map(|(patch, _)| patch.cells as u64).sum();
        }
    }

    fn bound(&mut self, cuts: &Cuts, mut best: u64) -> u64 {
        for sweeps in SWEEPS {
            if self.floor >= best || self.market.open.is_empty() {
                break;
            }
            let bound = self.market.trade(ROUNDS);
            self.floor = self.floor.max((bound.max(0) as u64).div_ceil(ONE as u64));
            let (blind, views) = guess(&self.market, sweeps);
            if blind < best {
                best = blind;
                let turns = self
                    .market
                    .open
                    .iter()
                    .zip(views)
                    .map(|(open, view)| (open.camera, view.facing));
                let turned = turns.chain(self.turned.clone()).collect();
                self.guessed = Some(Box::new(Plan { turned, floor: blind, ..Plan::default() }));
            }
            if self.floor < best {
                self.market.drop_cheap_views((best as i64 - 1) * ONE as i64 - bound);
                self.turn_forced();
            }
        }
        if self.floor >= best {
            let (camera, share) = self.cause;
            cuts[camera].set(cuts[camera].get() + share);
            if let Some(guessed) = self.guessed.take() {
                *self = *guessed;
            }
        }
        self.floor
    }

    fn branch(mut self, cuts: &Cuts, go: &mut Choose<Self, Turn>) {
        if let Some(guessed) = self.guessed.take() {
            guessed.offer(go);
        }
        let Some(torn) = self.market.most_torn(|camera| (1.0 + cuts[camera].get()).powi(2)) else {
            return self.offer(go);
        };
        let mut candidates = std::mem::take(&mut self.market.open[torn].candidates);
        candidates.sort_by(|a, b| b.share.total_cmp(&a.share));
        for candidate in candidates {
            let mut plan = self.clone();
            plan.cause = (plan.market.open[torn].camera, candidate.share);
            plan.market.open[torn].candidates.push(candidate);
            plan.turn_forced();
            plan.offer(go);
        }
    }

    fn offer(mut self, go: &mut Choose<Self, Turn>) {
        go.choose(self.turned.pop().expect("a camera has been turned"), self);
    }
}
