//! The space that numbers states in the order that they are found.

use super::describe::describe;
use super::mixer::{random_key, scramble, Mixer, GOLDEN_RATIO};
use super::Space;
use std::hash::{Hash, Hasher};

/// The space of any `Hash + Eq + Clone` states. Use it when ranges cannot describe the states.
///
/// Memory is linear in the states found, and a move takes O(1) on average. If many states collide,
/// as an anti-hash test can make them, it changes to a random hash function. Results do not depend
/// on the hash function.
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
/// A search panics when it finds 2²⁹ states.
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    states: Vec<T>,
    /// Open addressing. A slot is zero, or an id plus one with more bits of the hash above it.
    slots: Vec<u32>,
    /// There are `1 << bits` slots.
    bits: u32,
    key: u64,
    /// Until many states collide, they are spread by the golden ratio, which is more even than chance.
    is_scrambled: bool,
    /// Rises with each collision, and falls with each lookup.
    collision_score: usize,
}

/// The slots in a cache line.
const LINE: usize = 16;
/// A probe steps over a run of adjacent states. Being odd, it reaches every slot.
const STRIDE: usize = LINE + 1;
/// A table that is half empty has fewer collisions than this in an average lookup.
const USUAL_COLLISIONS: usize = 4;
const MAX_COLLISION_SCORE: usize = 256;

struct FreeSlot {
    slot: usize,
    tag: u32,
}

impl<T> Hashed<T> {
    /// An empty space. O(1).
    pub fn new() -> Self {
        let (states, slots) = (Vec::with_capacity(64), vec![0; 256]);
        Hashed {
            states,
            slots,
            bits: 8,
            key: random_key(),
            is_scrambled: false,
            collision_score: 0,
        }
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
        let mut mixer = Mixer::new(self.key);
        state.hash(&mut mixer);
        // States that differ in their last few bits are often used together: keep them adjacent.
        let (line, offset) = (mixer.finish() / LINE as u64, mixer.finish() as usize % LINE);
        let hash = if self.is_scrambled {
            scramble(line, self.key)
        } else {
            line.wrapping_mul(GOLDEN_RATIO)
        };
        let hash = hash >> 32 << self.bits;
        ((hash >> 32) as usize ^ offset, hash as u32)
    }

    /// The id of `state`, or else where it belongs.
    #[inline(always)]
    fn probe(&mut self, state: &T) -> Result<u32, FreeSlot> {
        if self.collision_score > MAX_COLLISION_SCORE && !self.is_scrambled {
            self.is_scrambled = true;
            self.rebuild(self.bits);
        }
        self.collision_score = self.collision_score.saturating_sub(USUAL_COLLISIONS);
        let (mut slot, tag) = self.home(state);
        while self.slots[slot] != 0 {
            // Under another tag this is far beyond the last id.
            let id = (self.slots[slot] ^ tag).wrapping_sub(1);
            if self.states.get(id as usize) == Some(state) {
                return Ok(id);
            }
            slot = (slot + STRIDE) & (self.slots.len() - 1);
            self.collision_score += 1;
        }
        Err(FreeSlot { slot, tag })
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
        let FreeSlot { slot, tag } = match self.probe(&state) {
            Ok(id) => return Some(id),
            Err(free) => free,
        };
        self.states.push(state);
        let count = self.states.len();
        self.slots[slot] = tag | count as u32;
        if count >= self.slots.len() / 2 {
            // While the table is small, fewer rebuilds are worth more than the memory.
            self.rebuild(self.bits + if self.bits < 20 { 2 } else { 1 });
        }
        Some(count as u32 - 1)
    }

    #[inline]
    fn state(&self, id: u32) -> T {
        self.states[id as usize].clone()
    }

    #[inline]
    fn look_up(&mut self, state: T) -> Option<u32> {
        self.probe(&state).ok()
    }

    fn describe(&self, id: u32) -> String {
        describe(&self.states[id as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The slots that looking up each of `states` passes, in all.
    fn collisions<T: Hash + Eq>(space: &Hashed<T>, states: &[T]) -> usize {
        let run = |state| {
            let slots = (space.home(state).0..).step_by(STRIDE);
            slots.take_while(|slot| space.slots[slot % space.slots.len()] != 0).count()
        };
        states.iter().map(run).sum()
    }

    #[test]
    fn states_that_are_chosen_to_collide_end_up_spread() {
        let mut space = Hashed::new();
        let states = Vec::from_iter((0u64..).filter(|n| space.home(n).0 == 0).take(3000));
        for (id, &state) in (0..).zip(&states) {
            assert_eq!((space.id(state), space.look_up(states[0])), (Some(id), Some(0)));
        }
        assert!(collisions(&space, &states) < 5 * states.len());
    }

    #[test]
    fn absent_states_do_not_keep_walking_one_long_run() {
        let mut space = Hashed::new();
        space.rebuild(12);
        let mut by_slot = vec![[0u64; 2]; 1 << 12];
        for state in 1..1 << 18 {
            let slot = &mut by_slot[space.home(&state).0];
            *slot = [state, slot[0]];
        }
        let run = Vec::from_iter((0..2000).map(|step| by_slot[step * STRIDE % (1 << 12)]));
        run.iter().for_each(|states| _ = space.id(states[0]));
        let absent = Vec::from_iter(run[..100].iter().map(|states| states[1]));
        assert!(collisions(&space, &absent) > 1000 * absent.len());
        assert!(absent.iter().all(|&state| space.look_up(state).is_none()));
        assert!(collisions(&space, &absent) < 20 * absent.len());
    }

    #[test]
    fn tuples_of_small_signed_numbers_get_different_hashes() {
        let hash = |digits: u32| {
            let mut mixer = Mixer::new(random_key());
            (0..8).for_each(|place| mixer.write_i64(i64::from(digits / 3u32.pow(place) % 3) - 1));
            mixer.finish()
        };
        assert_eq!(std::collections::HashSet::<u64>::from_iter((0..6561).map(hash)).len(), 6561);
    }
}
