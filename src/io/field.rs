//! Single values in the input.

use proconio::marker::Usize1;
use proconio::source::Source;
use std::any::type_name;
use std::io::BufRead;
use std::marker::PhantomData;
use std::str::FromStr;

/// Tokens from standard input, or from one of proconio's sources.
pub trait Input {
    fn token(&mut self) -> Option<&str>;
    /// Reads the next token if that is a short integer of type `T`. It may always return `None`.
    fn quick_integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        None
    }
    /// Whether a line break is seen before the next token. `None` if there is no token.
    fn is_at_new_line(&mut self) -> Option<bool>;
}

pub struct Proconio<'a, R, S>(pub &'a mut S, pub PhantomData<R>);

impl<R: BufRead, S: Source<R>> Input for Proconio<'_, R, S> {
    fn token(&mut self) -> Option<&str> {
        self.0.next_token()
    }

    /// Such a source does not show line breaks.
    fn is_at_new_line(&mut self) -> Option<bool> {
        (!self.0.is_empty()).then_some(false)
    }
}

/// What an edge or a cell can hold: a number, `Usize1`, `char`, `String`, `()`, or a tuple of two or
/// three of these. For anything else, read a list and call [`Graph::directed`](crate::Graph::directed)
/// or [`Grid::new`](crate::Grid::new).
pub trait Field {
    /// What it is read as.
    type Value: Clone;

    #[doc(hidden)]
    fn take(input: &mut impl Input) -> Self::Value;
}

macro_rules! fields {
    ($($type:ty),* => $value:ty, |$input:ident| $take:expr) => {$(
        impl Field for $type {
            type Value = $value;

            #[inline(always)]
            fn take($input: &mut impl Input) -> $value {
                $take
            }
        }
    )*};
}

fields!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => Self, |input| {
    input.quick_integer().unwrap_or_else(|| parse(input))
});
fields!(u128, i128, f32, f64, char, String => Self, |input| parse(input));
fields!(Usize1 => usize, |input| {
    usize::take(input).checked_sub(1).unwrap_or_else(|| unreadable(Some("0"), "Usize1"))
});
fields!(() => (), |_input| ());

#[inline(never)]
fn parse<T: FromStr>(input: &mut impl Input) -> T {
    let token = input.token();
    token
        .and_then(|token| token.parse().ok())
        .unwrap_or_else(|| unreadable(token, type_name::<T>()))
}

#[cold]
pub fn unreadable(token: Option<&str>, wanted: &str) -> ! {
    match token {
        Some(token) => panic!("cannot read `{token}` in the input as {wanted}"),
        None => panic!("cannot read the end of the input as {wanted}"),
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    type Value = (A::Value, B::Value);

    #[inline(always)]
    fn take(input: &mut impl Input) -> Self::Value {
        (A::take(input), B::take(input))
    }
}

impl<A: Field, B: Field, C: Field> Field for (A, B, C) {
    type Value = (A::Value, B::Value, C::Value);

    #[inline(always)]
    fn take(input: &mut impl Input) -> Self::Value {
        (A::take(input), B::take(input), C::take(input))
    }
}
