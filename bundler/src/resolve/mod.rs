//! Follows a path to the units that it names.
//!
//! It knows modules, imports, globs and privacy, but not local variables or the order of macros.
//! So it may find more than the compiler does, which only makes a bundle a little larger.

mod load;
mod lookup;

pub use lookup::Binding;

use crate::index::Index;
use crate::project::Role;
use crate::scan::{ItemPath, Usage};
use crate::unit::{Id, Kind};
use cargo_metadata::Edition;
use lookup::Namespaces;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Resolver<'a> {
    pub index: Index<'a>,
    /// What each import means. Working that out once is what keeps cycles of imports cheap.
    imports: HashMap<Id, Rc<Resolution>>,
    /// The modules and enums that each glob draws on. Without any, what it brings in is unknown.
    glob_sources: HashMap<Id, Vec<Id>>,
}

/// Where a path is read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    /// A module, or a unit with imports of its own. For a macro's body, where the macro is called.
    pub scope: Id,
    /// The crate in whose text the path stands.
    pub author: usize,
}

#[derive(Clone, Default)]
pub struct Resolution {
    /// What the path names, imports looked through. It stops at the first thing that is no module.
    pub targets: Vec<Id>,
    /// The modules, imports and globs that were passed on the way.
    pub trail: Vec<Id>,
    /// Whether it may name something that has no unit, as what is in `std`.
    pub is_outside: bool,
    pub head: Option<Head>,
}

/// What the first segment of a path means, where that changes when crates become modules.
#[derive(Clone, Copy, PartialEq)]
pub enum Head {
    Crate(usize),
    /// A name at the root of a crate.
    Inside(usize),
    /// `std` or `core`.
    Standard(&'static str),
}

impl Resolution {
    fn extend(&mut self, other: Resolution) {
        self.targets.extend(other.targets);
        self.trail.extend(other.trail);
        self.is_outside |= other.is_outside;
    }
}

impl Resolver<'_> {
    /// Where the tokens of a unit are read.
    pub fn site(&self, id: Id) -> Site {
        let unit = &self.index[id];
        let scope = match unit.kind {
            Kind::Import(_) => unit.parent,
            Kind::Module => id,
            _ if unit.names.is_empty() && unit.globs.is_empty() => unit.module,
            _ => id,
        };
        Site { scope, author: unit.krate }
    }

    /// The scopes whose names code in `scope` sees.
    pub fn scopes(&self, scope: Id) -> Vec<Id> {
        let mut scopes = vec![scope, self.index.module_at(scope)];
        scopes.dedup();
        scopes
    }

    pub fn resolve(&mut self, site: Site, path: &ItemPath) -> Resolution {
        let wanted = |at: usize| match at + 1 == path.segments.len() {
            true => Namespaces::of_usage(path.usage),
            false => Namespaces::PREFIX,
        };
        let viewer = self.index.module_at(site.scope);
        let mut found = self.first_segment(site, path, wanted(0));
        // What no scope declares is in the prelude.
        found.is_outside |= found.targets.is_empty() && found.trail.is_empty();
        for (at, segment) in path.segments.iter().enumerate().skip(1) {
            let (modules, others): (Vec<Id>, _) =
                found.targets.iter().partition(|&&id| self.index[id].is_module());
            found.targets = others;
            for module in modules {
                found.trail.push(module);
                match segment.as_str() {
                    "self" => found.targets.push(module),
                    "super" => found.targets.push(self.index[module].module),
                    name => found.extend(self.lookup(module, viewer, name, wanted(at))),
                }
            }
            found.targets.sort_unstable();
            found.targets.dedup();
        }
        found
    }

    /// What a name that is bound to `id` means.
    pub fn meaning(&mut self, id: Id) -> Rc<Resolution> {
        if let Some(known) = self.imports.get(&id) {
            return known.clone();
        }
        let Some(import) = self.index[id].import() else {
            return Rc::new(Resolution { targets: vec![id], ..Resolution::default() });
        };
        let path = import.path.clone();
        // An import cannot lead through itself.
        self.imports.insert(id, Rc::default());
        let meaning = Rc::new(self.resolve(self.site(id), &path));
        self.imports.insert(id, meaning.clone());
        meaning
    }

    pub fn glob_sources(&self, glob: Id) -> &[Id] {
        self.glob_sources.get(&glob).map_or(&[], Vec::as_slice)
    }

