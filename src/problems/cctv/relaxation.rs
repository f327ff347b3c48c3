//! A lower bound on the blind cells, by putting prices on them: a Lagrangian relaxation.
//!
//! A blind cell counts 1, which is at least its price, and the watched cells cost no more than the
//! views that cover them. So the blind cells are at least the price of all cells, less the dearest
//! view of each camera. Prices are integers, so the bound is exact; floats only help to choose them.
//!
//! Prices are tuned in rounds, by the primal-dual method of Chambolle and Pock. Each camera splits
//! itself into *shares* among its views, and shifts them towards the dear ones. Then a cell's price
//! rises if the shares watch it less than once, and falls if more.

use super::cover::{Cover, Patch, Rays};
use super::office::{directions, Facing, Office};

/// The price of a whole cell.
pub const ONE: i32 = 1 << 16;

/// How far a round moves the shares, and how many times less far it moves the prices. They were
/// found by trial and change only the speed; with a step as large as the damping, rounds diverge.
const SHARE_STEP: f32 = 4.0;
const PRICE_DAMPING: i32 = 8;

/// The work that a camera takes in a round, where a patch takes 1.
const CAMERA_WORK: usize = 24;

/// An orientation that a camera may still take.
#[derive(Clone, Copy)]
pub struct View {
    pub facing: Facing,
    /// The part of the camera that takes it.
    pub share: f32,
    /// The price of the cells in it.
    worth: i32,
}

/// A camera that has yet to be turned, or one of the two choices of a corner camera.
#[derive(Clone)]
pub struct FreeCamera {
    /// The camera's place in reading order.
    pub index: usize,
    pub rays: Rays,
    /// Never empty.
    pub views: Vec<View>,
}

impl FreeCamera {
    /// The ways that it looks in every view.
    pub fn must_face(&self) -> Facing {
        self.views.iter().fold(Facing::MAX, |common, view| common & view.facing)
    }

    /// The ways that it looks in some view.
    pub fn may_face(&self) -> Facing {
        self.views.iter().fold(0, |any, view| any | view.facing)
    }

    /// The view with the highest score.
    pub fn favourite(&self, mut score: impl FnMut(&View) -> f32) -> Facing {
        let scored = self.views.iter().map(|view| (score(view), view.facing));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a camera has a view").1
    }

    fn dearest(&self) -> i32 {
        self.views.iter().fold(0, |dearest, view| dearest.max(view.worth))
    }

    /// The more cells a camera sees, the faster its views' worth changes, so the less it may move.
    fn step_size(&self, cells_in_stretch: &[i32]) -> f32 {
        let cells = self.rays.sums(cells_in_stretch);
        let widest = self.views.iter().fold(1, |most, view| most.max(cells.of(view.facing)));
        SHARE_STEP / (widest * ONE) as f32
    }

    /// Shifts the shares towards the dear views. `watched` gets each share as it would be after
    /// a second such shift, which is what keeps the rounds from going in circles.
    fn shift_shares(&mut self, step_size: f32, watched: &mut [i32]) {
        let dearest = self.dearest();
        let mut shares = [0.0; 4];
        for (share, view) in shares.iter_mut().zip(&self.views) {
            *share = view.share + step_size * (view.worth - dearest) as f32;
        }
        project_onto_simplex(&mut shares[..self.views.len()]);
        let mut along_ray = [0; 4];
        for (view, share) in self.views.iter_mut().zip(shares) {
            let ahead = ((2.0 * share - view.share) * ONE as f32) as i32;
            directions(view.facing).for_each(|direction| along_ray[direction] += ahead);
            view.share = share;
        }
        for (ray, ahead) in self.rays.0.iter().zip(along_ray) {
            watched[ray.clone()].iter_mut().for_each(|stretch| *stretch += ahead);
        }
    }
}

