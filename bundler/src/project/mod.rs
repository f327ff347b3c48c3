//! Stage 1: gets from Cargo the program, the crates that it can use, and their features.

pub mod program;
pub mod provided;
pub mod unused_imports;

use crate::judge::atcoder;
use crate::judge::Judge;
use crate::toolchain::{host, stdout_of};
use anyhow::{Context, Result};
use cargo_metadata::{CargoOpt, DependencyKind, Metadata, MetadataCommand, Package, Target};
use program::Program;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

/// The solution's index among the crates.
pub const SOLUTION: usize = 0;

pub const STATE_SEARCH: &str = "state-search";

pub struct Project {
    pub crates: Vec<Crate>,
    pub workspace: PathBuf,
    /// The folder where builds of the judge's crates are cached.
    pub build_cache: PathBuf,
}

pub struct Crate {
    pub package: Package,
    pub target: Target,
    pub features: Vec<String>,
    pub role: Role,
    /// Indices into `Project::crates`, by the names that this crate uses for them.
    pub dependencies: BTreeMap<String, usize>,
    /// Texts to read instead of the files on disk.
    pub rewritten: HashMap<PathBuf, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Solution,
    /// The user's own code, or the state-search library.
    Library,
    ThirdParty,
    /// It cannot be inlined, which matters only if the solution uses it.
    ProcMacro,
    /// The judge has it.
    Provided,
}

/// The name that code uses for the crate of a target.
pub fn crate_name(target: &Target) -> String {
    target.name.replace('-', "_")
}

impl Project {
    pub fn has_crates_to_inline(&self) -> bool {
        self.crates.iter().any(|krate| !matches!(krate.role, Role::Solution | Role::Provided))
    }

    pub fn load(program: &Program, judge: Option<Judge>) -> Result<Project> {
        let Program { package, target } = program;
        // Without the filter, Cargo would download the crates of every other platform too.
        let metadata = MetadataCommand::new()
            .manifest_path(&package.manifest_path)
            .features(CargoOpt::SomeFeatures(target.required_features.clone()))
            .other_options(["--filter-platform".into(), host()?])
            .exec()?;
        let features = features_in_build(program)?;
        let mut loader = Loader { metadata: &metadata, features, judge, crates: Vec::new() };
        loader.add(package, target, Role::Solution)?;
        Ok(Project {
            crates: loader.crates,
            workspace: metadata.workspace_root.clone().into(),
            build_cache: metadata.target_directory.join("submission").into(),
        })
    }
}

/// How `cargo tree` identifies a package: `name vVERSION`, and whether it is from crates.io.
type PackageKey = (String, bool);

pub fn is_published(package: &Package) -> bool {
    package.source.as_ref().is_some_and(|source| source.is_crates_io())
}

/// The packages in a build of this target alone, with their features. `cargo metadata` would add
/// those that other members of the workspace, tests and build scripts ask for.
fn features_in_build(program: &Program) -> Result<HashMap<PackageKey, Vec<String>>> {
    let edges = if program.target.is_example() { "normal,dev" } else { "normal" };
    let mut tree = program.cargo("tree");
    tree.args(["--color=never", "--prefix=none", "--format={f}|{p}"]);
    let tree = stdout_of(tree.args(["--edges", edges, "--edges", "no-proc-macro"]))?;
    let entry = |(features, package): (&str, &str)| {
        let package = package.trim_end_matches(" (*)");
        let name = package.split(" (").next().unwrap_or(package);
        let features = features.split_terminator(',').map(String::from).collect();
        ((name.into(), name == package), features)
    };
    Ok(tree.lines().filter_map(|line| line.split_once('|')).map(entry).collect())
}

fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|it| it.is_lib() || it.is_rlib() || it.is_proc_macro())
}

struct Loader<'a> {
    metadata: &'a Metadata,
    features: HashMap<PackageKey, Vec<String>>,
    judge: Option<Judge>,
    crates: Vec<Crate>,
}

impl<'a> Loader<'a> {
    /// `None` for a package that is not in the build, and for a procedural macro.
    fn features(&self, package: &Package) -> Option<&Vec<String>> {
        self.features
            .get(&(format!("{} v{}", package.name, package.version), is_published(package)))
    }

    /// Adds a crate and those that it depends on, and returns its index.
    fn add(&mut self, package: &Package, target: &Target, role: Role) -> Result<usize> {
        let index = self.crates.len();
        self.crates.push(Crate {
            package: package.clone(),
            target: target.clone(),
            features: self.features(package).cloned().unwrap_or_default(),
            role,
            dependencies: BTreeMap::new(),
            rewritten: HashMap::new(),
        });
        if matches!(role, Role::ProcMacro | Role::Provided) {
            return Ok(index);
        }
        let mut dependencies = self.dependencies(package, target)?;
        if let Some(own) = library(package).filter(|_| role == Role::Solution) {
            dependencies.push((crate_name(own), &self.metadata[&package.id]));
        }
        for (name, package) in dependencies {
            let Some(library) = library(package) else { continue };
            if library.is_proc_macro() || self.features(package).is_some() {
                let dependency = self.dependency(package, library)?;
                self.crates[index].dependencies.insert(name, dependency);
            }
        }
        Ok(index)
    }

    fn dependencies(
        &self,
        package: &Package,
        target: &Target,
    ) -> Result<Vec<(String, &'a Package)>> {
        let mut nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let node = nodes
            .find(|node| node.id == package.id)
            .context("Cargo did not list the dependencies")?;
        let applies = |kind| match kind {
            DependencyKind::Development => target.is_example(),
            kind => kind == DependencyKind::Normal,
        };
        let edges =
            node.deps.iter().filter(|edge| edge.dep_kinds.iter().any(|it| applies(it.kind)));
        Ok(edges.map(|edge| (edge.name.clone(), &self.metadata[&edge.pkg])).collect())
    }

    fn dependency(&mut self, package: &Package, library: &Target) -> Result<usize> {
        let is_same =
            |known: &Crate| known.role != Role::Solution && known.package.id == package.id;
        if let Some(index) = self.crates.iter().position(is_same) {
            return Ok(index);
        }
        let is_provided = self.judge == Some(Judge::Atcoder)
            && is_published(package)
            && atcoder::has_compatible(&package.name, &package.version);
        let role = if is_provided {
            Role::Provided
        } else if library.is_proc_macro() {
            Role::ProcMacro
        } else if package.source.is_none() || package.name == STATE_SEARCH {
            Role::Library
        } else {
            Role::ThirdParty
        };
        self.add(package, library, role)
    }
}
