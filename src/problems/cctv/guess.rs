//! Good orientations, found quickly, so that the bound has something to beat.

use super::bound::Market;
use super::views::{Patch, View};

/// The most by which chance may favour a view, in cells.
const NOISE: f32 = 2.5;

/// Which stretches are seen, and what seeing each is worth.
struct Sight {
    /// For each stretch, its patches: their other stretch, and their cells.
    crossings: Vec<Vec<(u16, u16)>>,
    watchers: Vec<i32>,
    /// For each stretch, the cells in it that are not seen along their other stretch.
    exposed: Vec<i32>,
}

impl Sight {
    /// Adds a view, or with `change` -1 removes it. Gives the change in watched cells.
    fn add(&mut self, view: &View, change: i32) -> i32 {
        let mut watched = 0;
        for stretch in view.stretches.iter().map(|&stretch| stretch as usize) {
            self.watchers[stretch] += change;
            if self.watchers[stretch] == change.max(0) {
                watched += change * self.exposed[stretch];
                for &(other, cells) in &self.crossings[stretch] {
                    self.exposed[other as usize] -= change * cells as i32;
                }
            }
        }
        watched
    }

    /// The cells that `view` would watch alone, in place of `current`.
    fn gain(&self, view: &View, current: &View) -> i32 {
        let alone = |s: &&u16| self.watchers[**s as usize] == current.stretches.contains(s) as i32;
        view.stretches.iter().filter(alone).map(|&stretch| self.exposed[stretch as usize]).sum()
    }
}

/// A view for each open camera, and the cells that they leave blind.
///
/// It begins with each camera's largest share. In each sweep every camera then turns to its best
/// view, with some noise to get off plateaus.
pub fn guess<'a>(market: &Market<'a>, sweeps: usize) -> (u64, Vec<&'a View>) {
    let mut sight = Sight {
        crossings: vec![Vec::new(); market.stretches],
        watchers: vec![0; market.stretches],
        exposed: market.per_stretch(|patch, _| patch.cells as i32),
    };
    let mut views: Vec<&View> =
        market.open.iter().map(|open| open.favourite(|c| c.share)).collect();
    for view in &views {
        sight.add(view, 1);
    }
    let is_seen = |stretch: u16| sight.watchers[stretch as usize] > 0;
    let mut blind = 0;
    for &(Patch { stretches: [a, b], cells }, _) in &market.patches {
        blind += cells as i32 * !(is_seen(a) | is_seen(b)) as i32;
        if sweeps > 0 {
            for (stretch, other) in [(a, b), (b, a)] {
                sight.crossings[stretch as usize].push((other, cells));
                sight.exposed[stretch as usize] -= cells as i32 * is_seen(other) as i32;
            }
        }
    }
    let mut best = (blind as u64, views.clone());
    let mut random = market.patches.len() as u32;
    for _ in 0..sweeps {
        for (index, open) in market.open.iter().enumerate() {
            let current = views[index];
            views[index] = open.favourite(|candidate| {
                random = random.wrapping_mul(0x9e37_79b5).wrapping_add(1);
                let chance = random as f32 / u32::MAX as f32;
                sight.gain(candidate.view, current) as f32
                    + NOISE * chance * chance
                    + candidate.share
            });
            if views[index].facing != current.facing {
                blind -= sight.add(current, -1) + sight.add(views[index], 1);
                if (blind as u64) < best.0 {
                    best = (blind as u64, views.clone());
                }
            }
        }
    }
    best
}
