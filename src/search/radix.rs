//! A priority queue for keys that never fall below the last one popped.
//!
//! The few smallest keys wait in a sorted list, which is all that a narrow search ever uses. The
//! rest are filed in a radix heap: by the highest 6-bit digit in which they differ from `base`.
//! When the list runs out, the lowest bucket refills it, or is spread over finer buckets if it
//! is long. Each spreading takes a key down at least one of the 11 digits.

const DIGIT_BITS: u32 = 6;
const LEVELS: usize = 11;
/// The longest list into which sorting by insertion is quicker than filing.
const SHORT: usize = 16;
/// Buckets grow by blocks of this many entries, all from one vector.
const BLOCK: usize = 8;

#[derive(Debug)]
pub struct RadixHeap<T> {
    /// Every entry with a key up to `limit`, the smallest last.
    near: Vec<(T, u64)>,
    limit: u64,
    /// No key is smaller.
    base: u64,
    blocks: Vec<Block<T>>,
    free: Vec<usize>,
    /// For each bucket, the place after its last entry; zero if it is empty. Made on first use.
    tops: Vec<usize>,
    /// A bit for each bucket that holds something.
    occupied: [u64; LEVELS],
}

/// Entries, and the top that their bucket had before them.
type Block<T> = ([(T, u64); BLOCK], usize);

impl<T> Default for RadixHeap<T> {
    #[inline]
    fn default() -> Self {
        let (near, limit) = (Vec::with_capacity(2 * SHORT), u64::MAX);
        let (blocks, free, tops) = Default::default();
        RadixHeap { near, limit, base: 0, blocks, free, tops, occupied: [0; LEVELS] }
    }
}

impl<T: Copy> RadixHeap<T> {
    /// Among equal keys the latest tends to come out first, which takes A* straight to its goal.
    #[inline(always)]
    pub fn insert(&mut self, key: u64, value: T) {
        if key > self.limit {
            return self.file(key, value);
        }
        let mut place = self.near.len();
        self.near.push((value, key));
        if place >= SHORT && self.limit > self.base {
            return self.spill();
        }
        while place > 0 && self.near[place - 1].1 < key {
            self.near[place] = self.near[place - 1];
            place -= 1;
            self.near[place] = (value, key);
        }
    }

    /// The entry with the least key.
    #[inline(always)]
    pub fn take(&mut self) -> Option<(T, u64)> {
        while self.near.is_empty() {
            self.refill()?;
        }
        self.near.pop()
    }

    #[inline(always)]
    fn file(&mut self, key: u64, value: T) {
        let level = ((key ^ self.base) | 1).ilog2() / DIGIT_BITS;
        let digit = key >> (level * DIGIT_BITS) & 63;
        let top = &mut self.tops[64 * level as usize + digit as usize];
        if *top % BLOCK == 0 {
            let block = self.free.pop().unwrap_or_else(|| {
                self.blocks.push(([(value, key); BLOCK], 0));
                self.blocks.len() - 1
            });
            self.blocks[block].1 = std::mem::replace(top, block * BLOCK);
        }
        self.blocks[*top / BLOCK].0[*top % BLOCK] = (value, key);
        *top += 1;
        self.occupied[level as usize] |= 1 << digit;
    }

    /// Files all of `near` but the keys that equal `base`.
    fn spill(&mut self) {
        if self.tops.is_empty() {
            self.tops = vec![0; 64 * LEVELS];
            self.blocks.reserve(64);
        }
        self.limit = self.base;
        let mut near = std::mem::take(&mut self.near);
        near.retain(|&(value, key)| {
            if key > self.base {
                self.file(key, value);
            }
            key == self.base
        });
        self.near = near;
    }

    /// The level and digit of the lowest bucket that holds something.
    fn lowest(&self) -> Option<(usize, usize)> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        Some((level, self.occupied[level].trailing_zeros() as usize))
    }

    /// The least key that a bucket can hold.
    fn floor(&self, (level, digit): (usize, usize)) -> u64 {
        let shift = level as u32 * DIGIT_BITS;
        (self.base >> shift & !63 | digit as u64) << shift
    }

    /// Empties the lowest bucket into `near`, or into finer buckets.
    fn refill(&mut self) -> Option<()> {
        let (level, digit) = self.lowest()?;
        self.base = self.floor((level, digit));
        self.limit = self.base;
        self.occupied[level] ^= 1 << digit;
        let mut top = std::mem::take(&mut self.tops[64 * level + digit]);
        while top > 0 {
            let (entries, below) = &self.blocks[(top - 1) / BLOCK];
            // Copying a whole block is quicker than copying a part.
            self.near.extend_from_slice(entries);
            self.near.truncate(self.near.len() - top.wrapping_neg() % BLOCK);
            self.free.push((top - 1) / BLOCK);
            top = *below;
        }
        if self.near.len() < SHORT {
            self.near.sort_unstable_by_key(|&(_, key)| !key);
            self.limit = self.lowest().map_or(u64::MAX, |next| self.floor(next) - 1);
        } else if level > 0 {
            self.spill();
        }
        Some(())
    }
}
