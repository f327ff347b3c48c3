//! Library Checker `shortest_path`: the cost of a shortest path, and its edges.

use itertools::Itertools;
use proconio::input;
use state_search::dijkstra;

fn main() {
    input! { n: usize, m: usize, s: usize, t: usize, edges: [(usize, usize, u64); m] }
    let mut out = vec![vec![]; n];
    for (from, to, cost) in edges {
        out[from].push((to, cost));
    }

    let mut search = dijkstra(0..n, [s], |vertex, go| {
        for &(to, cost) in &out[vertex] {
            go.to(to, cost);
        }
    });
    let (Some(cost), Some(path)) = (search.cost_to(t), search.path_to(t)) else {
        return println!("-1");
    };
    let edges = path.windows(2).map(|edge| format!("\n{} {}", edge[0], edge[1])).join("");
    println!("{cost} {}{edges}", path.len() - 1);
}
