//! Runs the tools of the toolchain. All run in the current folder, so rustup picks the project's.

use anyhow::{ensure, Context, Result};
use std::process::Command;

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// What a command prints. If it fails, what it complains of is the error.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
