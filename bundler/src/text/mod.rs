//! Tools for reading and editing Rust source text. Every stage uses them.

pub mod edits;
pub mod imports;
pub mod items;
pub mod tokens;
