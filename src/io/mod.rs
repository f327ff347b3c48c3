//! Reading and printing at the speed that large inputs need.

pub mod buffered;
mod field;
mod input;
mod print;
pub mod read;
mod stdin;
mod tokens;

pub use input::{ByProconio, One};
pub use print::{lines, spaced, Print};
pub use stdin::{is_stdin_empty, Stdin};
