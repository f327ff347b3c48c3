//! The states that a BFS has reached.

use crate::space::{Bits, Table};

/// Bytes are faster than bits, but above this many states they take too much of a memory limit.
const MAX_BYTES: usize = 1 << 24;

/// It is not zero, because a page of zeros that is read and then written takes two page faults.
pub const UNREACHED: u8 = u8::MAX;
const REACHED: u8 = u8::MAX - 1;

/// It uses either bytes or bits. A byte below `REACHED` is the direction of the step on a grid that
/// reached the state.
#[derive(Debug)]
pub struct Reached {
    bytes: Table<u8>,
    bits: Bits,
}

impl Reached {
    #[inline]
    pub fn new(size: usize) -> Self {
        Reached { bytes: Table::new(size, UNREACHED), bits: Bits::new(size) }
    }

    /// A byte for each id of the space, or an empty slice while there is no such array.
    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.array_mut()
    }

    #[inline]
    pub fn direction(&self, id: u32) -> Option<usize> {
        self.bytes.array().get(id as usize).filter(|&&byte| byte < REACHED).map(|&byte| byte.into())
    }

    #[inline(always)]
    pub fn contains(&self, id: u32) -> bool {
        match self.bytes.array().get(id as usize) {
            Some(&byte) => byte != UNREACHED,
            None if self.bytes.size() <= MAX_BYTES => *self.bytes.get(id) != UNREACHED,
            None => self.bits.contains(id),
        }
    }

    /// Returns whether `id` is new.
    #[inline(always)]
    pub fn insert(&mut self, id: u32) -> bool {
        match self.bytes_mut().get_mut(id as usize) {
            Some(byte @ &mut UNREACHED) => std::mem::replace(byte, REACHED) == UNREACHED,
            Some(_) => false,
            None => self.insert_outside_array(id),
        }
    }

    #[cold]
    #[inline(never)]
    fn insert_outside_array(&mut self, id: u32) -> bool {
        match self.bytes.size() {
            0..=MAX_BYTES => std::mem::replace(self.bytes.get_mut(id), REACHED) == UNREACHED,
            _ => self.bits.insert(id),
        }
    }

    #[inline]
    pub fn remove(&mut self, ids: &[u32]) {
        match self.bytes.size() {
            0..=MAX_BYTES => ids.iter().for_each(|&id| *self.bytes.get_mut(id) = UNREACHED),
            _ => ids.iter().for_each(|&id| self.bits.remove(id)),
        }
    }
}
