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
    let values = values.into_iter();
    // Capacity that is not used costs nothing, while growing copies the text.
    let mut text = Vec::with_capacity(16 * values.size_hint().0.min(1 << 20));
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

const TEN_TO_THE_EIGHTH: u64 = 100_000_000;

#[inline(always)]
fn decimal(number: u64, text: &mut Vec<u8>) {
    if number >= TEN_TO_THE_EIGHTH {
        return long_decimal(number, text);
    }
    let digits = eight_digits(number);
    push_digits(digits, (digits | 1 << 56).trailing_zeros() / 8, text);
}

fn long_decimal(number: u64, text: &mut Vec<u8>) {
    decimal(number / TEN_TO_THE_EIGHTH, text);
    push_digits(eight_digits(number % TEN_TO_THE_EIGHTH), 0, text);
}

/// One digit in each byte, the first digit in the lowest. Each step divides all parts at once: eight
/// digits into fours, fours into pairs, and pairs into digits.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

#[inline]
fn push_digits(digits: u64, skipped: u32, text: &mut Vec<u8>) {
    text.extend_from_slice(
        &((digits | u64::from_le_bytes([b'0'; 8])) >> (8 * skipped)).to_le_bytes(),
    );
    text.truncate(text.len() - skipped as usize);
}
