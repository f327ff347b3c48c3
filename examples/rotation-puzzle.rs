//! After AtCoder ABC336 F: sort a board in at most 20 half turns of its corner rectangles.

use state_search::{bfs, input, Bfs, Go, Hashed};

fn main() {
    input! { h: usize, w: usize, start: [u8; h * w] }
    // A turn undoes itself, so both sides make the same moves, ten at most.
    let turns = |board: Vec<u8>, go: &mut Go<_, Bfs>| {
        if go.cost() == 10 {
            return;
        }
        for corner in [0, 1, w, w + 1] {
            let mut turned = board.clone();
            for row in 0..h - 1 {
                let cells = &mut turned[corner + row * w..][..w - 1];
                cells.copy_from_slice(&board[corner + (h - 2 - row) * w..][..w - 1]);
                cells.reverse();
            }
            go.to(turned);
        }
    };
    let mut backward = bfs(Hashed::new(), [(1..=(h * w) as u8).collect()], turns);
    let meeting = bfs(Hashed::new(), [start], turns).meet(&mut backward);
    println!("{}", meeting.map_or(-1, |(_, turns)| turns as i64));
}
