//! Good orientations, found quickly, so that the bound has something to beat.

use super::cover::Rays;
use super::office::Facing;
use super::relaxation::Relaxation;
use super::sight::Sight;

/// The most by which chance may favour a view in the first sweep, in cells.
const NOISE: f32 = 10.0;

/// A facing for each free camera, and the cells that they leave blind.
pub struct Guess {
    pub blind: u64,
    pub facings: Vec<Facing>,
}

/// Gives each camera the view with its largest share.
pub fn round(relaxation: &Relaxation) -> Guess {
    let cameras = relaxation.cameras.iter();
    let facings: Vec<Facing> = cameras.map(|camera| camera.favourite(|view| view.share)).collect();
    Guess { blind: Sight::new(relaxation, &facings).blind as u64, facings }
}

/// Rounds, then improves by annealing: in each sweep every camera turns to its best view, as judged
/// through a noise that fades to nothing.
pub fn anneal(relaxation: &Relaxation, sweeps: u64, seed: u32) -> Guess {
    let mut best = round(relaxation);
    let mut facings = best.facings.clone();
    let mut sight = Sight::new(relaxation, &facings);
    let crossings = crossings(relaxation);
    let mut random = Random(seed);
    for sweeps_left in (0..sweeps).rev() {
        let noise = NOISE * sweeps_left as f32 / sweeps as f32;
        for (camera, facing) in relaxation.cameras.iter().zip(&mut facings) {
            let gain = sight.left_to(&camera.rays, *facing);
            let next =
                camera.favourite(|view| gain.of(view.facing) as f32 + noise * random.fraction());
            if next != *facing {
                look(&mut sight, &crossings, &camera.rays, *facing & !next, -1);
                look(&mut sight, &crossings, &camera.rays, next & !*facing, 1);
                *facing = next;
            }
        }
        if (sight.blind as u64) < best.blind {
            best = Guess { blind: sight.blind as u64, facings: facings.clone() };
        }
    }
    best
}

/// For each stretch, the stretches that cross it, and the cells that they share with it.
type Crossings = Vec<Vec<(usize, i32)>>;

fn crossings(relaxation: &Relaxation) -> Crossings {
    let mut crossings = vec![Vec::new(); relaxation.stretches];
    for (patch, _) in &relaxation.patches {
        let [a, b] = patch.stretches();
        crossings[a].push((b, patch.cells));
        crossings[b].push((a, patch.cells));
    }
    crossings
}

/// Adds a watcher along the rays of `facing`, or with `change` -1 takes one away.
fn look(sight: &mut Sight, crossings: &Crossings, rays: &Rays, facing: Facing, change: i32) {
    for stretch in rays.stretches(facing) {
        let was_seen = sight.watchers[stretch] > 0;
        sight.watchers[stretch] += change;
        if was_seen != (sight.watchers[stretch] > 0) {
            sight.blind -= change * sight.exposed[stretch];
            for &(other, cells) in &crossings[stretch] {
                sight.exposed[other] -= change * cells;
            }
        }
    }
}

/// A linear congruential generator.
struct Random(u32);

impl Random {
    /// From 0 to 1.
    fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(0x9e37_79b5).wrapping_add(1);
        self.0 as f32 / u32::MAX as f32
    }
}
