//! The queue of a BFS. It keeps every state, and knows the depth at each position.

use std::ops::Range;

#[derive(Debug)]
pub struct Layers {
    pub ids: Vec<u32>,
    pub popped: usize,
    /// The positions of the states as deep as the last one popped.
    layer: Range<usize>,
    begun: u32,
    /// For each 32 positions: a bit where a layer begins, and the number of layers before them.
    marks: Vec<(u32, u32)>,
    size: usize,
}

impl Layers {
    #[inline]
    pub fn new(size: usize) -> Self {
        Layers { ids: vec![], popped: 0, layer: 0..0, begun: 0, marks: vec![], size }
    }

    #[inline(always)]
    pub fn push(&mut self, id: u32) {
        if self.ids.len() == self.ids.capacity() {
            self.grow();
        }
        self.ids.push(id);
    }

    /// Adds the ids that are wanted. No branch asks which, as a processor could not guess it.
    #[inline(always)]
    pub fn push_some<const N: usize>(&mut self, offers: [(u32, bool); N]) {
        let length = self.ids.len();
        if self.ids.capacity() - length < N {
            self.grow();
        }
        self.ids.extend([0; N]);
        let (slots, mut count) = (&mut self.ids[length..][..N], 0);
        for (id, is_wanted) in offers {
            slots[count] = id;
            count += is_wanted as usize;
        }
        self.ids.truncate(length + count);
    }

    /// Doubles the capacity, but not far beyond the space.
    #[cold]
    fn grow(&mut self) {
        let length = self.ids.len();
        let left = self.size.checked_sub(length).unwrap_or(length);
        self.ids.reserve_exact(left.min(length) + 64);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        let id = *self.ids.get(self.popped)?;
        if self.popped == self.layer.end {
            self.layer = self.popped..self.ids.len();
            while self.marks.len() <= self.popped / 32 {
                self.marks.push((0, self.begun));
            }
            self.marks[self.popped / 32].0 |= 1 << (self.popped % 32);
            self.begun += 1;
        }
        self.popped += 1;
        Some(id)
    }

    /// Makes the next layer depth 0, and gives up the depths of all before it.
    #[inline]
    pub fn restart(&mut self) {
        self.begun = 0;
    }

    /// The depth of the last state popped.
    #[inline(always)]
    pub fn current(&self) -> u64 {
        self.begun as u64 - 1
    }

    #[inline(always)]
    pub fn depth(&self, position: usize) -> u64 {
        if position >= self.layer.start {
            return self.begun as u64 - (position < self.layer.end) as u64;
        }
        let (begins, before) = self.marks[position / 32];
        (before + (begins << (31 - position % 32)).count_ones() - 1) as u64
    }
}
