//! Finds the binary or example with a given name, and its cases.

use crate::toolchain;
use anyhow::{bail, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use std::path::PathBuf;
use std::process::Command;

pub struct Program {
    pub package: Package,
    pub target: Target,
}

impl Program {
    pub fn find(name: &str) -> Result<Program> {
        let workspace = MetadataCommand::new().no_deps().exec()?;
        let (mut found, others): (Vec<_>, Vec<_>) =
            programs(&workspace).partition(|program| program.names().contains(&name));
        // A workspace of contests has a binary `a` in each; the current folder decides.
        let here = std::env::current_dir()?;
        let current = here.ancestors().find(|folder| folder.join("Cargo.toml").exists());
        let is_current = |program: &Program| Some(program.folder().as_path()) == current;
        if found.iter().any(is_current) {
            found.retain(is_current);
        }
        if found.len() > 1 {
            let paths: Vec<_> = found.iter().map(|it| it.target.src_path.as_str()).collect();
            let paths = paths.join(", ");
            bail!("several targets are named `{name}`; rename one, or run this in its package: {paths}");
        }
        let Some(program) = found.pop() else {
            let names: Vec<_> = others.iter().flat_map(Program::names).collect();
            bail!("no binary or example is named `{name}`; there are: {}", names.join(", "));
        };
        Ok(program)
    }

    /// A Cargo command for its package alone, with the features that it requires.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let Package { name, version, manifest_path, .. } = &self.package;
        let mut cargo = toolchain::cargo();
        cargo.args([subcommand, "--manifest-path", manifest_path.as_str()]);
        cargo.args(["--package", &format!("{name}@{version}")]);
        cargo.args(["--features", &self.target.required_features.join(",")]);
        cargo
    }

    /// Its name in Cargo, and cargo-compete's alias for it. An alias has two forms:
    /// `round-a = { alias = "a" }` and `a = { name = "round-a" }`.
    fn names(&self) -> Vec<&str> {
        let table = if self.target.is_example() { "example" } else { "bin" };
        let (name, entries) =
            (self.target.name.as_str(), &self.package.metadata["cargo-compete"][table]);
        let keys =
            entries.as_object().into_iter().flatten().filter(|(_, entry)| entry["name"] == name);
        let aliases = keys.map(|(key, _)| key.as_str()).chain(entries[name]["alias"].as_str());
        [name].into_iter().chain(aliases.filter(|&alias| alias != name)).collect()
    }

    fn folder(&self) -> PathBuf {
        self.package.manifest_path.with_file_name("").into()
    }

    /// The folder of its own cases if it has one, or else one that oj has downloaded.
    pub fn cases(&self) -> Option<PathBuf> {
        let own = self.names().into_iter().map(|name| self.folder().join("tests/cases").join(name));
        own.chain(["test".into(), self.folder().join("test")]).find(|folder| folder.is_dir())
    }

    /// Where its checker is, if it has one.
    pub fn checker(&self) -> PathBuf {
        let file = |name| self.folder().join(format!("tests/checkers/{name}.rs"));
        self.names().into_iter().map(file).find(|file| file.exists()).unwrap_or_default()
    }
}

fn programs(workspace: &Metadata) -> impl Iterator<Item = Program> + '_ {
    let packages = workspace.packages.iter().filter(|it| it.name != env!("CARGO_PKG_NAME"));
    packages.flat_map(|package| {
        let targets = package.targets.iter().filter(|it| it.is_bin() || it.is_example());
        targets.map(|target| Program { package: package.clone(), target: target.clone() })
    })
}
