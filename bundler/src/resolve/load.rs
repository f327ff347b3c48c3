//! Reads a crate when a name is first looked up in it, and works out what its globs and its macro
//! calls bring in. So a crate that is imported and never used costs next to nothing.

use super::{Resolver, Site};
use crate::index::Index;
use crate::outline::{Expansion, Outline};
use crate::project::{Crate, SOLUTION};
use crate::source::Source;
use crate::unit::{Id, Kind};
use anyhow::Result;
use std::collections::HashMap;

impl<'a> Resolver<'a> {
    pub fn new(crates: &'a [Crate]) -> Result<Self> {
        let index = Index::new(crates);
        let solution = index.read(SOLUTION)?;
        let mut resolver =
            Resolver { index, imports: HashMap::new(), glob_sources: HashMap::new() };
        resolver.add_crate(SOLUTION, solution);
        Ok(resolver)
    }

    /// Makes sure that the crate of a unit has been read.
    pub(super) fn load(&mut self, id: Id) {
        let krate = self.index[id].krate;
        if !self.index.contents[krate].is_read && !self.is_provided(id) {
            self.add_crate(krate, self.index.read(krate).unwrap_or_else(Source::unreadable));
        }
    }

    fn add_crate(&mut self, krate: usize, source: Source) {
        self.index.add_crate(krate, source);
        self.find_glob_sources(krate);
        for id in self.index.contents[krate].units.clone() {
            match self.index[id].kind {
                Kind::Hidden(_) => self.declare_hidden_items(id),
                Kind::Trait { has_hidden_members: true } => self.declare_hidden_members(id),
                _ => {}
            }
        }
        self.find_glob_sources(krate);
    }

    /// The path of one glob may lead through another, so this repeats until nothing new is found.
    fn find_glob_sources(&mut self, krate: usize) {
        let units = self.index.contents[krate].units.clone();
        let is_glob = |&id: &Id| self.index[id].import().is_some_and(|import| import.is_glob);
        let globs: Vec<Id> = units.clone().filter(is_glob).collect();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            self.imports.retain(|id, _| !units.contains(id));
            for &glob in &globs {
                for &source in &self.meaning(glob).targets {
                    let lists_names = matches!(self.index[source].kind, Kind::Module | Kind::Type)
                        && !self.is_provided(source);
                    if lists_names && !self.glob_sources(glob).contains(&source) {
                        self.glob_sources.entry(glob).or_default().push(source);
                        has_grown = true;
                    }
                }
            }
        }
    }

    fn declare_hidden_items(&mut self, id: Id) {
        let (krate, module) = (self.index[id].krate, self.index[id].module);
        let expansion = self.expansion(id);
        let names = expansion.names(|outline| &outline.names);
        // What it imports has no list, so it stays for any name that is looked up past it.
        let is_blank = expansion.calls_unknown_macro && names.is_empty();
        if is_blank || expansion.any(|outline| outline.has_public_import) {
            self.index.units[module].globs.push(id);
        } else if expansion.any(|outline| outline.has_import) {
            self.index.add_private_glob(id);
        }
        names.into_iter().for_each(|name| self.index.declare(module, name, id));
        for name in expansion.names(|outline| &outline.macros) {
            self.index.contents[krate].macros.entry(name).or_default().push(id);
        }
        self.index.units[id].kind = Kind::Hidden(expansion.items());
    }

    /// They cannot be cut out, so the trait itself stands for each.
    fn declare_hidden_members(&mut self, id: Id) {
        for name in self.expansion(id).names(|outline| &outline.names) {
            self.index.declare(id, name, id);
        }
    }

    /// Outlines a unit, and each macro that it calls where an item can stand, however indirectly.
    fn expansion(&mut self, id: Id) -> Expansion {
        let scope = self.site(id).scope;
        let (mut expansion, mut sources) = (Expansion::default(), vec![id]);
        while let Some(&source) = sources.get(expansion.parts.len()) {
            let author = self.index[source].krate;
            let outline = Outline::of(self.index[source].tokens.clone());
            for call in &outline.calls {
                let call = self.index[source].macro_path(call);
                let mut macros = self.resolve(Site { scope, author }, &call).targets;
                macros.retain(|&id| matches!(self.index[id].kind, Kind::Macro(_)));
                expansion.calls_unknown_macro |= macros.is_empty();
                macros.retain(|id| !sources.contains(id));
                sources.extend(macros);
            }
            expansion.parts.push((author, outline));
        }
        expansion
    }
}
