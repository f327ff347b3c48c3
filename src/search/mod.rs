//! The engines. They use only std, and know no problem.

mod astar;
mod backtrack;
mod bfs;
mod bfs01;
mod count;
mod dense;
mod dijkstra;
mod engine;
mod hashed;
mod labels;
mod radix;
mod space;
mod table;

pub use astar::astar;
pub use backtrack::{backtrack, Backtrack, Choose};
pub use bfs::{bfs, Fifo};
pub use bfs01::bfs01;
pub use count::{count_paths, CountError};
pub use dense::Clipped;
pub use dijkstra::{dijkstra, Cheapest};
pub use engine::{Go, Search};
pub use hashed::Hashed;
pub use space::Space;
