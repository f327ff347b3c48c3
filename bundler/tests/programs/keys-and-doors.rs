//! Input: 3 5 S.#.a .A#.. a..AE
use itertools::{iproduct, Itertools};
use proconio::{input, marker::Bytes};
use state_search::{bfs, Clipped};

fn main() {
    input! { h: usize, w: usize, grid: [Bytes; h] }
    let (r, c) = iproduct!(0..h, 0..w).filter(|&(r, c)| grid[r][c] == b'S').exactly_one().unwrap();
    let mut search = bfs((Clipped((0..h, 0..w)), false..=true), [((r, c), false)], |((r, c), key), go| {
        if grid[r][c] != b'#' && (key || grid[r][c] != b'A') {
            for cell in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                go.to((cell, key || grid[r][c] == b'a'));
            }
        }
    });
    let (goal, steps) = search.find(|&(((r, c), _), _)| grid[r][c] == b'E').unwrap();
    println!("{steps}: {:?}", search.path_to(goal).unwrap().iter().map(|state| state.0).format(" "));
}
