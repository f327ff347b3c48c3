//! A lower bound on the number of blind cells, by Lagrangian relaxation.
//!
//! Each cell has a *price* (its Lagrange multiplier) from 0 to 1, so the number of blind cells is
//! at least their total price. The total price of the watched cells is at most the sum of the
//! prices of the chosen orientations. So the number of blind cells is at least the total price of
//! all cells, minus the price of each camera's most expensive candidate. Prices are integers, so
//! the bound has no rounding error. Floats are used only to choose the prices.
//!
//! Prices are optimised by the primal-dual method of Chambolle and Pock. It keeps a fractional
//! solution: each camera's candidates have *weights* that sum to 1. An iteration moves weight
//! towards the expensive candidates. Then a cell's price rises if the total weight that watches it
//! is below 1, and falls if it is above 1.

use super::cover::{Cover, Patch, Rays};
use super::office::{directions, Facing, Office};

/// The number 1 in fixed point: the highest price of a cell.
pub const ONE: i32 = 1 << 16;

/// The step size for the weights, and the divisor of the step for the prices. They were found by
/// experiment, and affect only the speed. The method diverges if the step is as large as the
/// divisor.
const WEIGHT_STEP: f32 = 4.0;
const PRICE_DAMPING: i32 = 8;

/// The units of work for one camera in one iteration. A patch takes 1.
const CAMERA_WORK: usize = 24;

/// An orientation that a camera may still take.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub facing: Facing,
    /// Its value in the fractional solution, from 0 to 1.
    pub weight: f32,
    /// The total price of the cells that it watches.
    price: i32,
}

/// A camera that is not fixed yet, or one of the two choices of a camera of kind 3.
#[derive(Clone)]
pub struct FreeCamera {
    /// The camera's index in row-major order.
    pub index: usize,
    pub rays: Rays,
    /// Never empty.
    pub candidates: Vec<Candidate>,
}

impl FreeCamera {
    /// The directions that it faces in every candidate.
    pub fn must_face(&self) -> Facing {
        self.candidates.iter().fold(Facing::MAX, |common, candidate| common & candidate.facing)
    }

    /// The directions that it faces in at least one candidate.
    pub fn may_face(&self) -> Facing {
        self.candidates.iter().fold(0, |any, candidate| any | candidate.facing)
    }

    /// The orientation of the candidate with the highest score.
    pub fn best_by(&self, mut score: impl FnMut(&Candidate) -> f32) -> Facing {
        let scored = self.candidates.iter().map(|candidate| (score(candidate), candidate.facing));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a camera has a candidate").1
    }

    fn max_price(&self) -> i32 {
        self.candidates.iter().fold(0, |max, candidate| max.max(candidate.price))
    }

    /// A camera that watches more cells takes smaller steps, because its candidates' prices change
    /// faster.
    fn step_size(&self, cells_in_segment: &[i32]) -> f32 {
        let cells = self.rays.sums(cells_in_segment);
        let widest =
            self.candidates.iter().fold(1, |most, candidate| most.max(cells.of(candidate.facing)));
        WEIGHT_STEP / (widest * ONE) as f32
    }

    /// Moves weight towards the expensive candidates. Adds the extrapolated weights,
    /// `2 * new - old`, to `watched`. Without extrapolation the method would oscillate.
    fn update_weights(&mut self, step_size: f32, watched: &mut [i32]) {
        let max_price = self.max_price();
        let mut weights = [0.0; 4];
        for (weight, candidate) in weights.iter_mut().zip(&self.candidates) {
            *weight = candidate.weight + step_size * (candidate.price - max_price) as f32;
        }
        project_onto_simplex(&mut weights[..self.candidates.len()]);
        let mut along_ray = [0; 4];
        for (candidate, weight) in self.candidates.iter_mut().zip(weights) {
            let extrapolated = ((2.0 * weight - candidate.weight) * ONE as f32) as i32;
            directions(candidate.facing).for_each(|direction| along_ray[direction] += extrapolated);
            candidate.weight = weight;
        }
        for (ray, extrapolated) in self.rays.0.iter().zip(along_ray) {
            watched[ray.clone()].iter_mut().for_each(|segment| *segment += extrapolated);
        }
    }
}

