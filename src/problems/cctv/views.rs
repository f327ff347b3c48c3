//! The office as a covering problem.
//!
//! Walls and cameras cut each row and column into *stretches* of floor, and a camera sees a
//! stretch whole or not at all. A cell is blind when neither of its two stretches is seen.

use super::office::{Facing, Office, FLOOR};

/// The stretch that stands for all those that no camera can see.
const UNSEEN: u16 = 0;

/// What a camera sees in one orientation.
pub struct View {
    pub facing: Facing,
    pub stretches: Vec<u16>,
}

impl View {
    /// Adds up a value over the stretches in view.
    #[inline]
    pub fn sum(&self, values: &[i32]) -> i32 {
        self.stretches.iter().map(|&stretch| values[stretch as usize]).sum()
    }
}

/// Floor cells that lie in the same two stretches, and so are blind together.
#[derive(Clone, Copy)]
pub struct Patch {
    pub stretches: [u16; 2],
    pub cells: u16,
}

pub struct Cover {
    /// For each camera. A view that sees only a part of another is left out.
    pub views: Vec<Vec<View>>,
    /// For each stretch, a bit for each camera that can see it.
    pub watchers: Vec<u128>,
    pub patches: Vec<Patch>,
}

impl Cover {
    pub fn new(office: &Office) -> Cover {
        let mut watchers = vec![0];
        let mut stretches_of = vec![[UNSEEN; 2]; office.cells.len()];
        let mut views = Vec::new();
        for (index, &camera) in office.cameras.iter().enumerate() {
            let rays = [0, 1, 2, 3].map(|direction| {
                let (axis, mut ray, mut last) = (direction % 2, Vec::new(), None);
                for cell in office.ray(camera, direction) {
                    let stretch = &mut stretches_of[cell][axis];
                    if last.map(|last| cell.abs_diff(last)) != Some([office.columns, 1][axis]) {
                        if *stretch == UNSEEN {
                            *stretch = watchers.len() as u16;
                            watchers.push(0);
                        }
                        watchers[*stretch as usize] |= 1 << index;
                        ray.push(*stretch);
                    }
                    (*stretch, last) = (ray[ray.len() - 1], Some(cell));
                }
                ray
            });
            views.push(useful_views(camera.facings(), &rays));
        }
        let mut patches = Vec::new();
        // The cells that can be seen along one stretch alone, or not at all.
        let mut lone = vec![0; watchers.len()];
        for (&stretches, &cell) in stretches_of.iter().zip(&office.cells) {
            match stretches {
                [UNSEEN, only] | [only, UNSEEN] => lone[only as usize] += (cell == FLOOR) as u16,
                _ => patches.push(Patch { stretches, cells: 1 }),
            }
        }
        let lone = (0..).zip(lone).filter(|&(_, cells)| cells > 0);
        patches.extend(lone.map(|(only, cells)| Patch { stretches: [only, UNSEEN], cells }));
        Cover { views, watchers, patches }
    }
}

fn useful_views(facings: &[Facing], rays: &[Vec<u16>; 4]) -> Vec<View> {
    let mut views: Vec<View> = Vec::new();
    let within =
        |part: &View, whole: &View| part.stretches.iter().all(|s| whole.stretches.contains(s));
    for &facing in facings {
        let seen = (0..4).filter(|direction| facing >> direction & 1 == 1);
        let view = View { facing, stretches: seen.flat_map(|d| &rays[d]).copied().collect() };
        if !views.iter().any(|other| within(&view, other)) {
            views.retain(|other| !within(other, &view));
            views.push(view);
        }
    }
    views
}
