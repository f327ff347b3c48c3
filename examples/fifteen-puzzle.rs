//! After UVa 10181: the fewest slides that put each 15-puzzle in order.

use state_search::{idastar, input};
use std::array::from_fn;

fn main() {
    input! { boards: [[usize; 16]] }
    let apart = |a: usize, b: usize| ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u64;
    // The slides that a tile needs to get home from a cell, and a bit for each cell beside one.
    let away: [[u64; 16]; 16] = from_fn(|tile| from_fn(|cell| apart((tile + 15) % 16, cell)));
    let sides: [u16; 16] = from_fn(|a| (0..16).filter(|&b| apart(a, b) == 1).map(|b| 1 << b).sum());

    for tiles in boards {
        let board = tiles.iter().rev().fold(0, |board, &tile| board << 4 | tile as u64);
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let left = (0..16).map(|cell| away[tiles[cell]][cell]).sum::<u64>() - away[0][gap];
        // A state is the board, the gap, the cells that it may go to, and a lower bound on the slides left.
        let route = idastar(
            [(board, gap, sides[gap], left)],
            |(board, gap, mut open, left), go| {
                while open != 0 {
                    let cell = open.trailing_zeros() as usize;
                    open &= open - 1;
                    let tile = board >> (4 * cell) & 15;
                    let slid = board ^ tile << (4 * cell) ^ tile << (4 * gap);
                    let left = left + away[tile as usize][gap] - away[tile as usize][cell];
                    go.to((slid, cell, sides[cell] ^ 1 << gap, left), 1);
                }
            },
            |&(.., left)| left,
            |&(.., left)| left == 0,
        );
        println!("{}", route.unwrap().cost);
    }
}
