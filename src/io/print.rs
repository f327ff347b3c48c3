//! Many values as one text, which is faster than formatting each.

use crate::search::Total;
use std::io::Write;

/// The values with a space between, ready for one `println!`. Linear.
///
/// ```
/// use state_search::spaced;
///
/// assert_eq!(spaced([Some(0), Some(12), None]), "0 12 -1");
/// ```
pub fn spaced(values: impl IntoIterator<Item = impl Print>) -> String {
    text(values, b' ')
}

/// The values with a line break between, ready for one `println!`. Linear.
///
/// ```
/// use state_search::lines;
///
/// let path = [3, 1, 2];
/// assert_eq!(lines(path.windows(2)), "3 1\n1 2");
/// ```
pub fn lines(values: impl IntoIterator<Item = impl Print>) -> String {
    text(values, b'\n')
}

fn text(values: impl IntoIterator<Item = impl Print>, separator: u8) -> String {
    let mut text = Vec::new();
    join(values, separator, &mut text);
    String::from_utf8(text).expect("values print as UTF-8")
}

#[inline(always)]
fn join(values: impl IntoIterator<Item = impl Print>, separator: u8, text: &mut Vec<u8>) {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            text.push(separator);
        }
        value.print(text);
    }
}

/// What [`spaced`] and [`lines`] take: numbers, characters and strings; an `Option`, where `None`
/// is `-1`; a [`Total`], where `Unbounded` is `-inf`; and slices, arrays, vectors, pairs and triples, with a space between their parts.
/// For anything else, pass its `to_string()`.
pub trait Print {
    #[doc(hidden)]
    fn print(&self, text: &mut Vec<u8>);
}

macro_rules! prints {
    ($([$($generics:tt)*] $type:ty),* => |$value:ident, $text:ident| $print:expr) => {$(
        impl<$($generics)*> Print for $type {
            #[inline]
            fn print(&self, $text: &mut Vec<u8>) {
                let $value = self;
                $print
            }
        }
    )*};
}

prints!([] u64 => |number, text| decimal(*number, text));
prints!([] i64 => |number, text| {
    text.extend((*number < 0).then_some(b'-'));
    decimal(number.unsigned_abs(), text)
});
prints!([] u8, [] u16, [] u32, [] usize => |number, text| (*number as u64).print(text));
prints!([] i8, [] i16, [] i32, [] isize => |number, text| (*number as i64).print(text));
prints!([] u128, [] i128, [] f32, [] f64, [] char, [] str, [] String => |value, text| {
    write!(text, "{value}").expect("a vector takes any bytes")
});
prints!([T: Print + ?Sized] &T => |value, text| T::print(value, text));
prints!([T: Print] Option<T> => |value, text| match value {
    Some(value) => value.print(text),
    None => text.extend(b"-1"),
});
prints!([] Total => |total, text| match total {
    Total::Finite(cost) => cost.print(text),
    Total::Unbounded => text.extend(b"-inf"),
});
prints!([T: Print] [T], [T: Print] Vec<T>, [T: Print, const N: usize] [T; N] => |parts, text| {
    join(parts, b' ', text)
});
prints!([A: Print, B: Print] (A, B) => |pair, text| {
    join([&pair.0 as &dyn Print, &pair.1], b' ', text)
});
prints!([A: Print, B: Print, C: Print] (A, B, C) => |triple, text| {
    join([&triple.0 as &dyn Print, &triple.1, &triple.2], b' ', text)
});

#[inline(always)]
fn decimal(mut number: u64, text: &mut Vec<u8>) {
    let (mut digits, mut first) = ([0; 20], 20);
    while number > 0 || first == 20 {
        first -= 1;
        digits[first] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    text.extend_from_slice(&digits[first..]);
}
