//! After Kattis getshorty: each corridor multiplies your size by a factor; maximise the product.

use state_search::{best_first, input, read};
use std::cmp::Reverse;

fn main() {
    loop {
        input! { n: usize, m: usize, corridors: with read::undirected::<usize, f64>(n, m) }
        if n == 0 {
            break;
        }
        let mut search = best_first(0..n, [(0, Reverse(1.0))], |at, go| {
            let Reverse(size) = go.cost();
            for (next, factor) in corridors.neighbours(at) {
                go.at(next, Reverse(size * factor));
            }
        });
        println!("{:.4}", search.cost_to(n - 1).unwrap().0);
    }
}
