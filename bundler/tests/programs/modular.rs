//! Input: 3 10 20 30
use itertools::Itertools;
use proconio::source::{Readable, Source};
use std::{fmt, io::BufRead, ops::{Add, Mul}};

const MODULUS: u64 = 97;

#[derive(Clone, Copy)]
struct Mod(u64);

macro_rules! operator {
    ($name:ident $method:ident $symbol:tt) => {
        impl $name for Mod {
            type Output = Mod;
            fn $method(self, other: Mod) -> Mod {
                Mod((self.0 $symbol other.0) % MODULUS)
            }
        }
    };
}
operator!(Add add +);
operator!(Mul mul *);

impl Readable for Mod {
    type Output = Mod;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Mod {
        Mod(u64::read(source) % MODULUS)
    }
}

impl fmt::Display for Mod {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (mod {MODULUS})", self.0)
    }
}

fn main() {
    proconio::input! { values: [Mod] }
    println!("{}", values.iter().circular_tuple_windows().map(|(&a, &b)| a * b).tree_reduce(Add::add).unwrap());
}
