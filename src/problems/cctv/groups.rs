//! Splits the cameras into independent groups: the connected components of the graph in which two
//! cameras are adjacent if both can watch the same cell. The groups are solved separately, so their
//! search times add instead of multiplying.
//!
//! This is a simple union-find. Calling `components` is no faster and hardly shorter, because the
//! graph must be built first. It would also add BFS and `Graph` to the submission, which is already
//! close to the size limit.

use super::relaxation::Relaxation;

/// One relaxation for each group. If no camera can watch some patches, they form one more group.
pub fn groups(whole: &Relaxation) -> Vec<Relaxation> {
    // Each camera starts in its own group. The owner of a segment is any camera that can watch it.
    let no_camera = whole.cameras.len();
    let mut group_of: Vec<usize> = (0..=no_camera).collect();
    let mut owner = vec![no_camera; whole.segments];
    let mut join = |a: usize, b: usize| {
        let (old, new) = (group_of[a], group_of[b]);
        if old != new && a != no_camera && b != no_camera {
            group_of.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
    };
    for (index, camera) in whole.cameras.iter().enumerate() {
        for segment in camera.rays.segments(camera.may_face() & !camera.must_face()) {
            join(owner[segment], index);
            owner[segment] = index;
        }
    }
    for (patch, _) in &whole.patches {
        let [a, b] = patch.segments();
        join(owner[a], owner[b]);
    }

    let empty = Relaxation { cameras: Vec::new(), patches: Vec::new(), ..*whole };
    let mut groups = vec![empty; no_camera + 1];
    for (camera, &group) in whole.cameras.iter().zip(&group_of) {
        groups[group].cameras.push(camera.clone());
    }
    for &(patch, price) in &whole.patches {
        let [a, b] = patch.segments();
        groups[group_of[owner[a].min(owner[b])]].patches.push((patch, price));
    }
    groups.retain(|group| group.size() > 0);
    groups
}
