//! Stage 2: puts the solution and the crates that it names into one text. Each crate is a module.

mod cfg;
mod fastout;
pub mod obstacles;
mod outline;
mod paths;
mod source;

use crate::project::{crate_name, Crate, Role, SOLUTION};
use crate::text::imports::End;
use crate::text::items::{self, Item};
use crate::text::tokens::{self, range_of};
use anyhow::{anyhow, Result};
use cargo_metadata::Edition;
use cfg::Settings;
use outline::{Outline, Scope};
use proc_macro2::TokenTree;
use source::Source;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::PathBuf;

/// The whole program in one text, before anything is pruned.
pub struct Inlined<'a> {
    /// The solution's inner attributes, then the modules of the crates, then the rest of the
    /// solution. In this order, a macro of the solution cannot hide one that a crate calls.
    pub text: String,
    pub solution: Section<'a>,
    pub modules: Vec<Section<'a>>,
    /// The bytes of the solution's inner attributes.
    pub header: Range<usize>,
    /// The judge's crates that the text names.
    pub provided: Vec<&'a Crate>,
}

/// The part of the text that comes from one crate.
pub struct Section<'a> {
    pub krate: &'a Crate,
    pub range: Range<usize>,
    /// The modules of the crates that it depends on, directly or not.
    pub dependencies: BTreeSet<String>,
    pub files: Vec<PathBuf>,
    /// The `cfg` names whose values only the judge's compiler knows.
    pub unknown_cfgs: BTreeSet<String>,
}

impl<'a> Inlined<'a> {
    pub fn new(crates: &'a [Crate]) -> Result<Self> {
        let loaded = Loaded::new(crates)?;
        let solution = loaded.rewritten(SOLUTION) + "\n" + &loaded.provided_macro_imports();
        let header = match items::inner_attributes(&lex(&solution)?) {
            [] => 0..0,
            attributes => 0..range_of(attributes).end,
        };
        let mut text = solution[header.clone()].to_string() + "\n";
        let mut append = |krate: usize, code: &str| {
            let Source { files, unknown_cfgs, .. } = &loaded.crates[&krate].source;
            let range = text.len()..text.len() + code.len();
            text += code;
            Section {
                krate: &crates[krate],
                range,
                dependencies: loaded.all_dependencies(krate),
                files: files.clone(),
                unknown_cfgs: unknown_cfgs.clone(),
            }
        };
        let (provided, inlined): (Vec<_>, Vec<_>) =
            loaded.names.iter().partition(|(&krate, _)| crates[krate].role == Role::Provided);
        let module = |(&krate, name): (&usize, &String)| {
            append(krate, &format!("mod {name} {{\n{}\n}}\n", loaded.rewritten(krate)))
        };
        let modules = inlined.into_iter().map(module).collect();
        let solution = append(SOLUTION, &solution[header.end..]);
        let provided = provided.into_iter().map(|(&krate, _)| &crates[krate]).collect();
        Ok(Inlined { text, solution, modules, header, provided })
    }

    pub fn sections(&self) -> impl Iterator<Item = &Section<'a>> {
        self.modules.iter().chain([&self.solution])
    }
}

fn lex(text: &str) -> Result<Vec<TokenTree>> {
    Ok(tokens::list(text.parse().map_err(|error| anyhow!("cannot read the code: {error}"))?))
}

/// The solution, and each crate whose name occurs in a crate that is loaded.
struct Loaded<'a> {
    project: &'a [Crate],
    crates: BTreeMap<usize, LoadedCrate>,
    /// The name of each crate in the file.
    names: BTreeMap<usize, String>,
}

struct LoadedCrate {
    source: Source,
    tokens: Vec<TokenTree>,
    outline: Outline,
}

