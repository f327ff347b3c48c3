//! Heuristics that find a good solution quickly. That gives the upper bound for pruning.

use super::cover::Rays;
use super::coverage::Coverage;
use super::office::Facing;
use super::relaxation::Relaxation;

/// The largest random bonus that an orientation gets in the first sweep, in cells.
const NOISE: f32 = 10.0;

/// An orientation for each free camera, and the number of blind cells that results.
pub struct Assignment {
    pub blind: u64,
    pub facings: Vec<Facing>,
}

/// Rounds the fractional solution: each camera takes its orientation with the largest weight.
pub fn round(relaxation: &Relaxation) -> Assignment {
    let cameras = relaxation.cameras.iter();
    let facings: Vec<Facing> =
        cameras.map(|camera| camera.best_by(|candidate| candidate.weight)).collect();
    Assignment { blind: Coverage::new(relaxation, &facings).blind as u64, facings }
}

/// Rounds, then improves the result by annealing. In each sweep, every camera takes the orientation
/// with the highest gain plus a random bonus. The bonus falls to zero in the last sweep.
pub fn anneal(relaxation: &Relaxation, sweeps: u64, seed: u32) -> Assignment {
    let mut best = round(relaxation);
    let mut facings = best.facings.clone();
    let mut coverage = Coverage::new(relaxation, &facings);
    let crossings = crossings(relaxation);
    let mut random = Random(seed);
    for sweeps_left in (0..sweeps).rev() {
        let noise = NOISE * sweeps_left as f32 / sweeps as f32;
        for (camera, facing) in relaxation.cameras.iter().zip(&mut facings) {
            let gain = coverage.exclusive_cells(&camera.rays, *facing);
            let next = camera
                .best_by(|candidate| gain.of(candidate.facing) as f32 + noise * random.fraction());
            if next != *facing {
                update_watchers(&mut coverage, &crossings, &camera.rays, *facing & !next, -1);
                update_watchers(&mut coverage, &crossings, &camera.rays, next & !*facing, 1);
                *facing = next;
            }
        }
        if (coverage.blind as u64) < best.blind {
            best = Assignment { blind: coverage.blind as u64, facings: facings.clone() };
        }
    }
    best
}

/// For each segment, the segments that cross it, each with the number of cells in common.
type Crossings = Vec<Vec<(usize, i32)>>;

fn crossings(relaxation: &Relaxation) -> Crossings {
    let mut crossings = vec![Vec::new(); relaxation.segments];
    for (patch, _) in &relaxation.patches {
        let [a, b] = patch.segments();
        crossings[a].push((b, patch.cells));
        crossings[b].push((a, patch.cells));
    }
    crossings
}

/// Adds `change`, which is 1 or -1, to the watchers of each segment in the directions of `facing`.
fn update_watchers(
    coverage: &mut Coverage,
    crossings: &Crossings,
    rays: &Rays,
    facing: Facing,
    change: i32,
) {
    for segment in rays.segments(facing) {
        let was_watched = coverage.watchers[segment] > 0;
        coverage.watchers[segment] += change;
        if was_watched != (coverage.watchers[segment] > 0) {
            coverage.blind -= change * coverage.dependent_cells[segment];
            for &(other, cells) in &crossings[segment] {
                coverage.dependent_cells[other] -= change * cells;
            }
        }
    }
}

/// A linear congruential generator.
struct Random(u32);

impl Random {
    /// A number from 0 to 1.
    fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(0x9e37_79b5).wrapping_add(1);
        self.0 as f32 / u32::MAX as f32
    }
}
