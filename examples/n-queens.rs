//! The number of ways to place N queens on an N × N board so that none attacks another.

use state_search::{backtrack, input};

fn main() {
    input! { n: usize }
    // A state is the cells of the next row that are attacked: straight, and along each diagonal.
    let placements = backtrack(n, (0u32, 0, 0), |_row, (down, left, right), go| {
        let mut free = !(down | left | right) & ((1 << n) - 1);
        while free != 0 {
            let queen = 1 << free.trailing_zeros();
            go.choose(queen, (down | queen, (left | queen) << 1, (right | queen) >> 1));
            free ^= queen;
        }
    });
    println!("{}", placements.count());
}
