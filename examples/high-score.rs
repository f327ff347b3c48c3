//! After CSES 1673: the greatest score from the first room to the last, or -1 if it is unbounded.

use state_search::{bellman_ford, input, marker::Usize1, read, Total};

fn main() {
    input! { n: usize, m: usize, tunnels: with read::directed::<Usize1, i64>(n, m) }
    let mut search = bellman_ford(0..n, [0], |room, go| {
        for (next, score) in tunnels.neighbours(room) {
            go.to(next, -score);
        }
    });
    match search.cost_to(n - 1).unwrap() {
        Total::Finite(loss) => println!("{}", -loss),
        Total::Unbounded => println!("-1"),
    }
}
