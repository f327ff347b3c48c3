//! An integer for each id, in a narrow type until a value does not fit. Fresh memory is slow, so a
//! table of half the size makes a search faster.

use super::table::Table;

/// Every id holds zero at first. `N` is the narrow type, and `W` the wide one.
#[derive(Debug)]
pub struct Packed<N, W> {
    narrow: Table<N>,
    wide: Table<W>,
    is_wide: bool,
}

impl<N: Copy + Default + PartialEq + TryFrom<W>, W: Copy + Default + From<N>> Packed<N, W> {
    pub fn new(size: usize) -> Self {
        let (narrow, wide) = (Table::new(size, N::default()), Table::new(size, W::default()));
        Packed { narrow, wide, is_wide: false }
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> W {
        if self.is_wide {
            *self.wide.get(id)
        } else {
            W::from(*self.narrow.get(id))
        }
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, value: W) {
        if !self.is_wide {
            match N::try_from(value) {
                Ok(value) => return *self.narrow.get_mut(id) = value,
                Err(_) => self.widen(),
            }
        }
        *self.wide.get_mut(id) = value;
    }

    #[cold]
    #[inline(never)]
    fn widen(&mut self) {
        for (id, &value) in self.narrow.entries().filter(|entry| *entry.1 != N::default()) {
            *self.wide.get_mut(id) = value.into();
        }
        (self.narrow, self.is_wide) = (Table::new(0, N::default()), true);
    }
}
