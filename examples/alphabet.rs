//! After Baekjoon 1987: the longest walk from the top left that repeats no letter.

use state_search::{backtrack, input, read};

fn main() {
    input! { h: usize, w: usize, board: with read::grid(h, w) }
    let letter = |cell| 1u32 << (board[cell] - b'A');
    let lengths = backtrack(.., ((0, 0), letter((0, 0))), |_, (cell, used), go| {
        go.finish((cell, used));
        for (next, _) in board.neighbours(cell) {
            if used & letter(next) == 0 {
                go.choose((), (next, used | letter(next)));
            }
        }
    });
    println!("{}", lengths.map(|(_, used)| used.count_ones()).max().unwrap());
}
