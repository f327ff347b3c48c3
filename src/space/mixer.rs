//! A fast hash with a random key, so that no prepared input can make states collide.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::sync::OnceLock;

pub const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Takes one multiplication a word. The last word is only added, so values that differ a little
/// there have sums that differ a little.
#[derive(Clone, Copy, Debug)]
pub struct Mixer {
    pub sum: u64,
    key: u64,
}

impl Mixer {
    #[inline(always)]
    pub fn reset(self) -> Self {
        Mixer { sum: 0, ..self }
    }

    /// Makes every bit depend on every bit of `word`.
    #[inline(always)]
    pub fn scramble(&self, word: u64) -> u64 {
        fold(fold(word, self.key), GOLDEN_RATIO)
    }
}

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}

impl Default for Mixer {
    #[inline]
    fn default() -> Self {
        static KEY: OnceLock<u64> = OnceLock::new();
        Mixer { sum: 0, key: *KEY.get_or_init(|| RandomState::new().hash_one(0) | 1) }
    }
}

impl Hasher for Mixer {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = match chunk.try_into() {
                Ok(whole) => u64::from_le_bytes(whole),
                Err(_) => chunk.iter().rev().fold(0, |word, &byte| word << 8 | byte as u64),
            };
            self.sum = fold(self.sum, self.key).wrapping_add(word);
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.scramble(self.sum)
    }
}
