//! The `input!` macro. It reads numbers, graphs and grids itself, and leaves other types to proconio.

use super::field::Field;
use super::stdin::Stdin;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;
use std::marker::PhantomData;

/// Reads variables from standard input. It is a faster [proconio's `input!`](proconio::input!), with
/// the same syntax and [markers](crate::marker). After `with`, it takes the graphs and grids of
/// [`read`](crate::read).
///
/// It waits only for the values that it reads, so it works at a terminal and with an interactive
/// judge. What it has not used stays in `std::io::stdin()`.
///
/// ```no_run
/// use state_search::{input, marker::Usize1, read};
///
/// input! {
///     n: usize, m: usize, start: Usize1,
///     prices: [u64; n],
///     roads: with read::undirected::<Usize1, u64>(n, m),
/// }
/// ```
///
/// # Panics
/// If the input ends early, is not UTF-8, or holds a word that is not of the given type.
///
/// proconio's own `input!` and a `BufReader` take more input than they use, so do not call this macro
/// after them. If you do, it panics with version 0.5 of proconio, and silently misses input otherwise.
#[macro_export]
macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        $crate::__proconio_input! { from $source, $($rest)* }
    };
    (@bind $stdin:ident [] $(,)?) => {};
    (@bind $stdin:ident [] mut $($rest:tt)*) => {
        $crate::input! { @bind $stdin [mut] $($rest)* }
    };
    (@bind $stdin:ident [$($mut:tt)?] $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__read!($stdin, with $reader);
        $crate::input! { @bind $stdin [] $($($rest)*)? }
    };
    (@bind $stdin:ident [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $($mut)? $name = $crate::__read!($stdin, $kind);
        $crate::input! { @bind $stdin [] $($($rest)*)? }
    };
    (@bind $stdin:ident [$($mut:tt)?] $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input! { @bind $stdin [$($mut)?] $name: $kind $(, $($rest)*)? }
    };
    (@bind $($rest:tt)*) => {
        compile_error!("input! takes `name: type` pairs with commas between them")
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::__Stdin::lock();
        $crate::input! { @bind stdin [] $($rest)* }
        drop(stdin);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __read {
    ($stdin:ident, with $reader:expr) => {{
        #[allow(unused_imports)]
        use $crate::__ByProconio;
        $reader.read_input(&mut $stdin)
    }};
    ($stdin:ident, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::__read!($stdin, $kind)).collect::<Vec<_>>()
    };
    ($stdin:ident, [$kind:tt]) => {
        $crate::__read!($stdin, [$kind; $crate::__read!($stdin, usize)])
    };
    ($stdin:ident, ($($kind:tt),+ $(,)?)) => {
        ($($crate::__read!($stdin, $kind),)+)
    };
    ($stdin:ident, [$($other:tt)*]) => {
        $crate::__proconio_read!(from &mut $stdin, [$($other)*])
    };
    ($stdin:ident, ($($other:tt)*)) => {
        $crate::__proconio_read!(from &mut $stdin, ($($other)*))
    };
    ($stdin:ident, $kind:ty) => {
        $crate::__read!($stdin, with $crate::__One::<$kind>(::std::marker::PhantomData))
    };
}

/// Reads one value of type `T`.
#[derive(Debug)]
pub struct One<T>(pub PhantomData<T>);

impl<T: Field> One<T> {
    #[doc(hidden)]
    #[inline(always)]
    pub fn read_input(self, stdin: &mut Stdin) -> T::Value {
        T::take(stdin)
    }
}

impl<T: Readable> RuntimeReadable for One<T> {
    type Output = T::Output;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T::Output {
        T::read(source)
    }
}

/// Rust calls this only for a reader that has no `read_input` method of its own.
pub trait ByProconio: RuntimeReadable + Sized {
    #[doc(hidden)]
    #[track_caller]
    fn read_input(self, stdin: &mut Stdin) -> Self::Output {
        self.read(stdin)
    }
}

impl<T: RuntimeReadable> ByProconio for T {}
