//! The 8-puzzle: the fewest slides that put the tiles in order, with 0 as the gap.

use state_search::{astar, input, Hashed};

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn manhattan(a: usize, b: usize) -> u64 {
    ((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)) as u64
}

fn main() {
    input! { tiles: [u8; 9] }
    // A slide does not change the parity of the number of inversions.
    let inversions_at = |at: usize| tiles[at..].iter().filter(|&&t| 0 < t && t < tiles[at]).count();
    if (0..9).map(inversions_at).sum::<usize>() % 2 == 1 {
        return println!("-1");
    }
    let mut routes = astar(
        Hashed::<[u8; 9]>::new(),
        [tiles.try_into().unwrap()],
        |board, go| {
            let gap = board.iter().position(|&tile| tile == 0).unwrap();
            for cell in (0..9).filter(|&cell| manhattan(cell, gap) == 1) {
                let mut next = board;
                next.swap(cell, gap);
                go.to(next, 1);
            }
        },
        // The heuristic is the sum of the tiles' Manhattan distances to their goals.
        |board| {
            (0..9).filter(|&at| board[at] > 0).map(|at| manhattan(at, board[at] as usize - 1)).sum()
        },
        |&board| board == GOAL,
    );
    let (_, slides) = routes.next().unwrap();
    println!("{slides}");
}
