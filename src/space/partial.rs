//! A value of any type for some of the ids. It takes one bit for an id where `Option` could take
//! eight bytes.

use super::bits::Bits;
use super::table::Table;

#[derive(Debug)]
pub struct Partial<T> {
    present: Bits,
    /// The type has no blank value, so the first value that is inserted serves as one.
    values: Option<Table<T>>,
    size: usize,
}

impl<T: Clone> Partial<T> {
    pub fn new(size: usize) -> Self {
        Partial { present: Bits::new(size), values: None, size }
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> Option<&T> {
        self.values.as_ref().filter(|_| self.present.contains(id)).map(|values| values.get(id))
    }

    #[inline(always)]
    pub fn insert(&mut self, id: u32, value: T) {
        self.present.insert(id);
        let values = self.values.get_or_insert_with(|| Table::new(self.size, value.clone()));
        *values.get_mut(id) = value;
    }
}
