//! A node of the search tree. Some cameras are *fixed*: their orientation is decided. The others
//! are *free*: they still have several candidate orientations.

use super::coverage::Coverage;
use super::heuristic::Assignment;
use super::office::{Facing, Office, MAX_CAMERAS};
use super::relaxation::{FreeCamera, Relaxation, ONE};

/// An orientation for each camera of the office, or 0 if it is not fixed yet.
pub type Facings = [Facing; MAX_CAMERAS as usize];

/// For each camera, how often branching on it led to a pruned node. The search branches on such
/// cameras earlier. Otherwise it would find the same local conflict again under every choice for
/// unrelated cameras.
pub struct Conflicts([f32; MAX_CAMERAS as usize]);

impl Conflicts {
    pub fn new() -> Conflicts {
        Conflicts([0.0; MAX_CAMERAS as usize])
    }

    /// Records that `node` was pruned. This counts for more if the relaxation gave its last choice
    /// a large weight.
    pub fn record(&mut self, node: &Node) {
        if let Some(Choice { camera, weight }) = node.last_choice {
            self.0[camera] += weight;
        }
    }
}

/// The camera that was branched on, and the total weight of the candidates that it kept.
#[derive(Clone, Copy)]
struct Choice {
    camera: usize,
    weight: f32,
}

#[derive(Clone)]
pub struct Node {
    pub relaxation: Relaxation,
    /// The orientations of the fixed cameras, which are no longer in the relaxation.
    pub fixed: Facings,
    last_choice: Option<Choice>,
}

impl Node {
    pub fn new(office: &Office) -> Node {
        let (relaxation, fixed) = (Relaxation::new(office), [0; MAX_CAMERAS as usize]);
        let mut node = Node { relaxation, fixed, last_choice: None };
        node.remove_dominated();
        node.fix_forced();
        node
    }

    /// The same node, with only a part of its relaxation.
    pub fn with(&self, relaxation: Relaxation) -> Node {
        Node { relaxation, ..*self }
    }

    /// The orientations of all cameras: the fixed ones, and the free ones from `assignment`.
    pub fn completed_by(&self, assignment: &Assignment) -> Facings {
        let mut facings = self.fixed;
        for (camera, facing) in self.relaxation.cameras.iter().zip(&assignment.facings) {
            facings[camera.index] |= facing;
        }
        facings
    }

    /// Removes each dominated candidate: one that is no better than another, whatever the other
    /// cameras do.
    pub fn remove_dominated(&mut self) {
        let coverage = |facing: fn(&FreeCamera) -> Facing| {
            let facings: Vec<Facing> = self.relaxation.cameras.iter().map(facing).collect();
            Coverage::new(&self.relaxation, &facings)
        };
        // A ray gains the fewest cells if the other cameras face every direction that they may. It
        // gains the most if they face only the directions that they must.
        let (widest, narrowest) = (coverage(FreeCamera::may_face), coverage(FreeCamera::must_face));
        for camera in &mut self.relaxation.cameras {
            let least = widest.exclusive_cells(&camera.rays, camera.may_face());
            let most = narrowest.exclusive_cells(&camera.rays, camera.must_face());
            let dominates = |new: Facing, old: Facing| {
                new != old && least.of(new & !old) >= most.of(old & !new)
            };
            // Remove one at a time, so that one of two equal candidates stays.
            for index in (0..camera.candidates.len()).rev() {
                let old = camera.candidates[index].facing;
                if camera.candidates.iter().any(|candidate| dominates(candidate.facing, old)) {
                    camera.candidates.remove(index);
                }
            }
        }
    }

    /// Removes the patches that are certain to be watched, and fixes the cameras that have one
    /// candidate left.
    pub fn fix_forced(&mut self) {
        let Relaxation { cameras, patches, segments } = &mut self.relaxation;
        let mut watched = vec![false; *segments];
        for camera in cameras.iter() {
            camera.rays.segments(camera.must_face()).for_each(|segment| watched[segment] = true);
            if let [only] = camera.candidates[..] {
                self.fixed[camera.index] |= only.facing;
            }
        }
        cameras.retain(|camera| camera.candidates.len() > 1);
        patches.retain(|(patch, _)| patch.segments().iter().all(|&segment| !watched[segment]));
    }

    /// The two children. In the first, one free camera takes its candidate with the largest weight.
    /// In the second, it loses that candidate.
    pub fn branch(self, conflicts: &Conflicts) -> [Node; 2] {
        let index = self.branching_camera(conflicts);
        let heaviest = self.relaxation.cameras[index].best_by(|candidate| candidate.weight);
        [(self.clone(), true), (self, false)].map(|(mut child, takes_it)| {
            let camera = &mut child.relaxation.cameras[index];
            camera.candidates.retain(|candidate| (candidate.facing == heaviest) == takes_it);
            let weight = camera.candidates.iter().map(|candidate| candidate.weight).sum();
            child.last_choice = Some(Choice { camera: camera.index, weight });
            child.remove_dominated();
            child.fix_forced();
            child
        })
    }

    /// The free camera to branch on. It scores high if its weight is split between candidates that
    /// each watch expensive cells that the other misses. Then the lower bound rises in both
    /// children.
    fn branching_camera(&self, conflicts: &Conflicts) -> usize {
        // A cell with price 0 counts too: the fractional solution may watch it when no real
        // solution can.
        let values = self.relaxation.per_segment(|patch, price| price + patch.cells * (ONE / 4));
        let score = |camera: &FreeCamera| {
            let values = camera.rays.sums(&values);
            let mut expected_loss = 0.0;
            for (index, a) in camera.candidates.iter().enumerate() {
                for b in &camera.candidates[..index] {
                    let lost = values.of(a.facing & !b.facing).min(values.of(b.facing & !a.facing));
                    expected_loss += a.weight * b.weight * lost as f32;
                }
            }
            expected_loss * (1.0 + conflicts.0[camera.index]).sqrt()
        };
        let scores = self.relaxation.cameras.iter().map(score).enumerate();
        scores.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a free camera").0
    }
}
