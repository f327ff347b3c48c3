//! The space that numbers states as it meets them.

use super::space::Space;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};

/// The space of any `Hash + Eq + Clone` states, for those that ranges cannot describe.
///
/// Memory follows the states met, and a move costs O(1) hashing on average. If states pile up in
/// the table, as a prepared input can make them, it changes to a random hash function. Results
/// do not depend on the hash.
///
/// ```
/// use state_search::{bfs, Hashed};
///
/// // Sort a stack of pancakes by flipping its top.
/// let mut search = bfs(Hashed::new(), [vec![3, 1, 4, 2]], |stack, go| {
///     for top in 2..=stack.len() {
///         let mut flipped = stack.clone();
///         flipped[..top].reverse();
///         go.to(flipped);
///     }
/// });
/// assert_eq!(search.cost_to(vec![1, 2, 3, 4]), Some(4));
/// ```
///
/// # Panics
/// A search panics when it meets 2²⁹ states.
pub struct Hashed<T> {
    states: Vec<T>,
    /// Open addressing. A slot is zero, or an id plus one with more bits of the hash above it.
    slots: Vec<u32>,
    /// There are `1 << bits` slots.
    bits: u32,
    multiplier: u64,
    /// The number of states at which a long probe may next change the multiplier.
    next_reseed: usize,
}

/// It spreads runs of integers more evenly than chance would.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
/// The slots in a cache line.
const LINE: usize = 16;
/// A probe steps over a run of adjacent states. Being odd, it reaches every slot.
const STRIDE: usize = LINE + 1;
/// By chance, a table this sparse next to never needs so many probes.
const LONG_PROBE: usize = 32;

impl<T> Hashed<T> {
    /// A space that has met no state yet. O(1).
    pub fn new() -> Self {
        let (states, slots) = (Vec::with_capacity(64), vec![0; 256]);
        Hashed { states, slots, bits: 8, multiplier: GOLDEN_RATIO, next_reseed: 0 }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Hash> Hashed<T> {
    /// The first slot to try for `state`, and the tag that its slot carries above the id.
    #[inline(always)]
    fn home(&self, state: &T) -> (usize, u32) {
        let mut hasher = Folded { sum: 0, multiplier: self.multiplier };
        state.hash(&mut hasher);
        // States that differ in their last few bits are often met together: keep them adjacent.
        let (line, offset) = (hasher.sum / LINE as u64, hasher.sum as usize % LINE);
        let hash = line.wrapping_mul(self.multiplier) >> 32 << self.bits;
        ((hash >> 32) as usize ^ offset, hash as u32)
    }

    #[cold]
    fn rebuild(&mut self, bits: u32) {
        assert!(bits < 32, "a hashed space holds under 2^29 states");
        self.slots = Vec::new();
        (self.slots, self.bits) = (vec![0; 1 << bits], bits);
        for (state, taken) in self.states.iter().zip(1..) {
            let (mut slot, tag) = self.home(state);
            while self.slots[slot] != 0 {
                slot = (slot + STRIDE) & ((1 << bits) - 1);
            }
            self.slots[slot] = tag | taken;
        }
    }

    #[cold]
    fn reseed(&mut self) {
        self.multiplier = RandomState::new().hash_one(0) | 1;
        self.next_reseed = self.states.len() * 5 / 4;
        self.rebuild(self.bits);
    }
}

impl<T: Hash + Eq + Clone> Space for Hashed<T> {
    type State = T;

    fn capacity(&self) -> usize {
        0
    }

    #[inline(always)]
    fn id(&mut self, state: T) -> Option<u32> {
        let (home, tag) = self.home(&state);
        let (mut slot, mask) = (home, self.slots.len() - 1);
        while self.slots[slot] != 0 {
            // Under another tag this is far beyond the last id.
            let id = (self.slots[slot] ^ tag).wrapping_sub(1);
            if self.states.get(id as usize) == Some(&state) {
                return Some(id);
            }
            slot = (slot + STRIDE) & mask;
        }
        self.states.push(state);
        let count = self.states.len();
        self.slots[slot] = tag | count as u32;
        if count > mask / 4 {
            // While the table is small, fewer rebuilds are worth more than the memory.
            self.rebuild(self.bits + if self.bits < 22 { 2 } else { 1 });
        } else if slot.wrapping_sub(home) & mask > LONG_PROBE * STRIDE && count >= self.next_reseed
        {
            self.reseed();
        }
        Some(count as u32 - 1)
    }

    #[inline(always)]
    fn state(&self, id: u32) -> T {
        self.states[id as usize].clone()
    }
}

/// One multiplication a word. Between words, the high half of the product is folded back in.
struct Folded {
    sum: u64,
    multiplier: u64,
}

impl Hasher for Folded {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = match chunk.try_into() {
                Ok(whole) => u64::from_le_bytes(whole),
                Err(_) => chunk.iter().rev().fold(0, |word, &byte| word << 8 | byte as u64),
            };
            let product = self.sum as u128 * self.multiplier as u128;
            let folded = product as u64 ^ (product >> 64) as u64;
            // Two small numbers, such as a row and a column, spread more evenly side by side.
            let both_fit = (self.sum | word) >> 32 == 0;
            self.sum = if both_fit { self.sum << 32 | word } else { folded.wrapping_add(word) };
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.sum
    }
}
