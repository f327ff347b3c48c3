//! Baekjoon 13549: the shortest time from N to K, when doubling is a zero-cost move.

use state_search::{bfs01, input, Clipped};

fn main() {
    input! { n: i32, k: i32 }
    // Going two or more past K is never faster.
    let mut search = bfs01(Clipped(0..=n.max(k + 1)), [n], |x, go| {
        go.to(2 * x, 0);
        go.to(x - 1, 1);
        go.to(x + 1, 1);
    });
    println!("{}", search.cost_to(k).unwrap());
}
