//! Input: 2 3 #.. .#. 2 3 -4 hello
use itertools::{iproduct, Itertools};
use proconio::{input, marker::*};

fn main() {
    input! { h: usize, w: usize, grid: [Chars; h], (r, c): (Usize1, Usize1), shift: Isize1, word: Bytes }
    let walls = iproduct!(0..h, 0..w).filter(|&(i, j)| grid[i][j] == '#').collect_vec();
    println!("{walls:?} {} {shift} {}", grid[r][c], word.iter().format("-"));
}