    fn first_segment(&mut self, site: Site, path: &ItemPath, wanted: Namespaces) -> Resolution {
        let (krate, module) = (self.index[site.scope].krate, self.index.module_at(site.scope));
        let Some(name) = path.segments.first() else { return Resolution::default() };
        let is_import = matches!(path.usage, Usage::Import | Usage::Prefix);
        let may_be_crate = path.segments.len() > 1 || is_import;
        let just = |id| Resolution { targets: vec![id], ..Resolution::default() };
        match name.as_str() {
            "$crate" => return self.at_head(Head::Crate(site.author)),
            "crate" if may_be_crate => return self.at_head(Head::Crate(krate)),
            "self" if may_be_crate => return just(module),
            "super" if may_be_crate => return just(self.index[module].module),
            _ => {}
        }
        let external = self.external(krate, name).filter(|_| may_be_crate);
        let starts_at_root = self.index.crates[site.author].target.edition == Edition::E2015
            && (path.is_absolute || is_import);
        if starts_at_root && external.is_none() {
            let found = self.lookup(site.author, module, name, wanted);
            if !found.trail.is_empty() {
                return Resolution { head: Some(Head::Inside(site.author)), ..found };
            }
        }

        let mut found = Resolution::default();
        for scope in self.scopes(site.scope).into_iter().filter(|_| !path.is_absolute) {
            found.extend(self.lookup(scope, module, name, wanted));
        }
        match external {
            Some(head) if !self.hides_crate(&found, name, head) => self.at_head(head),
            _ if path.segments.len() == 1 && wanted.intersects(Namespaces::MACRO) => {
                self.with_textual_macros(found, site, path)
            }
            _ => found,
        }
    }

    fn at_head(&self, head: Head) -> Resolution {
        let (targets, is_outside) = match head {
            Head::Crate(krate) | Head::Inside(krate) => (vec![krate], false),
            Head::Standard(_) => (Vec::new(), true),
        };
        Resolution { targets, is_outside, head: Some(head), trail: Vec::new() }
    }

    /// The crate that `krate` knows by `name`, from its manifest or an `extern crate`.
    fn external(&self, krate: usize, name: &str) -> Option<Head> {
        let renamed = self.index.contents[krate].extern_crates.get(name);
        match renamed.map_or(name, String::as_str) {
            "crate" => Some(Head::Crate(krate)),
            "core" => Some(Head::Standard("core")),
            // `std` has all of `alloc`, and needs no declaration at the root of the bundle.
            "std" | "alloc" => Some(Head::Standard("std")),
            name => self.index.crates[krate].dependencies.get(name).copied().map(Head::Crate),
        }
    }

    /// Whether what was `found` for `name` in a scope is something other than the crate so named.
    fn hides_crate(&self, found: &Resolution, name: &str, head: Head) -> bool {
        let is_other =
            |&id: &Id| !matches!(self.index[id].kind, Kind::Hidden(_)) && Head::Crate(id) != head;
        let imports_it = |&id: &Id| {
            let is_long = self.index[id].import().is_some_and(|it| it.path.segments.len() > 1);
            is_long && self.index[id].name == name
        };
        found.targets.iter().any(is_other) || found.is_outside && found.trail.iter().any(imports_it)
    }

    /// Adds the macros that a lone name can mean without an import.
    fn with_textual_macros(
        &mut self,
        mut found: Resolution,
        site: Site,
        path: &ItemPath,
    ) -> Resolution {
        let name = &path.segments[0];
        let krate = if path.is_absolute { site.author } else { self.index[site.scope].krate };
        let is_imported = found.trail.iter().any(|&id| self.index[id].name == *name);
        if let Some(macros) = self.index.contents[krate].macros.get(name) {
            let is_exported = |&id: &Id| matches!(self.index[id].kind, Kind::Macro(Some(_)));
            // Exported macros are renamed, so that only a path can find them.
            if !is_imported && path.usage != Usage::Unknown && macros.iter().any(is_exported) {
                found.head = Some(Head::Inside(krate));
            }
            found.targets.extend(macros);
            return found;
        }
        let sources = self.index.contents[krate].macro_sources.clone();
        for source in sources.into_iter().filter(|_| !is_imported) {
            let exported = self.lookup(source, krate, name, Namespaces::MACRO);
            if !exported.targets.is_empty() {
                let head = (path.usage != Usage::Unknown).then_some(Head::Inside(source));
                return Resolution { head, ..exported };
            }
        }
        found
    }

    pub fn is_provided(&self, id: Id) -> bool {
        self.index.crates[self.index[id].krate].role == Role::Provided
    }
}
