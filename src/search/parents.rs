//! The parents of a BFS. They come in the order of its queue, so noting one takes a byte. They are
//! filed by state only as far as someone asks, which many searches never do.

use crate::space::Table;

#[derive(Debug)]
pub struct Parents {
    /// How far each parent stands beyond the one before; 255 adds to the next byte.
    gaps: Vec<u8>,
    last_noted: usize,
    /// For a state that was noted, the position of its parent; for any other, its own. It is stored
    /// one higher, so that zero means not filed.
    places: Table<u32>,
    filed: Cursor,
}

#[derive(Debug, Default)]
struct Cursor {
    in_queue: usize,
    in_gaps: usize,
    parent: usize,
}

impl Parents {
    #[inline]
    pub fn new(size: usize) -> Self {
        let places = Table::new(size, 0);
        Parents { gaps: Vec::new(), last_noted: 0, places, filed: Cursor::default() }
    }

    /// Notes the position of the parent of the state that joins the queue.
    #[inline(always)]
    pub fn note(&mut self, parent: usize) {
        let mut gap = parent - std::mem::replace(&mut self.last_noted, parent);
        while gap >= 255 {
            self.gaps.push(255);
            gap -= 255;
        }
        self.gaps.push(gap as u8);
    }

    /// What `places` holds for `id`, which has to be in the queue.
    #[inline]
    pub fn place(&mut self, id: u32, queue: &[u32], was_noted: impl Fn(u32) -> bool) -> usize {
        let Parents { gaps, places, filed, .. } = self;
        while *places.get(id) == 0 {
            let (next, mut place) = (queue[filed.in_queue], filed.in_queue);
            filed.in_queue += 1;
            if was_noted(next) {
                let full = gaps[filed.in_gaps..].iter().take_while(|&&gap| gap == 255).count();
                filed.parent += 255 * full + gaps[filed.in_gaps + full] as usize;
                filed.in_gaps += full + 1;
                place = filed.parent;
            }
            *places.get_mut(next) = place as u32 + 1;
        }
        *places.get(id) as usize - 1
    }
}
