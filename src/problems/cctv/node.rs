//! A node of the search: some cameras are turned, and the others have some views left.

use super::guess::Guess;
use super::office::{Facing, Office, MAX_CAMERAS};
use super::relaxation::{FreeCamera, Relaxation, ONE};
use super::sight::Sight;

/// A facing for each camera of the office; 0 for one that looks nowhere yet.
pub type Facings = [Facing; MAX_CAMERAS as usize];

/// For each camera, how often a choice for it has ended a branch. Such cameras are chosen sooner,
/// or the same local conflict would be found again under every choice for unrelated cameras.
pub struct Conflicts([f32; MAX_CAMERAS as usize]);

impl Conflicts {
    pub fn new() -> Conflicts {
        Conflicts([0.0; MAX_CAMERAS as usize])
    }

    /// Notes that `node` was cut off. That says more, the more the relaxation favoured its choice.
    pub fn blame(&mut self, node: &Node) {
        if let Some(Choice { camera, share }) = node.last_choice {
            self.0[camera] += share;
        }
    }
}

/// The camera that was branched on, and the share of the views that it kept.
#[derive(Clone, Copy)]
struct Choice {
    camera: usize,
    share: f32,
}

#[derive(Clone)]
pub struct Node {
    pub relaxation: Relaxation,
    /// The cameras that have left the relaxation.
    pub turned: Facings,
    last_choice: Option<Choice>,
}

impl Node {
    pub fn new(office: &Office) -> Node {
        let (relaxation, turned) = (Relaxation::new(office), [0; MAX_CAMERAS as usize]);
        let mut node = Node { relaxation, turned, last_choice: None };
        node.drop_dominated_views();
        node.turn_forced();
        node
    }

    /// The same node, with only a part of its relaxation.
    pub fn with(&self, relaxation: Relaxation) -> Node {
        Node { relaxation, ..*self }
    }

    /// The turned cameras, and the free ones as `guess` turns them.
    pub fn completed_by(&self, guess: &Guess) -> Facings {
        let mut facings = self.turned;
        for (camera, facing) in self.relaxation.cameras.iter().zip(&guess.facings) {
            facings[camera.index] |= facing;
        }
        facings
    }

    /// Drops each view that is no better than another, whatever the other cameras do.
    pub fn drop_dominated_views(&mut self) {
        let sight = |facing: fn(&FreeCamera) -> Facing| {
            let facings: Vec<Facing> = self.relaxation.cameras.iter().map(facing).collect();
            Sight::new(&self.relaxation, &facings)
        };
        // A ray gains least if the others look every way that they may, and most if they look only
        // where they must.
        let (widest, narrowest) = (sight(FreeCamera::may_face), sight(FreeCamera::must_face));
        for camera in &mut self.relaxation.cameras {
            let least = widest.left_to(&camera.rays, camera.may_face());
            let most = narrowest.left_to(&camera.rays, camera.must_face());
            let dominates = |new: Facing, old: Facing| {
                new != old && least.of(new & !old) >= most.of(old & !new)
            };
            // One at a time, so that of two equal views one stays.
            for index in (0..camera.views.len()).rev() {
                let old = camera.views[index].facing;
                if camera.views.iter().any(|view| dominates(view.facing, old)) {
                    camera.views.remove(index);
                }
            }
        }
    }

    /// Drops the patches that are sure to be seen, and turns the cameras that have one view left.
    pub fn turn_forced(&mut self) {
        let Relaxation { cameras, patches, stretches } = &mut self.relaxation;
        let mut seen = vec![false; *stretches];
        for camera in cameras.iter() {
            camera.rays.stretches(camera.must_face()).for_each(|stretch| seen[stretch] = true);
            if let [only] = camera.views[..] {
                self.turned[camera.index] |= only.facing;
            }
        }
        cameras.retain(|camera| camera.views.len() > 1);
        patches.retain(|(patch, _)| patch.stretches().iter().all(|&stretch| !seen[stretch]));
    }

    /// Two nodes: a free camera takes the view with its largest share, or gives that view up.
    pub fn branch(self, conflicts: &Conflicts) -> [Node; 2] {
        let index = self.branching_camera(conflicts);
        let favourite = self.relaxation.cameras[index].favourite(|view| view.share);
        [(self.clone(), true), (self, false)].map(|(mut child, takes_it)| {
            let camera = &mut child.relaxation.cameras[index];
            camera.views.retain(|view| (view.facing == favourite) == takes_it);
            let share = camera.views.iter().map(|view| view.share).sum();
            child.last_choice = Some(Choice { camera: camera.index, share });
            child.drop_dominated_views();
            child.turn_forced();
            child
        })
    }

    /// The free camera whose shares are most torn between views that each have much to lose, so
    /// that the bound rises on both branches.
    fn branching_camera(&self, conflicts: &Conflicts) -> usize {
        // A cell of no price counts too: the shares may watch it where no real orientation can.
        let stakes = self.relaxation.per_stretch(|patch, price| price + patch.cells * (ONE / 4));
        let urgency = |camera: &FreeCamera| {
            let stakes = camera.rays.sums(&stakes);
            let mut doubt = 0.0;
            for (index, a) in camera.views.iter().enumerate() {
                for b in &camera.views[..index] {
                    let lost = stakes.of(a.facing & !b.facing).min(stakes.of(b.facing & !a.facing));
                    doubt += a.share * b.share * lost as f32;
                }
            }
            doubt * (1.0 + conflicts.0[camera.index]).sqrt()
        };
        let urgencies = self.relaxation.cameras.iter().map(urgency).enumerate();
        urgencies.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a camera is free").0
    }
}