/// Moves `shares` to the nearest that sum to 1 with none negative, by Michelot's method.
fn project_onto_simplex(shares: &mut [f32]) {
    let mut excess = f32::MIN;
    for _ in 0..shares.len() {
        let above = shares.iter().filter(|&&share| share > excess);
        let (sum, count) = above.fold((0.0, 0.0), |(sum, count), share| (sum + share, count + 1.0));
        excess = (sum - 1.0) / count;
    }
    shares.iter_mut().for_each(|share| *share = (*share - excess).max(0.0));
}

/// The free cameras, and the patches that may yet be blind.
#[derive(Clone)]
pub struct Relaxation {
    pub cameras: Vec<FreeCamera>,
    /// Each with the price of all its cells.
    pub patches: Vec<(Patch, i32)>,
    /// The number of stretches in the office.
    pub stretches: usize,
}

impl Relaxation {
    /// Begins with even shares, and every cell at half price.
    pub fn new(office: &Office) -> Relaxation {
        let Cover { rays, patches, stretches } = Cover::new(office);
        let mut cameras = Vec::new();
        for (index, (camera, rays)) in office.cameras().zip(rays).enumerate() {
            for facings in camera.choices() {
                let share = 1.0 / facings.len() as f32;
                let views = facings.iter().map(|&facing| View { facing, share, worth: 0 });
                cameras.push(FreeCamera { index, rays: rays.clone(), views: views.collect() });
            }
        }
        let patches = patches.into_iter().map(|patch| (patch, patch.cells * (ONE / 2))).collect();
        Relaxation { cameras, patches, stretches }
    }

    /// The work of one round, or of any other walk over the whole relaxation.
    pub fn size(&self) -> u64 {
        (self.patches.len() + CAMERA_WORK * self.cameras.len()) as u64
    }

    /// For each stretch, the sum of `value(patch, price)` over its patches.
    pub fn per_stretch(&self, value: impl Fn(Patch, i32) -> i32) -> Vec<i32> {
        let mut sums = vec![0; self.stretches];
        for &(patch, price) in &self.patches {
            for stretch in patch.stretches() {
                sums[stretch] += value(patch, price);
            }
        }
        sums
    }

    /// Tunes the prices for at least one round, and gives their bound, in units of `1 / ONE` cell.
    pub fn tighten(&mut self, rounds: u64) -> i64 {
        let cells = self.per_stretch(|patch, _| patch.cells);
        let step_sizes: Vec<f32> =
            self.cameras.iter().map(|camera| camera.step_size(&cells)).collect();
        let (mut watched, mut worth) = (vec![0; self.stretches], vec![0; self.stretches]);
        for _ in 0..rounds {
            watched.fill(0);
            for (camera, &step) in self.cameras.iter_mut().zip(&step_sizes) {
                camera.shift_shares(step, &mut watched);
            }
            worth.fill(0);
            for (patch, price) in &mut self.patches {
                let [a, b] = patch.stretches();
                let rise = (ONE - watched[a] - watched[b]) / PRICE_DAMPING;
                *price = (*price + rise * patch.cells).clamp(0, ONE * patch.cells);
                worth[a] += *price;
                worth[b] += *price;
            }
            for camera in &mut self.cameras {
                let worth = camera.rays.sums(&worth);
                camera.views.iter_mut().for_each(|view| view.worth = worth.of(view.facing));
            }
        }
        let all: i64 = self.patches.iter().map(|&(_, price)| i64::from(price)).sum();
        all - self.cameras.iter().map(|camera| i64::from(camera.dearest())).sum::<i64>()
    }

    /// Reduced-cost fixing: drops each view that, if taken, would raise the bound that `tighten`
    /// just gave by more than `slack`, which is not negative.
    pub fn drop_cheap_views(&mut self, slack: i64) {
        for camera in &mut self.cameras {
            let dearest = camera.dearest();
            camera.views.retain(|view| i64::from(dearest - view.worth) <= slack);
        }
    }
}
