//! Baekjoon 17071: catch a target that moves 1, 2, 3, ... further each second.
//!
//! A step away and back takes two seconds, so only the parity of an arrival time matters.

use state_search::{bfs, input, Clipped};

const LAST: i64 = 500_000;

fn main() {
    input! { n: i64, k: i64 }
    let mut search = bfs((Clipped(0..=LAST), false..=true), [(n, false)], |(x, odd), go| {
        for next in [x - 1, x + 1, 2 * x] {
            go.to((next, !odd));
        }
    });
    let caught = (0..)
        .map(|t| (t, k + t * (t + 1) / 2))
        .take_while(|&(_, target)| target <= LAST)
        .find(|&(t, target)| search.cost_to((target, t % 2 == 1)).is_some_and(|at| at <= t as u64));
    println!("{}", caught.map_or(-1, |(t, _)| t));
}
