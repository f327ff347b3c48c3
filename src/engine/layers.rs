//! The queue of a BFS. It keeps every state, and knows the depth at each position.

use std::ops::Range;

#[derive(Debug)]
pub struct Layers {
    ids: Vec<u32>,
    popped: usize,
    /// The positions of the states that are as deep as the last one popped.
    layer: Range<usize>,
    layers_begun: u32,
    /// For each 32 positions: a bit where a layer begins, and the number of layers before them.
    marks: Vec<(u32, u32)>,
    size: usize,
}

impl Layers {
    #[inline]
    pub fn new(size: usize) -> Self {
        let (ids, marks) = (Vec::with_capacity(64), Vec::new());
        Layers { ids, popped: 0, layer: 0..0, layers_begun: 0, marks, size }
    }

    #[inline]
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    #[inline]
    pub fn into_ids(self) -> Vec<u32> {
        self.ids
    }

    #[inline]
    pub fn popped(&self) -> usize {
        self.popped
    }

    #[inline]
    pub fn push(&mut self, id: u32) {
        if self.ids.len() == self.ids.capacity() {
            self.grow();
        }
        self.ids.push(id);
    }

    /// Pushes those of `N` candidates whose flag is set, with no branch on the flags.
    #[inline(always)]
    pub fn push_some<const N: usize>(
        &mut self,
        mut candidate: impl FnMut(usize) -> Option<(u32, bool)>,
    ) {
        let length = self.ids.len();
        if self.ids.capacity() - length < N {
            self.grow();
        }
        self.ids.extend([0; N]);
        let (slots, mut count) = (&mut self.ids[length..][..N], 0);
        for index in 0..N {
            if let Some((id, is_wanted)) = candidate(index) {
                slots[count] = id;
                count += usize::from(is_wanted);
            }
        }
        self.ids.truncate(length + count);
    }

    /// Grows fourfold, since each step may copy the queue, but not far beyond the space.
    #[cold]
    fn grow(&mut self) {
        let length = self.ids.len();
        let left = self.size.checked_sub(length).unwrap_or(length);
        self.ids.reserve_exact(left.min(if length < 1 << 20 { 3 * length } else { length }) + 64);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        let id = *self.ids.get(self.popped)?;
        if self.popped == self.layer.end {
            self.layer = self.popped..self.ids.len();
            while self.marks.len() <= self.popped / 32 {
                self.marks.push((0, self.layers_begun));
            }
            self.marks[self.popped / 32].0 |= 1 << (self.popped % 32);
            self.layers_begun += 1;
        }
        self.popped += 1;
        Some(id)
    }

    /// Makes the next layer depth 0. The depths of earlier positions are lost.
    #[inline]
    pub fn restart(&mut self) {
        self.layers_begun = 0;
    }

    /// Removes some of the states from `position` on, when all of them have been popped.
    pub fn retain_from(&mut self, position: usize, keep: impl FnMut(&u32) -> bool) {
        let mut tail = self.ids.split_off(position);
        tail.retain(keep);
        self.ids.extend(tail);
        (self.popped, self.layer.end) = (self.ids.len(), self.ids.len());
    }

    /// The depth of the last state popped.
    #[inline]
    pub fn current(&self) -> u64 {
        self.layers_begun as u64 - 1
    }

    #[inline]
    pub fn depth(&self, position: usize) -> u64 {
        if position >= self.layer.start {
            return self.layers_begun as u64 - (position < self.layer.end) as u64;
        }
        let (begins, before) = self.marks[position / 32];
        (before + (begins << (31 - position % 32)).count_ones() - 1) as u64
    }
}
