//! The library, against naive oracles.

mod answers;
mod backtrack;
#[path = "../common/mod.rs"]
mod common;
mod graph;
mod grid;
mod oracle;
mod panics;
mod questions;
mod spaces;
mod text;
