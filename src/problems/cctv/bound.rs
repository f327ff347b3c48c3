//! A lower bound on the blind cells, by putting prices on them.
//!
//! Give each cell a price from 0 to 1. However the cameras turn, the blind cells are worth at
//! least the price of all cells, less the dearest view of each camera. That holds for *any*
//! prices, and they are integers here, so the bound is exact; floats only help to choose them.
//!
//! The best prices come from a game. Each camera splits itself among its views and leans towards
//! the dear ones; a cell's price rises while it is watched less than once, and falls while more.
//! This is the primal-dual method of Chambolle and Pock on the problem's linear relaxation.

use super::views::{Patch, View};

/// The price of a whole cell.
pub const ONE: i32 = 1 << 16;

/// How far a round moves the shares, and how many times less far it moves the prices. The values
/// were found by trial, and change only the speed.
const SHARE_PACE: f32 = 8.0;
const PRICE_DRAG: i32 = 16;

/// A view that a camera may still take.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub view: &'a View,
    /// The part of the camera that takes it.
    pub share: f32,
    /// The price of the cells in it.
    pub worth: i32,
}

/// A camera that has yet to be turned.
#[derive(Clone)]
pub struct Open<'a> {
    pub camera: usize,
    pub candidates: Vec<Candidate<'a>>,
}

/// The open cameras, and the patches that no turned camera sees, each with its price.
#[derive(Clone, Default)]
pub struct Market<'a> {
    pub open: Vec<Open<'a>>,
    pub patches: Vec<(Patch, i32)>,
    pub stretches: usize,
}

impl<'a> Open<'a> {
    /// The view with the highest score.
    pub fn favourite(&self, mut score: impl FnMut(&Candidate) -> f32) -> &'a View {
        let scored = self.candidates.iter().map(|candidate| (score(candidate), candidate.view));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a camera has a view").1
    }

    fn dearest(&self) -> i32 {
        self.candidates.iter().fold(0, |dearest, candidate| dearest.max(candidate.worth))
    }

    /// Moves the shares towards the dear views. `watched` gets each share as it would be after
    /// a second such move, which is what keeps the game from going round in circles.
    fn lean(&mut self, pace: f32, watched: &mut [i32]) {
        let dearest = self.dearest();
        let wish =
            |candidate: &Candidate| candidate.share + pace * (candidate.worth - dearest) as f32;
        // The nearest shares that sum to 1 lie this far below the wishes, or at zero.
        let mut cut = f32::MIN;
        for _ in &self.candidates {
            let above = self.candidates.iter().map(wish).filter(|&wish| wish > cut);
            let (sum, count) =
                above.fold((0.0, 0.0), |(sum, count), wish| (sum + wish, count + 1.0));
            cut = (sum - 1.0) / count;
        }
        for candidate in &mut self.candidates {
            let share = (wish(candidate) - cut).max(0.0);
            let ahead = ((2.0 * share - candidate.share) * ONE as f32) as i32;
            candidate.share = share;
            candidate.view.stretches.iter().for_each(|&stretch| watched[stretch as usize] += ahead);
        }
    }
}

impl Market<'_> {
    /// For each stretch, the sum of `value(patch, price)` over its patches.
    pub fn per_stretch(&self, value: impl Fn(&Patch, i32) -> i32) -> Vec<i32> {
        let mut sums = vec![0; self.stretches];
        for (patch, price) in &self.patches {
            patch
                .stretches
                .iter()
                .for_each(|&stretch| sums[stretch as usize] += value(patch, *price));
        }
        sums
    }

    /// Plays some rounds, and gives the bound at the last prices, in units of `1 / ONE` cell.
    pub fn trade(&mut self, rounds: usize) -> i64 {
        let cells = self.per_stretch(|patch, _| patch.cells as i32);
        let widest =
            |open: &Open| open.candidates.iter().fold(1, |most, c| most.max(c.view.sum(&cells)));
        let paces: Vec<f32> =
            self.open.iter().map(|open| SHARE_PACE / (widest(open) * ONE) as f32).collect();
        let (mut watched, mut worth) = (vec![0; self.stretches], vec![0; self.stretches]);
        for _ in 0..rounds {
            watched.fill(0);
            self.open
                .iter_mut()
                .zip(&paces)
                .for_each(|(open, &pace)| open.lean(pace, &mut watched));
            worth.fill(0);
            for (patch, price) in &mut self.patches {
                let ([a, b], cells) = (patch.stretches.map(usize::from), patch.cells as i32);
                let lack = ONE - watched[a] - watched[b];
                *price = (*price + lack / PRICE_DRAG * cells).clamp(0, cells * ONE);
                worth[a] += *price;
                worth[b] += *price;
            }
            for candidate in self.open.iter_mut().flat_map(|open| &mut open.candidates) {
                candidate.worth = candidate.view.sum(&worth);
            }
        }
        let all: i64 = self.patches.iter().map(|&(_, price)| price as i64).sum();
        all - self.open.iter().map(|open| open.dearest() as i64).sum::<i64>()
    }

    /// Drops each view that would raise the bound by more than `slack` if it were taken.
    pub fn drop_cheap_views(&mut self, slack: i64) {
        for open in &mut self.open {
            let dearest = open.dearest();
            open.candidates.retain(|candidate| (dearest - candidate.worth) as i64 <= slack);
        }
    }

    /// The index of the open camera that is most torn between dear stretches, times its `weight`.
    pub fn most_torn(&self, weight: impl Fn(usize) -> f32) -> Option<usize> {
        // A cell of no price counts a little too: the shares may watch it where no real plan can.
        let worth = self.per_stretch(|patch, price| price + patch.cells as i32 * (ONE / 64));
        (0..self.open.len()).max_by_key(|&index| {
            let (candidates, mut doubt) = (&self.open[index].candidates, 0.0);
            for (one, other) in
                candidates.iter().flat_map(|a| candidates.iter().map(move |b| (a, b)))
            {
                for stretch in
                    one.view.stretches.iter().filter(|s| !other.view.stretches.contains(s))
                {
                    doubt += one.share * other.share * worth[*stretch as usize] as f32;
                }
            }
            (doubt * weight(self.open[index].camera)).to_bits()
        })
    }
}
