//! Graph search over state spaces, for competitive programming.
//!
//! A search takes a space of states, the starts, and the moves out of each state. Then you query it.
//!
//! ```
//! use state_search::bfs;
//!
//! // Measure 4 litres with jugs of 3 and 5.
//! let mut jugs = bfs((0..=3, 0..=5), [(0, 0)], |(a, b), go| {
//!     let (right, left) = (i32::min(a, 5 - b), i32::min(b, 3 - a));
//!     for next in [(3, b), (a, 5), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)] {
//!         go.to(next);
//!     }
//! });
//! assert_eq!(jugs.find(|&((_, b), _)| b == 4), Some(((3, 4), 6)));
//! ```
//!
//! | Function | Use it for | A move |
//! |---|---|---|
//! | [`bfs`] | Shortest paths when every move costs 1 | `go.to(next)` |
//! | [`bfs01`] | Shortest paths when moves cost 0 or 1 | `go.to(next, cost)` |
//! | [`dijkstra`], [`dijkstra_from`] | Shortest paths with `u64` costs | `go.to(next, cost)` |
//! | [`best_first`] | Costs that are floats, bottlenecks or tuples, or the greatest total | `go.at(next, total)` |
//! | [`bellman_ford`] | Negative costs and negative cycles | `go.to(next, cost)` |
//! | [`count_paths`] | The number of shortest paths | `go.to(next, cost)` |
//! | [`cheapest_paths`] | The states on any shortest path | `go.to(next, cost)` |
//! | [`cheapest_walks`] | The `k` shortest walks | `go.to(next, cost)` |
//! | [`astar`], [`astar_float`], [`idastar`] | Shortest paths with a heuristic | `go.to(next, cost)` |
//! | [`components`], [`strong_components`] | Connected and strongly connected components | `go.to(next)` |
//! | [`dfs`] | Rooted trees: preorder, postorder, parents and subtrees | `go.to(next)` |
//! | [`topological_order`], [`directed_cycle`], [`undirected_cycle`] | Topological order and cycles | `go.to(next)` |
//! | [`two_colouring`] | Bipartite graphs | `go.to(next)` |
//! | [`memo`] | Games and dynamic programming | `memo.of(next)` |
//! | [`backtrack`] | Listing all sequences of choices, or finding the best | `go.choose(choice, next)` |
//!
//! [`Search`] has the queries, and [`Space`] lists the kinds of space. [`input!`] and [`read`] read a
//! [`Graph`] or a [`Grid`]. [`spaced`], [`lines`] and [`buffered`] print the answer. [`problems`] has
//! three judge problems that are solved with this library.
//!
//! A search takes time for the states that it visits, not for the whole space. So make a new search
//! for each test case.

mod engine;
mod graph;
mod grid;
mod io;
mod search;
mod space;

pub use engine::{
    Additive, Bfs, Components, Costs, Dfs, Frontier, Go, Kind, LastMove, Search, Summed,
    TakesCosts, TakesSteps, Via,
};
pub use graph::{Edge, Graph, IntoEdge, IntoNeighbour};
pub use grid::{direction, Grid, GridCell, Neighbours};
pub use io::{buffered, is_stdin_empty, lines, read, spaced, Print};
pub use proconio::marker;
pub use search::*;
pub use space::{Clipped, Hashed, Space};

// For the expansion of `input!`.
#[doc(hidden)]
pub use {
    io::{ByProconio as __ByProconio, One as __One, Stdin as __Stdin},
    proconio::{input as __proconio_input, read_value as __proconio_read},
};

pub mod problems;

// For the three binaries.
#[cfg(not(submission))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod judge;

/// Runs the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
mod manual {}
