//! The shortest-path searches: one loop, and a file for each kind. They use only std.

mod astar;
mod bellman_ford;
mod best_first;
mod bfs;
mod bfs01;
mod cheapest_paths;
mod components;
mod costs;
mod count;
mod dijkstra;
mod engine;
mod go;
mod kind;
mod labels;
mod layers;
mod meet;
mod parents;
mod radix;
mod steps;
mod walks;
mod weighted;

pub use astar::{astar, AStar, Routes};
pub use bellman_ford::{bellman_ford, BellmanFord, Total};
pub use best_first::{best_first, BestFirst};
pub use bfs::{bfs, Bfs};
pub use bfs01::{bfs01, Bfs01};
pub use cheapest_paths::{cheapest_paths, CheapestPaths};
pub use components::{components, Components};
pub use costs::Costs;
pub use count::{count_paths, CountError, CountPaths};
pub use dijkstra::{dijkstra, dijkstra_from, Dijkstra};
pub use engine::{LastMove, Search};
pub use go::{Go, Via};
pub use kind::{add, Frontier, Kind, Summed};
pub use labels::{checked as checked_label, restored as restored_label, UNLABELLED};
pub use walks::{cheapest_walks, CheapestWalks, Walks};
