//! What the free cameras see when each faces a given way.

use super::cover::{PerRay, Rays};
use super::office::{faces, Facing};
use super::relaxation::Relaxation;

pub struct Sight {
    /// The cells that no camera sees.
    pub blind: i32,
    /// For each stretch, the cameras that see it.
    pub watchers: Vec<i32>,
    /// For each stretch, its cells that are not seen along their other stretch.
    pub exposed: Vec<i32>,
}

impl Sight {
    /// `facings` has one for each free camera.
    pub fn new(relaxation: &Relaxation, facings: &[Facing]) -> Sight {
        let mut watchers = vec![0; relaxation.stretches];
        for (camera, &facing) in relaxation.cameras.iter().zip(facings) {
            camera.rays.stretches(facing).for_each(|stretch| watchers[stretch] += 1);
        }
        let (mut blind, mut exposed) = (0, vec![0; relaxation.stretches]);
        for (patch, _) in &relaxation.patches {
            let [a, b] = patch.stretches();
            let [unseen_a, unseen_b] = [a, b].map(|stretch| i32::from(watchers[stretch] == 0));
            exposed[a] += patch.cells * unseen_b;
            exposed[b] += patch.cells * unseen_a;
            blind += patch.cells * unseen_a * unseen_b;
        }
        Sight { blind, watchers, exposed }
    }

    /// The cells along each ray that no other camera sees, for a camera that now has `facing`.
    pub fn left_to(&self, rays: &Rays, facing: Facing) -> PerRay {
        PerRay(std::array::from_fn(|direction| {
            let itself = i32::from(faces(facing, direction));
            let ray = rays.0[direction].clone();
            let unshared = ray.filter(|&stretch| self.watchers[stretch] == itself);
            unshared.map(|stretch| self.exposed[stretch]).sum()
        }))
    }
}
