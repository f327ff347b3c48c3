//! Shows the current step on a terminal.

use std::io::{stderr, IsTerminal};

/// Shows `description` on stderr while `work` runs, and then erases it.
pub fn step<T>(description: &str, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let line = format!("{description}...");
    eprint!("{line}");
    let result = work();
    eprint!("\r{}\r", " ".repeat(line.len()));
    result
}
