//! Compiles a file as a judge would.

use super::stdout_of;
use crate::judge::Build;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use std::env::consts::EXE_SUFFIX;
use std::path::{PathBuf, MAIN_SEPARATOR};
use std::process::Command;
use tempfile::TempDir;

/// The name of the file in rustc's messages.
pub const SOURCE_NAME: &str = "main.rs";

pub struct Compiler {
    /// The arguments that give rustc the judge's crates.
    pub crates: Vec<String>,
    pub stack_bytes: u64,
}

/// A compiled file, in a folder of its own.
pub struct Executable(TempDir);

impl Executable {
    pub fn path(&self) -> PathBuf {
        self.0.path().join(format!("main{EXE_SUFFIX}"))
    }
}

/// Reads what rustc prints with `--error-format=json`.
pub fn diagnostics(stderr: &[u8]) -> impl Iterator<Item = Diagnostic> + '_ {
    stderr.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok())
}

impl Compiler {
    /// Compiles for each build at the same time.
    pub fn compile_all(&self, file: &str, builds: &[Build]) -> Vec<Result<Executable>> {
        std::thread::scope(|scope| {
            let start = |&build| scope.spawn(move || self.compile(file, build));
            let jobs: Vec<_> = builds.iter().map(start).collect();
            jobs.into_iter().map(|job| job.join().expect("a build does not panic")).collect()
        })
    }

    fn compile(&self, file: &str, build: Build) -> Result<Executable> {
        let (mut rustc, folder) = self.rustc(file, build)?;
        // On other systems, the stack size is set when the program starts.
        if cfg!(target_env = "msvc") {
            rustc.arg(format!("-Clink-arg=/STACK:{}", self.stack_bytes));
        }
        stdout_of(rustc.args(["-O", "-Awarnings"]))?;
        Ok(Executable(folder))
    }

    /// A command that reads `file`, and the folder that it writes to.
    pub fn rustc(&self, file: &str, build: Build) -> Result<(Command, TempDir)> {
        let folder = tempfile::tempdir()?;
        let source = folder.path().join(SOURCE_NAME);
        std::fs::write(&source, file)?;
        let mut rustc = Command::new("rustc");
        rustc.arg(source).arg("--out-dir").arg(folder.path()).args(&self.crates);
        rustc.arg(format!("--remap-path-prefix={}{MAIN_SEPARATOR}=", folder.path().display()));
        rustc.arg(format!("--edition={}", build.edition));
        rustc.args(build.cfg.map(|name| format!("--cfg={name}")));
        // `cargo run` sets these, and a judge does not.
        for (name, _) in std::env::vars_os() {
            let has_prefix = |prefix| name.to_string_lossy().starts_with(prefix);
            if has_prefix("CARGO_PKG_") || has_prefix("CARGO_MANIFEST_") {
                rustc.env_remove(name);
            }
        }
        Ok((rustc, folder))
    }
}
