//! After Library Checker's `shortest_path`: the cost of a shortest path, and its edges.

use state_search::{dijkstra, input, lines, read};

fn main() {
    input! { n: usize, m: usize, s: usize, t: usize, graph: with read::directed::<usize, u32>(n, m) }
    let mut search = dijkstra(0..n, [s], graph.moves());
    let (Some(cost), Some(path)) = (search.cost_to(t), search.path_to(t)) else {
        return println!("-1");
    };
    println!("{cost} {}\n{}", path.len() - 1, lines(path.windows(2)));
}