/// Replaces `weights` with the nearest non-negative weights that sum to 1, by Michelot's method.
fn project_onto_simplex(weights: &mut [f32]) {
    let mut excess = f32::MIN;
    for _ in 0..weights.len() {
        let above = weights.iter().filter(|&&weight| weight > excess);
        let (sum, count) =
            above.fold((0.0, 0.0), |(sum, count), weight| (sum + weight, count + 1.0));
        excess = (sum - 1.0) / count;
    }
    weights.iter_mut().for_each(|weight| *weight = (*weight - excess).max(0.0));
}

/// The free cameras, and the patches that may still be blind.
#[derive(Clone)]
pub struct Relaxation {
    pub cameras: Vec<FreeCamera>,
    /// Each patch, with the total price of its cells.
    pub patches: Vec<(Patch, i32)>,
    /// The number of segments in the office.
    pub segments: usize,
}

impl Relaxation {
    /// Starts with equal weights, and a price of 1/2 for every cell.
    pub fn new(office: &Office) -> Relaxation {
        let Cover { rays, patches, segments } = Cover::new(office);
        let mut cameras = Vec::new();
        for (index, (camera, rays)) in office.cameras().zip(rays).enumerate() {
            for facings in camera.choices() {
                let weight = 1.0 / facings.len() as f32;
                let candidate = |&facing| Candidate { facing, weight, price: 0 };
                let candidates = facings.iter().map(candidate).collect();
                cameras.push(FreeCamera { index, rays: rays.clone(), candidates });
            }
        }
        let patches = patches.into_iter().map(|patch| (patch, patch.cells * (ONE / 2))).collect();
        Relaxation { cameras, patches, segments }
    }

    /// The units of work for one iteration, or for any other loop over the whole relaxation.
    pub fn size(&self) -> u64 {
        (self.patches.len() + CAMERA_WORK * self.cameras.len()) as u64
    }

    /// For each segment, the sum of `value(patch, price)` over its patches.
    pub fn per_segment(&self, value: impl Fn(Patch, i32) -> i32) -> Vec<i32> {
        let mut sums = vec![0; self.segments];
        for &(patch, price) in &self.patches {
            for segment in patch.segments() {
                sums[segment] += value(patch, price);
            }
        }
        sums
    }

    /// Optimises the prices, and returns their lower bound in units of `1 / ONE` cell. `iterations`
    /// must be at least 1.
    pub fn tighten(&mut self, iterations: u64) -> i64 {
        let cells = self.per_segment(|patch, _| patch.cells);
        let step_sizes: Vec<f32> =
            self.cameras.iter().map(|camera| camera.step_size(&cells)).collect();
        let (mut watched, mut segment_prices) = (vec![0; self.segments], vec![0; self.segments]);
        for _ in 0..iterations {
            watched.fill(0);
            for (camera, &step) in self.cameras.iter_mut().zip(&step_sizes) {
                camera.update_weights(step, &mut watched);
            }
            segment_prices.fill(0);
            for (patch, price) in &mut self.patches {
                let [a, b] = patch.segments();
                let rise = (ONE - watched[a] - watched[b]) / PRICE_DAMPING;
                *price = (*price + rise * patch.cells).clamp(0, ONE * patch.cells);
                segment_prices[a] += *price;
                segment_prices[b] += *price;
            }
            for camera in &mut self.cameras {
                let ray_prices = camera.rays.sums(&segment_prices);
                for candidate in &mut camera.candidates {
                    candidate.price = ray_prices.of(candidate.facing);
                }
            }
        }
        let all: i64 = self.patches.iter().map(|&(_, price)| i64::from(price)).sum();
        all - self.cameras.iter().map(|camera| i64::from(camera.max_price())).sum::<i64>()
    }

    /// Reduced-cost fixing: removes each candidate whose reduced cost is above `slack`, which must
    /// not be negative. The reduced cost is how much the bound from the last `tighten` would rise
    /// if the camera took that candidate.
    pub fn fix_by_reduced_cost(&mut self, slack: i64) {
        for camera in &mut self.cameras {
            let max_price = camera.max_price();
            camera.candidates.retain(|candidate| i64::from(max_price - candidate.price) <= slack);
        }
    }
}
