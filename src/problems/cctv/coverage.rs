//! Which cells are watched, given one orientation for each free camera.

use super::cover::{PerRay, Rays};
use super::office::{faces, Facing};
use super::relaxation::Relaxation;

pub struct Coverage {
    /// The number of cells that no camera watches.
    pub blind: i32,
    /// For each segment, the number of cameras that watch it.
    pub watchers: Vec<i32>,
    /// For each segment, the number of its cells whose other segment is not watched.
    pub dependent_cells: Vec<i32>,
}

impl Coverage {
    /// `facings` has one orientation for each free camera.
    pub fn new(relaxation: &Relaxation, facings: &[Facing]) -> Coverage {
        let mut watchers = vec![0; relaxation.segments];
        for (camera, &facing) in relaxation.cameras.iter().zip(facings) {
            camera.rays.segments(facing).for_each(|segment| watchers[segment] += 1);
        }
        let (mut blind, mut dependent_cells) = (0, vec![0; relaxation.segments]);
        for (patch, _) in &relaxation.patches {
            let [a, b] = patch.segments();
            let [unwatched_a, unwatched_b] =
                [a, b].map(|segment| i32::from(watchers[segment] == 0));
            dependent_cells[a] += patch.cells * unwatched_b;
            dependent_cells[b] += patch.cells * unwatched_a;
            blind += patch.cells * unwatched_a * unwatched_b;
        }
        Coverage { blind, watchers, dependent_cells }
    }

    /// For each ray of a camera that now has `facing`, the number of cells on it that no other
    /// camera watches.
    pub fn exclusive_cells(&self, rays: &Rays, facing: Facing) -> PerRay {
        PerRay(std::array::from_fn(|direction| {
            let itself = i32::from(faces(facing, direction));
            let ray = rays.0[direction].clone();
            let unshared = ray.filter(|&segment| self.watchers[segment] == itself);
            unshared.map(|segment| self.dependent_cells[segment]).sum()
        }))
    }
}
