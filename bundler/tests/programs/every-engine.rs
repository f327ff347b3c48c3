//! Input: 4 4 1 2 1 2 4 1 1 3 1 3 4 1
use itertools::Itertools;
use proconio::{input, marker::Usize1};
use state_search::*;

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, u64); m] }
    let out = edges.iter().map(|&(a, b, cost)| (a, (b, cost))).into_group_map();
    let from = |a: usize| out.get(&a).into_iter().flatten().copied();
    let ways = count_paths(0..n, [0], |a, go| from(a).for_each(|(b, c)| go.to(b, c))).modulo(7).count_to(n - 1);
    let near = bfs01(Hashed::new(), [0], |a, go| from(a).for_each(|(b, c)| go.to(b, c))).cost_to(n - 1);
    let best = backtrack(3, 0, |_, sum, go| (1..3).for_each(|k| go.choose(k, sum + k))).minimize(|sum, _| *sum);
    println!("{ways:?} {near:?} {best:?}");
}
