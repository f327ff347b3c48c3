//! After UVa 10181: the fewest slides that put each 15-puzzle in order.

use state_search::{idastar, input};

/// The slides that a tile needs from a cell to its home, with nothing in its way.
fn away(tile: u64, cell: u64) -> u64 {
    ((tile - 1) / 4).abs_diff(cell / 4) + ((tile - 1) % 4).abs_diff(cell % 4)
}

fn main() {
    input! { boards: [[u64; 16]] }
    for tiles in boards {
        // A state is the board at four bits a cell, the gap, and the sum of `away`.
        let (mut board, mut gap, mut left) = (0, 0, 0);
        for (cell, tile) in (0..16).zip(tiles) {
            match tile {
                0 => gap = cell,
                _ => (board, left) = (board | tile << (4 * cell), left + away(tile, cell)),
            }
        }
        let route = idastar(
            [(board, gap, left)],
            |(board, gap, left), go| {
                let mut slide = |cell: u64| {
                    let tile = board >> (4 * cell) & 15;
                    let board = board ^ tile << (4 * cell) ^ tile << (4 * gap);
                    go.to((board, cell, left + away(tile, gap) - away(tile, cell)), 1);
                };
                if gap >= 4 {
                    slide(gap - 4)
                }
                if gap < 12 {
                    slide(gap + 4)
                }
                if gap % 4 > 0 {
                    slide(gap - 1)
                }
                if gap % 4 < 3 {
                    slide(gap + 1)
                }
            },
            |&(.., left)| left,
            |&(.., left)| left == 0,
        );
        println!("{}", route.unwrap().cost);
    }
}
