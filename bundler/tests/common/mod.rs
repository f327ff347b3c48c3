//! Runs the bundler, in this checkout or in a crate made for the test.

#![allow(dead_code)] // Each test file uses a part.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().into()
}

/// The file and the report, or the refusal.
pub fn bundle(folder: &Path, arguments: &[&str]) -> Result<(String, String), String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_state-search-bundle"));
    let output = command
        .args(arguments)
        .current_dir(folder)
        .env("CARGO_NET_OFFLINE", "true")
        .output()
        .unwrap();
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

/// A package outside the checkout.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new(dependencies: &str) -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        scratch
            .write("Cargo.toml", &format!("{}[dependencies]\n{dependencies}", package("contest")));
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

    /// Makes what the Cargo build prints the target's one case, and bundles it.
    pub fn bundle_as_built(&self, name: &str, input: &str, options: &[&str]) -> String {
        let case = format!("tests/cases/{name}/built");
        self.write(&format!("{case}.in"), input);
        let stdin = fs::File::open(self.path().join(format!("{case}.in"))).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--offline", "--bin", name]).current_dir(self.path());
        let built = cargo.stdin(stdin).output().unwrap();
        assert!(
            built.status.success() && !built.stdout.is_empty(),
            "{}",
            String::from_utf8_lossy(&built.stderr)
        );
        self.write(&format!("{case}.out"), &String::from_utf8(built.stdout).unwrap());
        let (file, report) = bundle(self.path(), &[&[name], options].concat())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(report.contains("1 case passed"), "{report}");
        file
    }
}

pub fn package(name: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"1.0.0\"\nedition = \"2021\"\n")
}
