//! The queue of a BFS. It keeps every state, and knows the depth at each position.

use std::ops::Range;

#[derive(Debug)]
pub struct Layers {
    /// The first `length` are the queue. The rest is room, so that a push need not resize it.
    slots: Vec<u32>,
    length: usize,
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
        let (slots, marks) = (Vec::new(), Vec::new());
        Layers { slots, length: 0, popped: 0, layer: 0..0, layers_begun: 0, marks, size }
    }

    #[inline]
    pub fn ids(&self) -> &[u32] {
        &self.slots[..self.length]
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn into_ids(mut self) -> Vec<u32> {
        self.slots.truncate(self.length);
        self.slots
    }

    #[inline]
    pub fn popped(&self) -> usize {
        self.popped
    }

    #[inline]
    pub fn push(&mut self, id: u32) {
        if self.length >= self.slots.len() {
            self.grow();
        }
        self.slots[self.length] = id;
        self.length += 1;
    }

    /// Pushes those of `N` candidates whose flag is set, with no branch on the flags.
    #[inline(always)]
    pub fn push_some<const N: usize>(
        &mut self,
        mut candidate: impl FnMut(usize) -> Option<(u32, bool)>,
    ) {
        let (slots, mut count) = loop {
            match self.slots.get_mut(self.length..).and_then(|room| room.get_mut(..N)) {
                Some(slots) => break (slots, 0),
                None => self.grow(),
            }
        };
        for index in 0..N {
            if let Some((id, is_wanted)) = candidate(index) {
                slots[count] = id;
                count += usize::from(is_wanted);
            }
        }
        self.length += count;
    }

    /// The capacity grows fourfold, since that may copy the queue, but not far beyond the space.
    #[cold]
    fn grow(&mut self) {
        let length = self.slots.len();
        let room = length.clamp(64, 1024);
        if length + room > self.slots.capacity() {
            let left = self.size.checked_sub(length).unwrap_or(length);
            self.slots
                .reserve_exact(left.min(if length < 1 << 20 { 3 * length } else { length }) + room);
        }
        self.slots.resize(length + room, 0);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if self.popped == self.layer.end {
            if self.popped == self.length {
                return None;
            }
            self.layer = self.popped..self.length;
            while self.marks.len() <= self.popped / 32 {
                self.marks.push((0, self.layers_begun));
            }
            self.marks[self.popped / 32].0 |= 1 << (self.popped % 32);
            self.layers_begun += 1;
        }
        self.popped += 1;
        Some(self.slots[self.popped - 1])
    }

    /// Makes the next layer depth 0. The depths of earlier positions are lost.
    #[inline]
    pub fn restart(&mut self) {
        self.layers_begun = 0;
    }

    /// Removes some of the states from `position` on, when all of them have been popped.
    pub fn retain_from(&mut self, position: usize, keep: impl FnMut(&u32) -> bool) {
        let kept = Vec::from_iter(self.ids()[position..].iter().copied().filter(keep));
        self.length = position;
        kept.into_iter().for_each(|id| self.push(id));
        (self.popped, self.layer.end) = (self.length, self.length);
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
