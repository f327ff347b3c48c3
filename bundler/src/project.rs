//! Asks Cargo for the target and the crates that it uses.

use crate::judge::Judge;
use crate::source::Source;
use anyhow::{bail, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Node, Package, Target};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

pub struct Project {
    /// The solution comes first.
    pub crates: Vec<Crate>,
    pub edition: String,
    /// Where the target's cases are, if it has any.
    pub cases: PathBuf,
    pub checker: PathBuf,
    /// A place for builds that are worth keeping.
    pub build_cache: PathBuf,
}

pub struct Crate {
    pub package: Package,
    pub features: Vec<String>,
    pub role: Role,
    /// Its name in the bundle.
    pub name: String,
    pub source: Source,
    /// Indices into `Project::crates`, by the names that this crate knows them by.
    pub dependencies: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Solution,
    /// The user's own code, or the state-search library.
    Library,
    ThirdParty,
    /// It cannot be inlined, which matters only if the solution reaches it.
    ProcMacro,
    /// The judge has it.
    Provided,
}

impl Project {
    pub fn load(name: &str, judge: Option<Judge>) -> Result<Project> {
        // Without the filter, Cargo would want the crates of every other platform too.
        let filter = ["--filter-platform".into(), host()?];
        let metadata = MetadataCommand::new().other_options(filter).exec()?;
        let (package, target) = find_target(&metadata, name)?;
        let mut loader = Loader { metadata: &metadata, judge, crates: Vec::new() };
        loader.add(package, target, Role::Solution)?;
        let tests = package.manifest_path.with_file_name("tests").into_std_path_buf();
        Ok(Project {
            crates: loader.crates,
            edition: target.edition.to_string(),
            cases: tests.join("cases").join(name),
            checker: tests.join("checkers").join(format!("{name}.rs")),
            build_cache: metadata.target_directory.join("submission").into(),
        })
    }
}

fn host() -> Result<String> {
    let version = Command::new("rustc").arg("-vV").output().context("cannot run rustc")?.stdout;
    let version = String::from_utf8_lossy(&version);
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("rustc -vV names no host")?.into())
}

fn find_target<'a>(metadata: &'a Metadata, name: &str) -> Result<(&'a Package, &'a Target)> {
    let packages = metadata
        .workspace_packages()
        .into_iter()
        .filter(|package| package.name != env!("CARGO_PKG_NAME"));
    let targets =
        packages.flat_map(|package| package.targets.iter().map(move |target| (package, target)));
    let known: Vec<_> =
        targets.filter(|(_, target)| target.is_bin() || target.is_example()).collect();
    let mut found: Vec<_> = known.iter().filter(|(_, target)| target.name == name).collect();
    // A workspace of contests has a binary `a` in each; the current folder decides.
    let is_current =
        |package: &Package| metadata.root_package().is_some_and(|root| root.id == package.id);
    if found.iter().any(|(package, _)| is_current(package)) {
        found.retain(|(package, _)| is_current(package));
    }
    match found[..] {
        [&only] => Ok(only),
        [] => {
            let names: Vec<_> = known.iter().map(|(_, target)| target.name.as_str()).collect();
            bail!("no binary or example is named `{name}`; there are: {}", names.join(", "))
        }
        _ => {
            let paths: Vec<_> = found.iter().map(|(_, target)| target.src_path.as_str()).collect();
            bail!(
                "several targets are named `{name}`; rename one, or run this in its package: {}",
                paths.join(", ")
            )
        }
    }
}

fn library(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

struct Loader<'a> {
    metadata: &'a Metadata,
    judge: Option<Judge>,
    crates: Vec<Crate>,
}

impl<'a> Loader<'a> {
    fn node(&self, package: &Package) -> Result<&'a Node> {
        let mut nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        nodes.find(|node| node.id == package.id).context("Cargo did not resolve the dependencies")
    }

    /// Reads a crate, then the dependencies that its text mentions. Gives its index.
    fn add(&mut self, package: &'a Package, target: &Target, role: Role) -> Result<usize> {
        let node = self.node(package)?;
        let mut features: Vec<_> = node.features.iter().map(ToString::to_string).collect();
        let source = match role {
            Role::Provided => Source::default(),
            Role::Solution => {
                features.extend(target.required_features.clone());
                Source::read(target.src_path.as_ref(), &features, true)?
            }
            _ => Source::read(target.src_path.as_ref(), &features, false)?,
        };
        let mut dependencies = Vec::new();
        for dependency in &node.deps {
            let applies = |kind| {
                kind == DependencyKind::Normal
                    || kind == DependencyKind::Development && target.is_example()
            };
            if role != Role::ProcMacro && dependency.dep_kinds.iter().any(|info| applies(info.kind))
            {
                dependencies.push((dependency.name.clone(), &self.metadata[&dependency.pkg]));
            }
        }
        let own_library = library(package).filter(|_| role == Role::Solution);
        dependencies.extend(own_library.map(|own| (own.name.replace('-', "_"), package)));
        dependencies.retain(|(name, _)| source.text.contains(name));

        let mut name = target.name.replace('-', "_");
        while self.crates.iter().skip(1).any(|other| other.name == name) {
            name.push('_');
        }
        let index = self.crates.len();
        let package = package.clone();
        self.crates.push(Crate {
            package,
            features,
            role,
            name,
            source,
            dependencies: BTreeMap::new(),
        });
        for (name, package) in dependencies {
            let dependency = self.dependency(package)?;
            self.crates[index].dependencies.insert(name, dependency);
        }
        Ok(index)
    }

    fn dependency(&mut self, package: &'a Package) -> Result<usize> {
        let is_it = |known: &Crate| known.role != Role::Solution && known.package.id == package.id;
        if let Some(index) = self.crates.iter().position(is_it) {
            return Ok(index);
        }
        let target =
            library(package).with_context(|| format!("{} has no library", package.name))?;
        let role = match () {
            _ if self.judge.is_some_and(|judge| judge.provides(package)) => Role::Provided,
            _ if target.is_proc_macro() => Role::ProcMacro,
            _ if package.source.is_none() || package.name == "state-search" => Role::Library,
            _ => Role::ThirdParty,
        };
        self.add(package, target, role)
    }
}
