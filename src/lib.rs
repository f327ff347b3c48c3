//! Graph search over state spaces, for competitive programming.
//!
//! Name the space, the starts and the moves; then ask.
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
//! | Search | When | A move |
//! |---|---|---|
//! | [`bfs`] | Every move costs 1 | `go.to(next)` |
//! | [`bfs01`] | Moves cost 0 or 1 | `go.to(next, cost)` |
//! | [`dijkstra`], [`dijkstra_from`] | Moves cost any `u64` | `go.to(next, cost)` |
//! | [`best_first`] | Costs are floats, bottlenecks or tuples, or the greatest is wanted | `go.at(next, total)` |
//! | [`bellman_ford`] | Moves may cost less than zero | `go.to(next, cost)` |
//! | [`count_paths`] | The number of cheapest paths is wanted too | `go.to(next, cost)` |
//! | [`cheapest_paths`] | The states on any cheapest path are wanted too | `go.to(next, cost)` |
//! | [`cheapest_walks`] | The `k` cheapest are wanted | `go.to(next, cost)` |
//! | [`astar`], [`idastar`] | There is a lower bound on the way to the goal | `go.to(next, cost)` |
//! | [`components`] | Only what is connected matters | `go.to(next)` |
//! | [`backtrack`] | Choices are made in a row: list them all, or find the best | `go.choose(choice, next)` |
//!
//! [`Search`] has the questions, and [`Space`] lists the kinds of space. [`input!`] and [`read`]
//! give a [`Graph`] or a [`Grid`], and [`spaced`] and [`lines`] print the answer. [`problems`] holds
//! three judge problems that are solved with all this.
//!
//! A search costs what it visits, not what its space holds, so just make a new one for each case of
//! an input.

mod backtrack;
mod graph;
mod grid;
mod idastar;
mod io;
mod search;
mod space;

pub use backtrack::{backtrack, Backtrack, Choose};
pub use graph::{Edge, Graph, IntoEdge};
pub use grid::{Grid, GridCell};
pub use idastar::{idastar, Deepen, Way};
pub use io::{is_stdin_empty, lines, read, spaced, Print};
pub use proconio::marker;
pub use search::{
    astar, bellman_ford, best_first, bfs, bfs01, cheapest_paths, cheapest_walks, components,
    count_paths, dijkstra, dijkstra_from, AStar, BellmanFord, BestFirst, Bfs, Bfs01, CheapestPaths,
    CheapestWalks, Components, Costs, CountError, CountPaths, Dijkstra, Frontier, Go, Kind,
    LastMove, Routes, Search, Summed, Total, Via, Walks,
};
pub use space::{Clipped, Hashed, Space};

// For the expansion of `input!`.
#[doc(hidden)]
pub use {io::Stdin as __Stdin, proconio::input as __input};

pub mod problems;

// For the three binaries.
#[cfg(not(submission))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod judge;

mod error;
mod reader;

/// Runs the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
mod manual {}
