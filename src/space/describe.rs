//! Showing a state that may not be `Debug`, by the values that it gives to a hasher.

use std::hash::{Hash, Hasher};

/// For example `(3, -5)`. A sequence is shown as its length and then its bytes.
pub fn describe(state: &impl Hash) -> String {
    let mut values = HashedValues(Vec::new());
    state.hash(&mut values);
    format!("({})", values.0.join(", "))
}

struct HashedValues(Vec<String>);

macro_rules! writes {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(&mut self, value: $type) {
            self.0.push(format!("{value:?}"));
        }
    )*};
}

impl Hasher for HashedValues {
    writes!(write: &[u8], write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64);
    writes!(write_i8: i8, write_i16: i16, write_i32: i32, write_i64: i64);
    writes!(write_usize: usize, write_isize: isize);

    fn finish(&self) -> u64 {
        0
    }
}
