//! A set of ids, with one bit for each.

use super::table::Table;

#[derive(Debug)]
pub struct Bits(Table<u64>);

impl Bits {
    #[inline]
    pub fn new(size: usize) -> Self {
        Bits(Table::new(size.div_ceil(64), 0))
    }

    #[inline(always)]
    pub fn contains(&self, id: u32) -> bool {
        self.0.get(id / 64) >> (id % 64) & 1 == 1
    }

    /// Returns whether `id` is new.
    #[inline(always)]
    pub fn insert(&mut self, id: u32) -> bool {
        let (word, bit) = (self.0.get_mut(id / 64), 1 << (id % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }

    #[inline]
    pub fn remove(&mut self, id: u32) {
        *self.0.get_mut(id / 64) &= !(1 << (id % 64));
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.entries().flat_map(|(index, &word)| ones(word).map(move |bit| 64 * index + bit))
    }
}

/// The positions of the bits that are set, lowest first.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        position
    })
}
