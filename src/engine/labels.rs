//! The numbers that users put on moves.

use crate::space::Packed;

/// Zero for no label, or else the label plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

impl Label {
    pub const NONE: Label = Label(0);

    #[inline]
    #[track_caller]
    pub fn new(label: usize) -> Self {
        assert!(label < u32::MAX as usize - 1, "a label is at most 2^32 - 3");
        Label(label as u32 + 1)
    }

    #[inline]
    pub fn get(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

/// A label for each index. It takes no memory until a move has a label.
#[derive(Debug)]
pub struct Labels {
    codes: Packed<u8, u32>,
    is_used: bool,
}

impl Labels {
    #[inline]
    pub fn new(size: usize) -> Self {
        Labels { codes: Packed::new(size), is_used: false }
    }

    #[inline(always)]
    pub fn set(&mut self, index: u32, label: Label) {
        self.is_used |= label != Label::NONE;
        if self.is_used {
            self.codes.set(index, label.0);
        }
    }

    #[inline]
    pub fn get(&self, index: u32) -> Label {
        Label(self.codes.get(index))
    }
}
