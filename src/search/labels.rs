//! The label on the last move into each state. While all are small, as directions are, each takes
//! a byte.

use crate::space::Table;

#[derive(Debug)]
pub struct Labels {
    /// Zero, or the label plus one.
    narrow: Table<u8>,
    /// Zero to look in `narrow`, or one more than it would hold. Once used, it takes all labels.
    wide: Table<u32>,
    /// The highest code so far, which decides the table. While it is zero, neither is touched.
    highest: u32,
}

impl Labels {
    #[inline]
    pub fn new(size: usize) -> Self {
        Labels { narrow: Table::new(size, 0), wide: Table::new(size, 0), highest: 0 }
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, label: Option<u32>) {
        let code = label.map_or(0, |label| label + 1);
        self.highest = self.highest.max(code);
        if self.highest > u8::MAX.into() {
            *self.wide.get_mut(id) = code + 1;
        } else if self.highest > 0 {
            *self.narrow.get_mut(id) = code as u8;
        }
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<usize> {
        let code =
            self.wide.get(id).checked_sub(1).unwrap_or_else(|| (*self.narrow.get(id)).into());
        (code as usize).checked_sub(1)
    }
}

/// Stands for no label, where an `Option` would take too much room.
pub const UNLABELLED: u32 = u32::MAX;

/// A label as it is stored.
#[inline(always)]
#[track_caller]
pub fn checked(label: usize) -> u32 {
    assert!(label < u32::MAX as usize - 1, "a label is at most 2^32 - 3");
    label as u32
}

/// The label that was stored, if any.
#[inline(always)]
pub fn restored(label: u32) -> Option<usize> {
    (label != UNLABELLED).then_some(label as usize)
}
