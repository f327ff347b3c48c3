//! Input: 3 3 9 2 7 4 4 1 8 0 5
use itertools::{Itertools, Position};

fn main() {
    proconio::input! { rows: usize, columns: usize, table: [[u32; columns]; rows] }
    for chunk in &table.iter().map(|row| row.iter().sorted_unstable()).kmerge().chunks(4) {
        for (position, n) in chunk.with_position() {
            print!("{n}{}", if matches!(position, Position::Last | Position::Only) { "\n" } else { ", " });
        }
    }
    let picks = table.iter().map(|row| row.iter()).multi_cartesian_product();
    println!("{:?}", picks.map(|pick| pick.into_iter().sum::<u32>()).k_smallest(3).collect_tuple::<(_, _, _)>());
}
