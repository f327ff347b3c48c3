//! The space that numbers states as it meets them.

use super::mixer::{Mixer, GOLDEN_RATIO};
use super::transcript::transcribe;
use super::Space;
use std::hash::Hash;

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
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    states: Vec<T>,
    /// Open addressing. A slot is zero, or an id plus one with more bits of the hash above it.
    slots: Vec<u32>,
    /// There are `1 << bits` slots.
    bits: u32,
    mixer: Mixer,
    /// Until states pile up, they are spread by the golden ratio, which is more even than chance.
    is_scrambled: bool,
}

/// The slots in a cache line.
const LINE: usize = 16;
/// A probe steps over a run of adjacent states. Being odd, it reaches every slot.
const STRIDE: usize = LINE + 1;
/// By chance, a table that is half empty seldom needs so many probes.
const LONG_PROBE: usize = 64;

struct Vacancy {
    slot: usize,
    tag: u32,
    probes: usize,
}

impl<T> Hashed<T> {
    /// A space that has met no state yet. O(1).
    pub fn new() -> Self {
        let (states, slots) = (Vec::with_capacity(64), vec![0; 256]);
        Hashed { states, slots, bits: 8, mixer: Mixer::default(), is_scrambled: false }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Hash + Eq> Hashed<T> {
    /// The first slot to try for `state`, and the tag that its slot carries above the id.
    #[inline(always)]
    fn home(&self, state: &T) -> (usize, u32) {
        let mut mixer = self.mixer.reset();
        state.hash(&mut mixer);
        // States that differ in their last few bits are often met together: keep them adjacent.
        let (line, offset) = (mixer.sum / LINE as u64, mixer.sum as usize % LINE);
        let hash =
            if self.is_scrambled { mixer.scramble(line) } else { line.wrapping_mul(GOLDEN_RATIO) };
        let hash = hash >> 32 << self.bits;
        ((hash >> 32) as usize ^ offset, hash as u32)
    }

    /// The id of `state`, or else where it belongs.
    #[inline(always)]
    fn probe(&self, state: &T) -> Result<u32, Vacancy> {
        let ((mut slot, tag), mut probes) = (self.home(state), 0);
        while self.slots[slot] != 0 {
            // Under another tag this is far beyond the last id.
            let id = (self.slots[slot] ^ tag).wrapping_sub(1);
            if self.states.get(id as usize) == Some(state) {
                return Ok(id);
            }
            (slot, probes) = ((slot + STRIDE) & (self.slots.len() - 1), probes + 1);
        }
        Err(Vacancy { slot, tag, probes })
    }

    #[cold]
    fn rebuild(&mut self, bits: u32) {
        assert!(bits < 31, "a hashed space holds under 2^29 states");
        self.slots = Vec::new();
        (self.slots, self.bits) = (vec![0; 1 << bits], bits);
        for (state, taken) in self.states.iter().zip(1..) {
            let (mut slot, tag) = self.home(state);
            while self.slots[slot] != 0 {
                slot = (slot + STRIDE) & (self.slots.len() - 1);
            }
            self.slots[slot] = tag | taken;
        }
    }
}

impl<T: Hash + Eq + Clone> Space for Hashed<T> {
    type State = T;

    fn capacity(&self) -> usize {
        0
    }

    #[inline(always)]
    fn id(&mut self, state: T) -> Option<u32> {
        let Vacancy { slot, tag, probes } = match self.probe(&state) {
            Ok(id) => return Some(id),
            Err(vacancy) => vacancy,
        };
        self.states.push(state);
        let count = self.states.len();
        self.slots[slot] = tag | count as u32;
        if count >= self.slots.len() / 2 {
            // While the table is small, fewer rebuilds are worth more than the memory.
            self.rebuild(self.bits + if self.bits < 20 { 2 } else { 1 });
        } else if probes > LONG_PROBE && !self.is_scrambled {
            self.is_scrambled = true;
            self.rebuild(self.bits);
        }
        Some(count as u32 - 1)
    }

    #[inline(always)]
    fn state(&self, id: u32) -> T {
        self.states[id as usize].clone()
    }

    #[inline]
    fn look_up(&mut self, state: T) -> Option<u32> {
        self.probe(&state).ok()
    }

    fn describe(&self, id: u32) -> String {
        transcribe(&self.states[id as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn states_that_are_made_to_collide_end_up_spread() {
        let inverse = (0..6)
            .fold(1, |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(GOLDEN_RATIO.wrapping_mul(x))));
        let lines = (0..)
            .map(|n: u64| n.wrapping_mul(inverse))
            .filter(|line| line.leading_zeros() >= LINE.ilog2());
        let states: Vec<u64> = lines.map(|line| line * LINE as u64).take(5001).collect();
        let mut space = Hashed::new();
        assert!(states.iter().all(|state| space.home(state) == (0, 0)));
        for (id, &state) in (0..).zip(&states[1..]) {
            assert_eq!((space.id(state), space.look_up(states[1])), (Some(id), Some(0)));
        }
        assert!(space.probe(&states[0]).is_err_and(|vacancy| vacancy.probes < 500));
    }
}
