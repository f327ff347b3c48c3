//! After Baekjoon 1987: the longest path from the top left cell that repeats no letter.

use state_search::{backtrack, input, read};

fn main() {
    input! { h: usize, w: usize, board: with read::grid(h, w) }
    // A state is a cell, a bitmask of the letters used, and their count. A path may end anywhere.
    let start = ((0, 0), 1u32 << (board[(0, 0)] % 32), 1);
    let paths = backtrack(usize::MAX, start, |_, (cell, used, length), go| {
        go.finish((cell, used, length));
        for direction in 0..4 {
            let Some(next) = board.step(cell, direction) else { continue };
            let letter = 1 << (board[next] % 32);
            if used & letter == 0 {
                go.choose((), (next, used | letter, length + 1));
            }
        }
    });
    println!("{}", paths.map(|(.., length)| length).max().unwrap());
}
