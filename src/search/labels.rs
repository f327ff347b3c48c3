//! The label on the last move into each state. Most labels are directions, so most take a byte.

use crate::space::Table;

const NONE: u8 = 0;
const WIDE: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Labels {
    /// `NONE`, `WIDE`, or the label plus one.
    narrow: Table<u8>,
    wide: Table<usize>,
    in_use: bool,
}

impl Labels {
    #[inline]
    pub fn new(size: usize) -> Self {
        Labels { narrow: Table::new(size, NONE), wide: Table::new(size, 0), in_use: false }
    }

    #[inline(always)]
    pub fn set(&mut self, id: u32, label: Option<usize>, is_best: bool) {
        match label {
            Some(label) if is_best => {
                self.in_use = true;
                *self.narrow.get_mut(id) = label.min(WIDE as usize - 1) as u8 + 1;
                if label >= WIDE as usize - 1 {
                    *self.wide.get_mut(id) = label;
                }
            }
            None if self.in_use && is_best => *self.narrow.get_mut(id) = NONE,
            _ => {}
        }
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<usize> {
        match *self.narrow.get(id) {
            NONE => None,
            WIDE => Some(*self.wide.get(id)),
            narrow => Some(narrow as usize - 1),
        }
    }
}
