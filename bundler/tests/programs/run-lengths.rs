//! Input: aaabccdda
#[macro_use]
extern crate proconio;

use itertools::Itertools as _;

fn main() {
    input! { text: String }
    for (letter, run) in &text.chars().chunk_by(|&letter| letter) {
        print!("{letter}{}", run.count());
    }
    println!(" {:?}", text.chars().counts().into_iter().sorted_by_key(|&(letter, n)| (n, letter)).collect_vec());
    println!("{:?}", text.chars().dedup_with_count().minmax().into_option());
}
