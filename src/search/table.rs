//! An array of zeros that costs what is written to it, not what it holds.
//!
//! Zeroing a large array would dwarf a small search. So a table notes its first writes. If it is
//! dropped while they are few, it wipes them and leaves its cells to the thread's next table.

use std::any::Any;
use std::cell::RefCell;

thread_local!(static SPARE: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) });

/// Below this many cells, zeroing is as quick as reuse.
const WORTH_REUSING: usize = 4096;
/// One write in this many cells has paid for zeroing them all.
const CELLS_PER_WRITE: usize = 64;

/// `T` is made of integers, so that the allocator can hand out untouched zero pages.
pub struct Table<T: Copy + Default + 'static> {
    cells: Vec<T>,
    /// Every write so far, while they are few.
    written: Option<Vec<u32>>,
}

impl<T: Copy + Default> Table<T> {
    pub fn new(size: usize) -> Self {
        let written = (size >= WORTH_REUSING).then(Vec::new);
        let spare = SPARE.with_borrow_mut(|spare| {
            let at = spare.iter().position(|old| written.is_some() && old.is::<Vec<T>>())?;
            Some(*spare.swap_remove(at).downcast().ok()?)
        });
        let mut cells: Vec<T> = spare.unwrap_or_default();
        if cells.len() < size {
            cells = vec![T::default(); size.max(2 * cells.len())];
        }
        Table { cells, written }
    }

    pub fn get(&self, id: u32) -> T {
        self.cells.get(id as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, value: T) {
        match self.cells.get_mut(id as usize) {
            Some(cell) if self.written.is_none() => *cell = value,
            _ => self.set_with_care(id, value),
        }
    }

    #[cold]
    fn set_with_care(&mut self, id: u32, value: T) {
        let index = id as usize;
        if index >= self.cells.len() {
            // The vector doubles its capacity by itself; this only spaces out the visits here.
            self.cells.resize(index + 256, T::default());
        }
        self.cells[index] = value;
        match &mut self.written {
            Some(written) if written.len() < self.cells.len() / CELLS_PER_WRITE => written.push(id),
            written => *written = None,
        }
    }
}

impl<T: Copy + Default> Drop for Table<T> {
    fn drop(&mut self) {
        if let Some(written) = self.written.take() {
            let mut cells = std::mem::take(&mut self.cells);
            for id in written {
                cells[id as usize] = T::default();
            }
            // A thread that is ending has no next table.
            let _ = SPARE.try_with(|spare| spare.borrow_mut().push(Box::new(cells)));
        }
    }
}
