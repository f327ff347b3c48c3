//! The parents of a BFS. They come in the order of its queue, so the gap from one to the next nearly
//! always fits a byte. They are filed by state only as far as someone asks, which many never do.

use crate::space::Table;
use std::collections::VecDeque;

/// Stands for this gap and all that are wider.
const WIDE_GAP: u8 = 240;

#[derive(Debug)]
pub struct Parents {
    last_noted: usize,
    wide_gaps: VecDeque<usize>,
    /// For a state that was noted, the position of its parent; for any other, its own. It is stored
    /// one higher, so that zero means not filed.
    places: Table<u32>,
    filed: usize,
    last_filed: usize,
}

impl Parents {
    #[inline]
    pub fn new(size: usize) -> Self {
        let places = Table::new(size, 0);
        Parents { last_noted: 0, wide_gaps: VecDeque::new(), places, filed: 0, last_filed: 0 }
    }

    /// Takes the position of the parent of the state that joins the queue, and gives the gap that
    /// is to be kept with the state.
    #[inline(always)]
    pub fn note(&mut self, parent: usize) -> u8 {
        let gap = parent - std::mem::replace(&mut self.last_noted, parent);
        if gap >= WIDE_GAP.into() {
            self.wide_gaps.push_back(gap);
            return WIDE_GAP;
        }
        gap as u8
    }

    /// What `places` holds for `id`, which has to be in the queue.
    #[inline]
    pub fn place(&mut self, id: u32, queue: &[u32], gap_of: impl Fn(u32) -> Option<u8>) -> usize {
        self.places.expect(queue.len());
        while *self.places.get(id) == 0 {
            let (next, mut place) = (queue[self.filed], self.filed);
            if let Some(gap) = gap_of(next) {
                let wide = (gap == WIDE_GAP).then(|| self.wide_gaps.pop_front()).flatten();
                self.last_filed += wide.unwrap_or(gap.into());
                place = self.last_filed;
            }
            *self.places.get_mut(next) = place as u32 + 1;
            self.filed += 1;
        }
        *self.places.get(id) as usize - 1
    }
}
