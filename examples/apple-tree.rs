//! After Codeforces 1843D: for each pair of vertices, multiply the numbers of leaves in their
//! subtrees.

use state_search::buffered::{print, println};
use state_search::{dfs, input, lines, marker::Usize1, read};

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, tree: with read::undirected::<Usize1, ()>(n, n - 1) }
        input! { pairs: [(Usize1, Usize1)] }
        let (forest, mut leaves) = (dfs(0..n, [0], tree.steps()), vec![0u64; n]);
        for v in forest.postorder() {
            leaves[v] = leaves[v].max(1);
            if let Some(parent) = forest.parent(v) {
                leaves[parent] += leaves[v];
            }
        }
        println!("{}", lines(pairs.iter().map(|&(x, y)| leaves[x] * leaves[y])));
    }
}