impl<'a> Loaded<'a> {
    fn new(project: &'a [Crate]) -> Result<Self> {
        let mut loaded = Loaded { project, crates: BTreeMap::new(), names: BTreeMap::new() };
        let mut pending = vec![SOLUTION];
        while let Some(krate) = pending.pop() {
            if loaded.crates.contains_key(&krate) {
                continue;
            }
            let source = loaded.read(krate)?;
            let tokens = lex(&source.text)?;
            let outline = Outline::new(&source.text, &tokens);
            let dependencies = project[krate].dependencies.iter();
            pending.extend(
                dependencies.filter(|(name, _)| outline.words.contains(*name)).map(|(_, &it)| it),
            );
            // An exported macro can name the crates of its caller.
            let macros = Vec::from_iter(
                outline.exported_macros.iter().map(|it| &source.text[it.range.clone()]),
            );
            let is_in_macro =
                |name: &str| macros.iter().any(|text| text.contains(&format!("{name}::")));
            pending.extend(
                project[SOLUTION]
                    .dependencies
                    .iter()
                    .filter(|(name, _)| is_in_macro(name))
                    .map(|(_, &it)| it),
            );
            loaded.crates.insert(krate, LoadedCrate { source, tokens, outline });
        }
        loaded.name_crates();
        Ok(loaded)
    }

    fn read(&self, krate: usize) -> Result<Source> {
        let Crate { target, features, role, rewritten, .. } = &self.project[krate];
        let solution_features = &self.project[SOLUTION].features;
        let settings =
            Settings { features, solution_features, keeps_inert_attributes: krate == SOLUTION };
        let read = || Source::read(target.src_path.as_ref(), settings, rewritten);
        match role {
            Role::Solution => read(),
            Role::Provided => Ok(Source::default()),
            Role::ProcMacro => {
                Ok(Source { text: placeholders(&lex(&read()?.text)?), ..Source::default() })
            }
            Role::Library | Role::ThirdParty => Ok(read().unwrap_or_else(Source::unreadable)),
        }
    }

    /// Gives each crate its own name, with `_` added until the name is free at the root.
    fn name_crates(&mut self) {
        let solution = &self.crates[&SOLUTION];
        let root = Scope::new(&solution.tokens, &Scope::default());
        let (provided, inlined): (Vec<usize>, _) = self
            .crates
            .keys()
            .filter(|&&krate| krate != SOLUTION)
            .partition(|&&krate| self.project[krate].role == Role::Provided);
        for krate in inlined {
            let is_taken = |name: &String| {
                let is_in_solution =
                    match self.project[SOLUTION].dependencies.get(name) == Some(&krate) {
                        true => {
                            root.types.contains(name)
                                || root.imported_crates.contains(name)
                                || solution.outline.extern_crates.contains_key(name)
                        }
                        false => solution.outline.words.contains(name),
                    };
                is_in_solution || self.names.values().any(|other| other == name)
            };
            let mut name = crate_name(&self.project[krate].target);
            while is_taken(&name) {
                name.push('_');
            }
            self.names.insert(krate, name);
        }
        self.names.extend(
            provided.into_iter().map(|krate| (krate, crate_name(&self.project[krate].target))),
        );
    }

    fn path_to(&self, krate: usize) -> String {
        match self.project[krate].role {
            Role::Solution => "crate".into(),
            Role::Provided => format!("::{}", self.names[&krate]),
            _ => format!("crate::{}", self.names[&krate]),
        }
    }

    /// The loaded crate that `krate` calls `name`.
    fn dependency(&self, krate: usize, name: &str) -> Option<usize> {
        self.project[krate]
            .dependencies
            .get(name)
            .copied()
            .filter(|it| self.crates.contains_key(it))
    }

