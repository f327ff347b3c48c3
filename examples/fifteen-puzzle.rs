//! After UVa 10181: the fewest slides that put each 15-puzzle in order.

use state_search::{idastar, input};
use std::array::from_fn;

fn main() {
    input! { boards: [[usize; 16]] }
    let manhattan = |a: usize, b: usize| ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u64;
    // The Manhattan distance from each cell to each tile's goal, and each cell's neighbours as a
    // bitmask.
    let to_goal: [[u64; 16]; 16] =
        from_fn(|tile| from_fn(|cell| manhattan((tile + 15) % 16, cell)));
    let adjacent: [u16; 16] =
        from_fn(|a| (0..16).filter(|&b| manhattan(a, b) == 1).map(|b| 1 << b).sum());

    for tiles in boards {
        let board = tiles.iter().rev().fold(0, |board, &tile| board << 4 | tile as u64);
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let bound = (0..16).map(|cell| to_goal[tiles[cell]][cell]).sum::<u64>() - to_goal[0][gap];
        // A state is the board, the gap, the cells that the gap may move to, and a lower bound on
        // the remaining slides, which is the heuristic.
        let route = idastar(
            [(board, gap, adjacent[gap], bound)],
            |(board, gap, mut allowed, bound), go| {
                while allowed != 0 {
                    let cell = allowed.trailing_zeros() as usize;
                    allowed &= allowed - 1;
                    let tile = board >> (4 * cell) & 15;
                    let slid = board ^ tile << (4 * cell) ^ tile << (4 * gap);
                    let bound = bound + to_goal[tile as usize][gap] - to_goal[tile as usize][cell];
                    go.to((slid, cell, adjacent[cell] ^ 1 << gap, bound), 1);
                }
            },
            |&(.., bound)| bound,
            |&(.., bound)| bound == 0,
        );
        println!("{}", route.unwrap().cost);
    }
}
