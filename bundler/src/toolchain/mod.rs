//! Runs Cargo and rustc. They run in the current folder, so rustup picks the project's toolchain.

pub mod compiler;

use anyhow::{ensure, Context, Result};
use std::process::Command;

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The target triple of this machine.
pub fn host() -> Result<String> {
    let version = stdout_of(Command::new("rustc").arg("-vV"))?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("`rustc -vV` does not print a host")?.into())
}

/// What a command prints. If it fails, its stderr is the error.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
