//! The algorithms, one in each file or folder.

mod astar;
mod backtrack;
mod bellman_ford;
mod best_first;
mod bfs;
mod bfs01;
mod cheapest_paths;
mod cheapest_walks;
mod components;
mod count_paths;
mod cycle;
mod dfs;
mod dijkstra;
mod idastar;
mod meet;
mod memo;
mod strong_components;
mod two_colouring;

pub use astar::{astar, astar_float, AStar, Routes};
pub use backtrack::{backtrack, Backtrack, Choose};
pub use bellman_ford::{bellman_ford, BellmanFord, Total};
pub use best_first::{best_first, BestFirst};
pub use bfs::bfs;
pub use bfs01::{bfs01, Bfs01};
pub use cheapest_paths::{cheapest_paths, CheapestPaths};
pub use cheapest_walks::{cheapest_walks, CheapestWalks, Walks};
pub use components::components;
pub use count_paths::{count_paths, CountError, CountPaths};
pub use cycle::{directed_cycle, topological_order, undirected_cycle, Cycle};
pub use dfs::{dfs, Forest};
pub use dijkstra::{dijkstra, dijkstra_from, Dijkstra};
pub use idastar::{idastar, Deepen, DeepenVia, Way};
pub use memo::{memo, Memo, Recall};
pub use strong_components::strong_components;
pub use two_colouring::two_colouring;
