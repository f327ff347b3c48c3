//! Runs the bundler, in this checkout or in a crate made for the test.

#![allow(dead_code)] // Each test file uses a part.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().into()
}

pub fn bundler(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_state-search-bundle"));
    command.args(arguments).current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command
}

/// The file and the report, or the refusal.
pub fn bundle(folder: &Path, arguments: &[&str]) -> Result<(String, String), String> {
    let output = bundler(folder, arguments).output().unwrap();
    let [file, report] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.success(), !file.is_empty(), "{report}");
    if output.status.success() {
        Ok((file, report))
    } else {
        Err(report)
    }
}

pub fn stems(folder: &Path) -> Vec<String> {
    let stem = |path: PathBuf| path.file_stem().unwrap().to_str().unwrap().to_string();
    fs::read_dir(folder).unwrap().map(|entry| stem(entry.unwrap().path())).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "`{part}` in:\n{text}");
    }
}

/// A package outside the checkout. Most tests give it one binary, `a`.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new(dependencies: &str) -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        let manifest = format!("{}[dependencies]\n{dependencies}\n", package("contest"));
        // The checkout's lock spares the network for the crates that it lists.
        let lock = fs::read_to_string(checkout().join("Cargo.lock")).unwrap();
        scratch.write("Cargo.toml", &manifest).write("Cargo.lock", &lock);
        scratch
    }

    /// A package that depends on one library of its own, `tools`.
    pub fn with_tools(source: &str) -> Scratch {
        let scratch = Scratch::new("tools.path = 'tools'");
        scratch.library("tools", "", source);
        scratch
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, path: &str, text: &str) -> &Scratch {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// `manifest` goes on from the `[package]` table.
    pub fn library(&self, name: &str, manifest: &str, source: &str) -> &Scratch {
        self.write(&format!("{name}/Cargo.toml"), &(package(name) + manifest))
            .write(&format!("{name}/src/lib.rs"), source)
    }

    pub fn solution(&self, source: &str) -> &Scratch {
        self.write("src/bin/a.rs", source)
    }

    /// A command that bundles `a`, with a `rustc` that runs a shell script before the real one.
    #[cfg(unix)]
    pub fn bundler_with_rustc(&self, script: &str) -> Command {
        use std::os::unix::fs::PermissionsExt;
        let (path, folder) = (std::env::var("PATH").unwrap(), self.path().join("bin"));
        self.write("bin/rustc", &format!("#!/bin/sh\n{script}\nPATH='{path}' exec rustc \"$@\""));
        fs::set_permissions(folder.join("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = bundler(self.path(), &["a", "--judge", "cses"]);
        command.env("PATH", format!("{}:{path}", folder.display()));
        command
    }

    /// Gives `a` its one case.
    pub fn case(&self, input: &str, output: &str) -> &Scratch {
        self.write("tests/cases/a/one.in", input).write("tests/cases/a/one.out", output)
    }

    /// Makes what the Cargo build of `a` prints its one case.
    pub fn case_from_cargo(&self, input: &str) -> &Scratch {
        let stdin = fs::File::open(self.case(input, "").path().join("tests/cases/a/one.in"));
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--bin", "a"]).env_remove("CARGO_TARGET_DIR");
        let built = cargo.current_dir(self.path()).stdin(stdin.unwrap()).output().unwrap();
        let errors = String::from_utf8_lossy(&built.stderr);
        assert!(built.status.success() && !built.stdout.is_empty(), "{errors}");
        self.case(input, &String::from_utf8(built.stdout).unwrap())
    }

    /// Bundles `a` for a judge, where it has to pass its one case.
    #[track_caller]
    pub fn passes(&self, judge: &str) -> String {
        let (file, report) = match bundle(self.path(), &["a", "--judge", judge]) {
            Ok(outcome) => outcome,
            Err(refusal) => panic!("{refusal}"),
        };
        assert_has(&report, &["1 case passed"]);
        file
    }

    /// Bundles `source`, which has to print what its Cargo build does.
    #[track_caller]
    pub fn agrees_with_cargo(&self, source: &str) -> String {
        self.solution(source).case_from_cargo("").passes("codeforces")
    }

    #[track_caller]
    pub fn refusal(&self, options: &[&str]) -> String {
        bundle(self.path(), &[&["a"], options].concat()).unwrap_err()
    }
}

/// A solution that prints `values`, which can use everything in `tools`.
pub fn printing(values: &str) -> String {
    format!("use tools::*; fn main() {{ print!(\"{{:?}}\", ({values})) }}")
}

pub fn package(name: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"1.0.0\"\nedition = \"2021\"\n")
}
