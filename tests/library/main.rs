//! The library, against naive oracles.

mod answers;
mod backtrack;
#[path = "../common/mod.rs"]
mod common;
mod depth_first;
mod edges;
mod graph;
mod grid;
mod oracle;
mod panics;
mod queries;
mod spaces;
mod text;
