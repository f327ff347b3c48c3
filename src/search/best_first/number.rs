//! What can be learned about a cost of any type: whether it is a plain number, and whether two costs
//! differ only by rounding.

use std::any::{type_name, Any};
use std::cmp::Reverse;
use std::fmt::Debug;

/// For the usual number types and their `Reverse`, an integer of the same order. The compiler
/// decides which case applies.
#[inline(always)]
pub fn key(cost: &dyn Any) -> Option<u64> {
    let of_signed = |number: i64| number as u64 ^ 1 << 63;
    let of_float =
        |number: f64| number.to_bits() ^ ((number.to_bits() as i64 >> 63) as u64 | 1 << 63);
    (key_as::<u32>(cost, u64::from))
        .or(key_as(cost, |number: u64| number))
        .or(key_as(cost, |number: usize| number as u64))
        .or(key_as(cost, |number: i32| of_signed(number.into())))
        .or(key_as(cost, of_signed))
        .or(key_as(cost, of_float))
}

#[inline(always)]
fn key_as<T: Copy + 'static>(cost: &dyn Any, key: impl Fn(T) -> u64) -> Option<u64> {
    let reversed = cost.downcast_ref().map(|&Reverse(number)| !key(number));
    cost.downcast_ref().map(|&number| key(number)).or(reversed)
}

const UNITS_IN_THE_LAST_PLACE: f64 = 16.0;

/// Whether the first part in which two costs differ is a float, and differs by a rounding error.
/// Their `Debug` text is the only view into a tuple or a struct.
#[cold]
pub fn differ_by_rounding<C: Debug>(a: &C, b: &C) -> bool {
    let is_single = type_name::<C>().contains("f32") || std::mem::size_of::<C>() < 8;
    let epsilon = if is_single { f32::EPSILON.into() } else { f64::EPSILON };
    let texts = [format!("{a:?}"), format!("{b:?}")];
    let is_mark = |next: char| !(next.is_alphanumeric() || "-.".contains(next));
    let float = |word: &str| word.parse::<f64>().ok().filter(|_| word.contains(['.', 'e']));
    let mut pairs = texts[0].split(is_mark).zip(texts[1].split(is_mark));
    match pairs.find(|(a, b)| a != b).map(|(a, b)| (float(a), float(b))) {
        Some((Some(a), Some(b))) => (a - b).abs() <= UNITS_IN_THE_LAST_PLACE * epsilon * b.abs(),
        _ => false,
    }
}
