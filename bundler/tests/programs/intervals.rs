//! Input: 8 1 3 2 6 8 9 9 12
extern crate itertools as tools;

use proconio::{input, source::once::OnceSource};
use tools::{repeat_n, Itertools};

fn main() {
    input! { ends: [u32] }
    input! { from OnceSource::from("2 3"), size: usize, kinds: u32 }
    let merged = ends.iter().copied().tuples().coalesce(|(a, b), (c, d)| if c <= b { Ok((a, d)) } else { Err(((a, b), (c, d))) });
    let marks = merged.map(|(a, b)| repeat_n('#', (b - a) as usize).collect::<String>());
    println!("{}", Itertools::intersperse(marks, " ".into()).collect::<String>());
    println!("{:?}", (0..kinds).combinations_with_replacement(size).positions(|pair| pair[0] == pair[1]).collect_vec());
    println!("{:?}", ends.iter().interleave(&[0, 0]).take_while_inclusive(|&&n| n < 6).max_set_by_key(|&&n| n / 3));
}
