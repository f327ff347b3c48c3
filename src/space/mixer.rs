//! A fast hash function with random keys, so that no prepared input can make states collide.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::sync::OnceLock;

pub const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// An odd number that is different in each run of the program.
#[inline]
pub fn random_key() -> u64 {
    static KEY: OnceLock<u64> = OnceLock::new();
    *KEY.get_or_init(|| RandomState::new().hash_one(0) | 1)
}

/// It takes one multiplication for each word. The last word is only added, so values that differ a
/// little in that word get hashes that differ a little.
#[derive(Clone, Copy, Debug)]
pub struct Mixer {
    sum: u64,
    key: u64,
}

impl Mixer {
    #[inline]
    pub fn new(key: u64) -> Self {
        Mixer { sum: 0, key }
    }
}

/// Makes every bit depend on every bit of `word`.
#[inline]
pub fn scramble(word: u64, key: u64) -> u64 {
    fold(fold(word, key), GOLDEN_RATIO)
}

/// Without the `^`, 0 and -1 would stay unchanged under every key.
#[inline]
fn fold(word: u64, key: u64) -> u64 {
    let product = (word ^ key.rotate_left(32)) as u128 * key as u128;
    product as u64 ^ (product >> 64) as u64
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

    #[inline]
    fn finish(&self) -> u64 {
        self.sum
    }
}
