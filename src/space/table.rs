//! A value for each id, in time and memory that follow the ids written, not the size of the space.

use super::mixer::Mixer;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::mem::size_of;

/// Neighbouring ids are usually written together, so they share an entry of the map.
const BLOCK: usize = 8;
/// Room for a tiny search, so that its map never has to grow.
const FIRST_BLOCKS: usize = 28;
/// A huge array may be this many times as large as the map that it replaces.
const GROWTH: usize = 8;

/// It begins as a hash map, and turns into an array once enough of it is written to pay for one.
#[derive(Debug)]
pub struct Table<T> {
    /// Empty while `blocks` is in use.
    cells: Vec<T>,
    blocks: HashMap<u32, [T; BLOCK], BuildHasherDefault<Mixer>>,
    blank: T,
    size: usize,
}

impl<T: Clone> Table<T> {
    /// Every id holds `blank`. Ids beyond `size` should come in order, as a hashed space's do.
    #[inline]
    pub fn new(size: usize, blank: T) -> Self {
        Table { cells: Vec::new(), blocks: HashMap::default(), blank, size }
    }

    /// A blank table for the same ids.
    pub fn like<U: Clone>(&self, blank: U) -> Table<U> {
        Table::new(self.size, blank)
    }

    /// Empty while the table is a map.
    #[inline(always)]
    pub fn array(&mut self) -> &mut [T] {
        &mut self.cells
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> &T {
        self.cells.get(id as usize).unwrap_or_else(|| self.get_from_map(id))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: u32) -> &mut T {
        if (id as usize) < self.cells.len() {
            return &mut self.cells[id as usize];
        }
        self.make_room(id as usize)
    }

    #[cold]
    #[inline(never)]
    fn get_from_map(&self, id: u32) -> &T {
        let block = self.blocks.get(&(id / BLOCK as u32));
        block.map_or(&self.blank, |block| &block[id as usize % BLOCK])
    }

    /// Turns into an array at once, if `count` ids are sure to be enough for that.
    #[inline]
    pub fn expect(&mut self, count: usize) {
        if self.cells.is_empty() && count * GROWTH >= self.size {
            let blocks = std::mem::take(&mut self.blocks);
            let end = blocks.keys().max().map_or(0, |&last| (last as usize + 1) * BLOCK);
            self.cells = vec![self.blank.clone(); self.size.max(end)];
            for (at, block) in blocks {
                self.cells[at as usize * BLOCK..][..BLOCK].clone_from_slice(&block);
            }
        }
    }

    fn is_cheaper_as_map(&self) -> bool {
        let (bytes, blocks) = (self.size * size_of::<T>(), self.blocks.len());
        match bytes >> 10 {
            // Filling this takes no longer than making a map.
            0..=15 => false,
            // Any judge has room for this, and a page of it takes as long to fill as a block to use.
            16..=32_767 => blocks < 2 * FIRST_BLOCKS || blocks * 4096 < bytes,
            _ => blocks * BLOCK * GROWTH < self.size,
        }
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self, index: usize) -> &mut T {
        if self.cells.is_empty() && self.is_cheaper_as_map() {
            self.blocks.reserve(FIRST_BLOCKS.saturating_sub(self.blocks.len()));
            let blanks = || std::array::from_fn(|_| self.blank.clone());
            let block = self.blocks.entry((index / BLOCK) as u32).or_insert_with(blanks);
            return &mut block[index % BLOCK];
        }
        self.expect(self.size);
        if index >= self.cells.len() {
            // The vector doubles its capacity by itself; this only spaces out the visits here.
            self.cells.resize(index + 64 + index.min(1024), self.blank.clone());
        }
        &mut self.cells[index]
    }
}
