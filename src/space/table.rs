//! A value for each id. Time and memory follow the ids that are written, not the size of the space.

use super::mixer::{random_key, GOLDEN_RATIO};
use std::mem::{replace, size_of, take};

/// This many consecutive ids get consecutive slots, since they are often used together.
const RUN: u32 = 8;
const FREE: u32 = u32::MAX;

/// It begins as a hash table, and becomes an array when so many ids are written that this is faster.
#[derive(Debug)]
pub struct Table<T> {
    /// Empty while `slots` is in use.
    array: Vec<T>,
    /// Open addressing, at most half full. A free slot holds `blank`.
    slots: Vec<(u32, T)>,
    filled: usize,
    key: u64,
    blank: T,
    size: usize,
}

impl<T: Clone> Table<T> {
    /// Every id holds `blank`. Ids from `size` on should be written in order, as a hashed space's are.
    pub fn new(size: usize, blank: T) -> Self {
        Table { array: Vec::new(), slots: Vec::new(), filled: 0, key: 0, blank, size }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Empty while the table is a hash table.
    pub fn array(&self) -> &[T] {
        &self.array
    }

    pub fn array_mut(&mut self) -> &mut [T] {
        &mut self.array
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> &T {
        match self.array.get(id as usize) {
            Some(value) => value,
            None => self.get_hashed(id),
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: u32) -> &mut T {
        if (id as usize) < self.array.len() {
            return &mut self.array[id as usize];
        }
        self.get_mut_hashed(id)
    }

    /// Every id that was written, and perhaps some that hold `blank`, in no particular order.
    pub fn entries(&self) -> impl Iterator<Item = (u32, &T)> {
        let hashed = self.slots.iter().filter(|slot| slot.0 != FREE);
        (0..).zip(&self.array).chain(hashed.map(|(id, value)| (*id, value)))
    }

    /// The slot that holds `id`, or else the free slot where it belongs.
    #[inline(always)]
    fn probe(&self, id: u32) -> usize {
        let hash = u64::from(id / RUN).wrapping_mul(self.key);
        let hash = (hash ^ hash >> 32).wrapping_mul(GOLDEN_RATIO) >> 32;
        let mut slot = (hash as u32 ^ id) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot].0 == id || self.slots[slot].0 == FREE {
                return slot;
            }
            slot += RUN as usize + 1;
        }
    }

    #[cold]
    #[inline(never)]
    fn get_hashed(&self, id: u32) -> &T {
        if self.slots.is_empty() {
            return &self.blank;
        }
        &self.slots[self.probe(id)].1
    }

    #[cold]
    #[inline(never)]
    fn get_mut_hashed(&mut self, id: u32) -> &mut T {
        if 2 * self.filled >= self.slots.len() {
            self.grow(id as usize);
            return self.get_mut(id);
        }
        let slot = self.probe(id);
        self.filled += (replace(&mut self.slots[slot].0, id) == FREE) as usize;
        &mut self.slots[slot].1
    }

    /// An entry takes about as long to hash as 256 bytes of an array take to clear. An array over
    /// 32 MB waits longer, since it could break a memory limit.
    fn prefers_array(&self) -> bool {
        let bytes = self.size * size_of::<T>();
        bytes <= 8192 + self.filled * if bytes >> 25 == 0 { 512 } else { 64 }
    }

    #[inline(never)]
    fn grow(&mut self, index: usize) {
        let (old, blank) = (take(&mut self.slots), self.blank.clone());
        if !self.array.is_empty() {
            // The vector doubles its own capacity. The margin only makes calls to here rarer.
            return self.array.resize(index + 64 + index.min(1024), blank);
        } else if self.prefers_array() {
            self.array = vec![blank; self.size.max(64)];
        } else {
            let length = old.len() * if old.len() < 1 << 16 { 4 } else { 2 };
            (self.slots, self.key) = (vec![(FREE, blank); length.max(128)], random_key());
        }
        self.filled = 0;
        for (id, value) in old.into_iter().filter(|slot| slot.0 != FREE) {
            *self.get_mut(id) = value;
        }
    }
}
