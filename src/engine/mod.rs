//! What the searches share: the loop and its queries, [`Go`], and the stores with their queues.

mod cost_table;
mod costs;
mod depth_first;
mod go;
mod groups;
mod kind;
mod labels;
mod layers;
mod radix;
mod reached;
mod search;
mod stack;
mod union_find;
mod unweighted;
mod weighted;

pub use cost_table::{CostTable, Integers};
pub use costs::Costs;
pub use depth_first::{Dfs, Traversal};
pub use go::{relax_each, reversed, Go, TakesCosts, TakesSteps, Via};
pub use groups::Components;
pub use kind::{Additive, Frontier, Kind, Length, Schedule, Summed};
pub use labels::{Label, Labels};
pub use radix::RadixHeap;
pub use search::{LastMove, Search};
pub use stack::{Event, Move, Stack};
pub use union_find::UnionFind;
pub use unweighted::Bfs;
pub use weighted::{Queue, Weighted};
