//! Random graphs that both benchmarks use, as lists of edges.

use fastrand::Rng;
use itertools::Itertools;

pub type Pair = (usize, usize);

/// A reach with no limit.
pub const RANDOM: usize = usize::MAX;
/// In a long and thin graph, an edge skips at most so many vertices.
pub const THIN: usize = 8;

/// Each vertex hangs from one of the `reach` before it, so a small reach makes a deep tree.
pub fn tree(rng: &mut Rng, n: usize, reach: usize) -> Vec<Pair> {
    (1..n).map(|to| (rng.usize(to.saturating_sub(reach)..to), to)).collect()
}

/// A deep tree, and an edge from the middle vertex to the last.
pub fn one_cycle(rng: &mut Rng, n: usize) -> Vec<Pair> {
    [tree(rng, n, 2), vec![(n / 2, n - 1)]].concat()
}

/// Two trees on the same vertices. Every edge leads to a higher vertex.
pub fn acyclic(rng: &mut Rng, n: usize, reaches: [usize; 2]) -> Vec<Pair> {
    reaches.map(|reach| tree(rng, n, reach)).concat()
}

/// Shuffles the edges and the vertices, and counts from `first`. The first and last vertices stay.
pub fn renamed(mut pairs: Vec<Pair>, rng: &mut Rng, n: usize, first: usize) -> Vec<Pair> {
    let mut names = (first..first + n).collect_vec();
    rng.shuffle(&mut names[1..n - 1]);
    rng.shuffle(&mut pairs);
    pairs.into_iter().map(|(from, to)| (names[from], names[to])).collect()
}
