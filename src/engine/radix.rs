//! A priority queue for keys that are never below the last one popped.
//!
//! The few smallest keys wait in a sorted list, which is all that a narrow search ever uses. The
//! rest are in the buckets of a radix heap, by the highest 6-bit digit in which they differ from `base`.
//! When the list runs out, the lowest bucket refills it, or is spread over finer buckets if it
//! is long. Each spreading takes a key down at least one of the 11 digits.
//!
//! Between calls:
//! - no key is below `base`;
//! - `near` is sorted, and no key in it is above `limit`;
//! - no key in a bucket is below `limit`;
//! - `near` is longer than `SHORT` only if `limit` is `base`, so that its keys are all equal.

const DIGIT_BITS: u32 = 6;
const LEVELS: usize = 11;
/// The longest list into which sorting by insertion is faster than the buckets.
const SHORT: usize = 32;
/// An emptied bucket keeps a buffer for its next use, unless that is longer than this.
const WORTH_FREEING: usize = 256;

#[derive(Debug)]
pub struct RadixHeap<T> {
    /// The smallest is last.
    near: Vec<(T, u64)>,
    limit: u64,
    base: u64,
    /// 64 for each level, as far as they have been needed.
    buckets: Vec<Vec<(T, u64)>>,
    /// A bit for each bucket that holds something.
    occupied: [u64; LEVELS],
}

impl<T> Default for RadixHeap<T> {
    #[inline]
    fn default() -> Self {
        let near = Vec::with_capacity(2 * SHORT);
        RadixHeap { near, limit: u64::MAX, base: 0, buckets: Vec::new(), occupied: [0; LEVELS] }
    }
}

impl<T: Copy> RadixHeap<T> {
    /// Among equal keys the latest tends to come out first, which takes A* straight to its goal.
    #[inline(always)]
    pub fn push(&mut self, key: u64, value: T) {
        if key > self.limit {
            return self.put_in_bucket(key, value);
        }
        let mut place = self.near.len();
        self.near.push((value, key));
        if place >= SHORT && self.limit > self.base {
            return self.move_near_to_buckets();
        }
        while place > 0 && self.near[place - 1].1 < key {
            self.near[place] = self.near[place - 1];
            place -= 1;
            self.near[place] = (value, key);
        }
    }

    /// The entry with the least key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T, u64)> {
        while self.near.is_empty() {
            self.refill()?;
        }
        self.near.pop()
    }

    /// The value that comes after `skipped` others, if that is known already.
    #[inline]
    pub fn peek(&self, skipped: usize) -> Option<T> {
        self.near.iter().nth_back(skipped).map(|&(value, _)| value)
    }

    #[inline(always)]
    fn put_in_bucket(&mut self, key: u64, value: T) {
        let level = ((key ^ self.base) | 1).ilog2() / DIGIT_BITS;
        let digit = key >> (level * DIGIT_BITS) & 63;
        let bucket = 64 * level as usize + digit as usize;
        if bucket >= self.buckets.len() {
            self.add_buckets(level);
        }
        self.buckets[bucket].push((value, key));
        self.occupied[level as usize] |= 1 << digit;
    }

    #[cold]
    fn add_buckets(&mut self, level: u32) {
        self.buckets.resize_with(64 * (level as usize + 1), Vec::new);
    }

    fn move_near_to_buckets(&mut self) {
        self.limit = self.base;
        let mut near = std::mem::take(&mut self.near);
        near.drain(..).for_each(|(value, key)| self.put_in_bucket(key, value));
        self.near = near;
    }

    /// The level and digit of the lowest bucket that holds something.
    fn lowest(&self) -> Option<(usize, usize)> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        Some((level, self.occupied[level].trailing_zeros() as usize))
    }

    /// The least key that a bucket can hold.
    fn least_key(&self, (level, digit): (usize, usize)) -> u64 {
        let shift = level as u32 * DIGIT_BITS;
        (self.base >> shift & !63 | digit as u64) << shift
    }

    /// Empties the lowest bucket into `near`, or into finer buckets.
    fn refill(&mut self) -> Option<()> {
        let (level, digit) = self.lowest()?;
        self.base = self.least_key((level, digit));
        self.limit = self.base;
        self.occupied[level] ^= 1 << digit;
        if self.near.capacity() > WORTH_FREEING {
            self.near = Vec::new();
        }
        std::mem::swap(&mut self.near, &mut self.buckets[64 * level + digit]);
        if self.near.len() < SHORT {
            self.near.sort_unstable_by_key(|&(_, key)| !key);
            self.limit = self.lowest().map_or(u64::MAX, |next| self.least_key(next) - 1);
        } else if level > 0 {
            self.move_near_to_buckets();
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_invariants(heap: &RadixHeap<u64>) {
        let near: Vec<u64> = heap.near.iter().map(|&(_, key)| key).collect();
        assert!(near.windows(2).all(|pair| pair[0] >= pair[1]));
        assert!(near.iter().all(|key| (heap.base..=heap.limit).contains(key)));
        assert!(near.len() <= SHORT || heap.limit == heap.base);
        for (index, bucket) in heap.buckets.iter().enumerate() {
            assert_eq!(heap.occupied[index / 64] >> (index % 64) & 1 == 1, !bucket.is_empty());
            assert!(bucket.iter().all(|&(_, key)| key >= heap.limit));
        }
    }

    #[test]
    fn it_gives_what_a_sorted_list_gives_and_keeps_its_invariants() {
        for seed in 0..64 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut heap, mut list, mut last) = (RadixHeap::default(), Vec::new(), 0u64);
            for round in 0..60 {
                // Some rounds push many keys, and the others empty the heap.
                for _ in 0..rng.usize(..if round % 8 == 0 { 200 } else { 8 }) {
                    let key = last.saturating_add(rng.u64(..) >> rng.u64(seed..64));
                    heap.push(key, !key);
                    list.push(key);
                }
                assert_invariants(&heap);
                list.sort_unstable_by_key(|&key| !key);
                for _ in 0..rng.usize(..40) {
                    let least = list.pop();
                    assert_eq!(heap.pop(), least.map(|key| (!key, key)), "seed {seed}");
                    last = least.unwrap_or(last);
                }
                assert_invariants(&heap);
            }
        }
    }
}
