//! Puts the file together: the solution, then the libraries, then other people's crates.

use crate::index::{header_end, Index};
use crate::project::{crate_name, Crate, Role, SOLUTION};
use crate::prune::prune;
use crate::reach::Reached;
use crate::resolve::Resolver;
use crate::unit::Id;
use crate::{format, licence, refuse};
use anyhow::{bail, Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// The units that a solution needs.
pub struct Bundle<'a> {
    index: Index<'a>,
    reached: Reached,
    /// What each crate that stays is called in the file.
    names: BTreeMap<usize, String>,
}

/// The text of one crate in the file.
struct Section {
    krate: usize,
    text: String,
}

impl<'a> Bundle<'a> {
    pub fn new(crates: &'a [Crate]) -> Result<Self> {
        let mut resolver = Resolver::new(crates)?;
        let reached = Reached::new(&mut resolver);
        let names = name_crates(&mut resolver, &reached);
        Ok(Bundle { index: resolver.index, reached, names })
    }

    /// The crates that the file holds or needs, the solution aside.
    pub fn crates(&self) -> Vec<&'a Crate> {
        self.names.keys().map(|&krate| &self.index.crates[krate]).collect()
    }

    /// The files that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.index.contents.iter().flat_map(|contents| &contents.source.files)
    }

    /// The `cfg`s that are left to the judge.
    pub fn unsettled(&self) -> BTreeSet<String> {
        self.index.contents.iter().flat_map(|contents| contents.source.unsettled.clone()).collect()
    }

    /// Libraries are formatted to be read, unless only compacting them meets the limit.
    pub fn file(&self, max_bytes: usize) -> Result<String> {
        refuse::procedural_macros(&self.index, &self.reached)?;
        let size = |sections: &[Section]| sections.iter().map(|it| it.text.len()).sum::<usize>();
        let mut sections = self.sections(format::pretty)?;
        if size(&sections) > max_bytes {
            sections = self.sections(format::compact)?;
        }
        if size(&sections) > max_bytes {
            let largest =
                sections.iter().max_by_key(|it| it.text.len()).expect("it has a solution");
            let name = match largest.krate {
                SOLUTION => "the solution itself",
                krate => self.index.crates[krate].package.name.as_str(),
            };
            let (bytes, share) = (size(&sections), largest.text.len());
            bail!("the file is {bytes} bytes, over the limit of {max_bytes}; {name} takes {share}");
        }
        Ok(self.join(sections))
    }

    fn sections(&self, print_library: fn(&str) -> Result<String>) -> Result<Vec<Section>> {
        let solution = self.pruned(SOLUTION)?.trim().to_string() + "\n" + &self.macro_imports();
        let mut sections = vec![Section { krate: SOLUTION, text: solution }];
        let mut inlined: Vec<_> = self.names.iter().collect();
        inlined.sort_by_key(|(&krate, _)| self.index.crates[krate].role);
        let mut notices = licence::Notices::default();
        for (&krate, name) in inlined {
            let Crate { package, role, .. } = &self.index.crates[krate];
            let (allowed, print): (_, fn(&str) -> _) = match role {
                Role::Provided => continue,
                Role::Library => ("unused", print_library),
                _ => ("warnings", format::compact),
            };
            let module =
                format!("#[allow({allowed})] pub mod {name} {{\n{}\n}}", self.pruned(krate)?);
            let module =
                print(&module).with_context(|| format!("cannot inline {}", package.name))?;
            let notice = notices.of(package, &self.index.contents[krate].source.files);
            sections.push(Section { krate, text: format!("\n{notice}{module}") });
        }
        Ok(sections)
    }

    fn pruned(&self, krate: usize) -> Result<String> {
        let text = prune(&self.index, &self.reached, &self.names, krate);
        refuse::what_cargo_decides(&self.index, krate, &text)?;
        Ok(text)
    }

    /// `#[macro_use] extern crate` works only at the root, so those of the judge's crates go there.
    fn macro_imports(&self) -> String {
        let is_source =
            |krate: &usize| self.index.contents.iter().any(|it| it.macro_sources.contains(krate));
        let provided =
            self.names.iter().filter(|(&krate, _)| self.index.crates[krate].role == Role::Provided);
        let sources = provided.filter(|(krate, _)| is_source(krate));
        sources.map(|(_, name)| format!("#[macro_use]\nextern crate {name} as _;\n")).collect()
    }

    /// A macro of the solution holds for all that follows it. If it shares a name with one that the
    /// crates call, they go first.
    fn join(&self, sections: Vec<Section>) -> String {
        let mut texts = sections.into_iter().map(|section| section.text);
        let (mut file, crates) = (texts.next().unwrap_or_default(), String::from_iter(texts));
        let macros = &self.index.contents[SOLUTION].macros;
        let is_captured = macros.keys().any(|name| self.reached.called_macros.contains(name));
        let at = match is_captured {
            true => syn::parse_str(&file).map_or(0, |parsed| header_end(&parsed)),
            false => file.len(),
        };
        file.insert_str(at, &crates);
        file
    }
}

/// Gives each crate its own name, with `_` added until nothing at the root is so called.
fn name_crates(resolver: &mut Resolver, reached: &Reached) -> BTreeMap<usize, String> {
    let crates = resolver.index.crates;
    let stays = |id: &Id| reached.live.contains(id);
    let at_root = resolver.prefixes(SOLUTION);
    let at_root: Vec<_> = at_root.into_iter().filter(|it| it.route.iter().all(stays)).collect();
    let mut names = BTreeMap::new();
    for krate in (0..crates.len()).filter(|&krate| krate != SOLUTION && stays(&krate)) {
        let is_taken = |name: &String| {
            let dependency = crates[SOLUTION].dependencies.get(name);
            let is_inlined = |other: &usize| crates[*other].role != Role::Provided;
            dependency.is_some_and(|other| *other != krate && stays(other))
                || names.iter().any(|(other, known)| known == name && is_inlined(other))
                || at_root.iter().any(|binding| binding.name.as_ref() == Some(name))
        };
        let mut name = crate_name(&crates[krate].target);
        while crates[krate].role != Role::Provided && is_taken(&name) {
            name.push('_');
        }
        names.insert(krate, name);
    }
    names
}
