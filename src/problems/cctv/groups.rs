//! Cameras that share no cell, even through others, are solved apart: their times add, where in one
//! search they would multiply.
//!
//! This merges labels, since `components` and its BFS would add 20 KB to a submission.

use super::relaxation::Relaxation;

/// A relaxation for each group of cameras, and one with no camera for any patches that none can see.
pub fn groups(whole: &Relaxation) -> Vec<Relaxation> {
    // Each camera begins in a group of its own, and each stretch belongs to one that can see it.
    let nobody = whole.cameras.len();
    let mut group_of: Vec<usize> = (0..=nobody).collect();
    let mut owner = vec![nobody; whole.stretches];
    let mut join = |a: usize, b: usize| {
        let (old, new) = (group_of[a], group_of[b]);
        if old != new && a != nobody && b != nobody {
            group_of.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
    };
    for (index, camera) in whole.cameras.iter().enumerate() {
        for stretch in camera.rays.stretches(camera.may_face() & !camera.must_face()) {
            join(owner[stretch], index);
            owner[stretch] = index;
        }
    }
    for (patch, _) in &whole.patches {
        let [a, b] = patch.stretches();
        join(owner[a], owner[b]);
    }

    let empty = Relaxation { cameras: Vec::new(), patches: Vec::new(), ..*whole };
    let mut groups = vec![empty; nobody + 1];
    for (camera, &group) in whole.cameras.iter().zip(&group_of) {
        groups[group].cameras.push(camera.clone());
    }
    for &(patch, price) in &whole.patches {
        let [a, b] = patch.stretches();
        groups[group_of[owner[a].min(owner[b])]].patches.push((patch, price));
    }
    groups.retain(|group| group.size() > 0);
    groups
}
