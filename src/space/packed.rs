//! An integer for each id, in a narrow type until a value does not fit. The first write to a page of
//! memory is slow, so a table of half the size makes a search faster.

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
        match self.narrow.array().get(id as usize) {
            Some(&value) => value.into(),
            None if self.is_wide => *self.wide.get(id),
            None => W::from(*self.narrow.get(id)),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, value: W) {
        match (self.narrow.array_mut().get_mut(id as usize), N::try_from(value)) {
            (Some(slot), Ok(value)) => *slot = value,
            _ if self.is_wide => *self.wide.get_mut(id) = value,
            (_, Ok(value)) => *self.narrow.get_mut(id) = value,
            (_, Err(_)) => self.widen(id, value),
        }
    }

    #[cold]
    #[inline(never)]
    fn widen(&mut self, id: u32, value: W) {
        for (id, &value) in self.narrow.entries().filter(|entry| *entry.1 != N::default()) {
            *self.wide.get_mut(id) = value.into();
        }
        *self.wide.get_mut(id) = value;
        (self.narrow, self.is_wide) = (Table::new(0, N::default()), true);
    }
}
