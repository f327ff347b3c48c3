//! After AtCoder ABC336 F: sort a board in at most 20 half turns of its corner rectangles.

use state_search::{bfs, input, Bfs, Go, Hashed};
use std::array::from_fn;

fn main() {
    input! { h: usize, w: usize, tiles: [u8; h * w] }
    let start: [u8; 64] = from_fn(|cell| *tiles.get(cell).unwrap_or(&0));
    let sorted = from_fn(|cell| if cell < h * w { cell as u8 + 1 } else { 0 });
    // A half turn is its own inverse, so the forward and backward searches have the same moves.
    let turns = |board: [u8; 64], go: &mut Go<_, Bfs>| {
        for corner in [0, 1, w, w + 1] {
            // Reverse from the first cell to the last, then put back the column that stays.
            let mut turned = board;
            turned[corner..corner + (h - 1) * w - 1].reverse();
            for row in 1..h - 1 {
                turned[corner + row * w - 1] = board[corner + row * w - 1];
            }
            go.to(turned);
        }
    };
    let mut backward = bfs(Hashed::new(), [sorted], turns);
    let meeting = bfs(Hashed::new(), [start], turns).meet(&mut backward, 20);
    println!("{}", meeting.map_or(-1, |(_, turns)| turns as i64));
}
