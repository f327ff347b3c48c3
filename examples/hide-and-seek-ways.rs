//! Baekjoon 12851: the shortest time from N to K, and the number of shortest paths.

use state_search::{count_paths, input, Clipped};

fn main() {
    input! { n: i32, k: i32 }
    // No shortest path goes two or more past K.
    let mut search = count_paths(Clipped(0..=n.max(k + 1)), [n], |x, go| {
        for next in [x - 1, x + 1, 2 * x] {
            go.to(next, 1);
        }
    });
    println!("{}\n{}", search.cost_to(k).unwrap(), search.count_to(k).unwrap());
}