    fn all_dependencies(&self, krate: usize) -> BTreeSet<String> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![krate]);
        while let Some(krate) = pending.pop() {
            let direct =
                self.project[krate].dependencies.values().filter(|it| self.crates.contains_key(it));
            pending.extend(direct.filter(|it| found.insert(self.names[it].clone())));
        }
        found
    }

    fn rewritten(&self, krate: usize) -> String {
        let LoadedCrate { source, tokens, outline } = &self.crates[&krate];
        let mut macros = HashMap::new();
        for source in outline.macro_sources.iter().filter_map(|name| self.dependency(krate, name)) {
            macros.extend(
                self.macros_of(source).into_iter().map(|name| (name, self.path_to(source))),
            );
        }
        let has_fastout = |krate: &usize| {
            self.crates[krate].outline.exported_macros.iter().any(|it| it.name == "fastout")
        };
        let mut fastouts = self.crates.keys().copied().filter(has_fastout).peekable();
        let expands_fastout = fastouts.peek().is_some()
            && fastouts.all(|it| self.project[it].package.name == "proconio-derive");
        let module = self.names.get(&krate);
        let is_dependent =
            |other: usize| module.is_some_and(|it| self.all_dependencies(other).contains(it));
        let dependents = self.crates.iter().filter(|(&other, _)| is_dependent(other));
        let context = paths::Context {
            module: module.map(String::as_str),
            dependents: dependents.map(|(_, other)| &other.outline).collect(),
            outline,
            crates: self.crate_paths(krate),
            solution_crates: self.crate_paths(SOLUTION),
            macros,
            is_edition_2015: self.project[krate].target.edition == Edition::E2015,
            expands_fastout,
        };
        paths::rewrite(&source.text, tokens, &context)
    }

    /// The new path of each crate that `krate` has a name for.
    fn crate_paths(&self, krate: usize) -> HashMap<String, String> {
        // `std` contains all of `alloc`, and needs no `extern crate`.
        let standard = [("std", "::std"), ("core", "::core"), ("alloc", "::std")];
        let mut paths =
            HashMap::from(standard.map(|(name, path)| (name.to_string(), path.to_string())));
        for name in self.project[krate].dependencies.keys() {
            paths.extend(self.dependency(krate, name).map(|it| (name.clone(), self.path_to(it))));
        }
        let alias = |(alias, original): (&String, &String)| match original.as_str() {
            "self" => Some((alias.clone(), self.path_to(krate))),
            _ => Some((alias.clone(), paths.get(original)?.clone())),
        };
        let aliases =
            self.crates[&krate].outline.extern_crates.iter().filter(|(alias, _)| *alias != "_");
        paths.extend(Vec::from_iter(aliases.filter_map(alias)));
        paths
    }

    /// The macros that a crate exports, including those that it re-exports from other crates.
    fn macros_of(&self, krate: usize) -> Vec<String> {
        let outline = &self.crates[&krate].outline;
        let mut names = Vec::from_iter(outline.exported_macros.iter().map(|it| it.name.clone()));
        for import in &outline.re_exports {
            let Some(source) = import.path.first().and_then(|it| self.dependency(krate, it)) else {
                continue;
            };
            match &import.end {
                End::Name(name) => names.push(name.clone()),
                _ => names.extend(self.macros_of(source)),
            }
        }
        names
    }

    /// `#[macro_use] extern crate` works only at the root, so those of the judge's crates go there.
    fn provided_macro_imports(&self) -> String {
        let sources = self.crates.iter().flat_map(|(&krate, loaded)| {
            loaded.outline.macro_sources.iter().filter_map(move |name| self.dependency(krate, name))
        });
        let provided =
            BTreeSet::from_iter(sources.filter(|&it| self.project[it].role == Role::Provided));
        provided
            .iter()
            .map(|it| format!("#[macro_use]\nextern crate {} as _;\n", self.names[it]))
            .collect()
    }
}

/// An empty macro for each procedural macro of a crate. An unused import of one then compiles, and
/// is pruned like any other.
fn placeholders(root: &[TokenTree]) -> String {
    let placeholder = |item: Item| {
        let name = match item.attributes("proc_macro_derive").next() {
            Some(derive) => {
                tokens::levels(derive.iter().cloned().collect()).get(2)?.first()?.to_string()
            }
            None => item.name().filter(|_| item.keyword() == "fn" && !item.is_private)?,
        };
        Some(format!("#[macro_export] macro_rules! {name} {{ () => {{}} }}\n"))
    };
    items::split(root).into_iter().filter_map(placeholder).collect()
}
