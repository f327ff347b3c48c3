//! Follows a path to the units that it names.
//!
//! It knows modules, imports and globs, but not namespaces, privacy or local variables. So it may
//! find more than the compiler does, which only makes a bundle a little larger.

use crate::index::{Id, Index, Kind};
use crate::scan::Path;

#[derive(Default)]
pub struct Resolution {
    /// What the path names, imports looked through. It stops at the first thing that is no module.
    pub targets: Vec<Id>,
    /// Every unit that was passed on the way, the targets too.
    pub trail: Vec<Id>,
    /// The other crate that the path's first segment stands for, or takes a macro from.
    pub head: Option<Head>,
}

#[derive(Clone, Copy)]
pub enum Head {
    Crate(usize),
    MacroOf(usize),
}

impl Index<'_> {
    /// Resolves `path`, as written in `module` by code of `krate`. The two differ inside a macro.
    pub fn resolve(&self, krate: usize, module: Id, path: &Path, is_import: bool) -> Resolution {
        let mut walk = Walk { index: self, trail: Vec::new(), pending: Vec::new() };
        let (targets, head) = walk.path(krate, module, path, is_import);
        Resolution { targets, trail: walk.trail, head }
    }

    pub fn is_module(&self, id: Id) -> bool {
        matches!(self.units[id].kind, Kind::Module)
    }

    /// The crate that `krate` knows by `name`, in its manifest or through `extern crate ... as`.
    pub fn dependency(&self, krate: usize, name: &str) -> Option<usize> {
        let renames = self.names.get(&(self.roots[krate], name.into())).into_iter().flatten();
        let real = renames.filter_map(|&id| match &self.units[id].kind {
            Kind::ExternCrate { name } => Some(name.as_str()),
            _ => None,
        });
        match real.chain([name]).next()? {
            "self" => Some(krate),
            name => self.crates[krate].dependencies.get(name).copied(),
        }
    }
}

struct Walk<'a> {
    index: &'a Index<'a>,
    trail: Vec<Id>,
    /// The imports and globs being followed, which can form cycles.
    pending: Vec<Id>,
}

impl Walk<'_> {
    fn path(
        &mut self,
        krate: usize,
        module: Id,
        path: &Path,
        is_import: bool,
    ) -> (Vec<Id>, Option<Head>) {
        let (index, last) = (self.index, path.segments.len() - 1);
        let (mut found, head) = self.first_segment(krate, module, path, is_import);
        self.trail.extend(&found);
        for (at, segment) in path.segments.iter().enumerate().skip(1) {
            let modules: Vec<Id> =
                found.iter().copied().filter(|&id| index.is_module(id)).collect();
            if modules.is_empty() {
                break;
            }
            found = match segment.as_str() {
                "self" => modules,
                "super" => modules.iter().map(|&id| index.units[id].module).collect(),
                name => modules
                    .iter()
                    .flat_map(|&id| self.name(id, name, at < last || is_import))
                    .collect(),
            };
        }
        (found, head)
    }

    fn first_segment(
        &mut self,
        krate: usize,
        module: Id,
        path: &Path,
        is_import: bool,
    ) -> (Vec<Id>, Option<Head>) {
        let (index, name, alone) =
            (self.index, path.segments[0].as_str(), path.segments.len() == 1);
        let may_be_module = !alone || is_import;
        match name {
            "crate" if may_be_module => {
                return (vec![index.roots[krate]], Some(Head::Crate(krate)))
            }
            "self" if may_be_module => return (vec![module], None),
            "super" if may_be_module => return (vec![index.units[module].module], None),
            _ => {}
        }
        if alone && (is_import || path.arguments.is_some()) {
            for &source in [&krate].into_iter().chain(&index.macro_sources[krate]) {
                let macros = index.macros.get(&(source, name.into())).cloned().unwrap_or_default();
                let exported =
                    |&id: &Id| matches!(index.units[id].kind, Kind::Macro { exported: true, .. });
                if macros.iter().all(exported) && !macros.is_empty() {
                    return (macros, Some(Head::MacroOf(source)));
                } else if source == krate && !macros.is_empty() {
                    return (macros, None);
                }
            }
        }
        let passed = self.trail.len();
        let found = if path.absolute { Vec::new() } else { self.name(module, name, may_be_module) };
        let shadows = found.iter().any(|&id| index.is_module(id) && index.units[id].parent != id);
        match index.dependency(krate, name).filter(|_| may_be_module && !shadows) {
            Some(dependency) => {
                self.trail.truncate(passed);
                (vec![index.roots[dependency]], Some(Head::Crate(dependency)))
            }
            None => (found, None),
        }
    }

    /// What `name` means in `module`.
    fn name(&mut self, module: Id, name: &str, may_be_module: bool) -> Vec<Id> {
        let (index, mut found) = (self.index, Vec::new());
        let declared = index.names.get(&(module, name.into())).into_iter().flatten();
        for &id in declared.chain(index.globs.get(&module).into_iter().flatten()) {
            let unit = &index.units[id];
            if self.pending.contains(&id) || index.is_module(id) && !may_be_module {
                continue;
            }
            self.pending.push(id);
            match &unit.kind {
                Kind::Glob(path) => {
                    let passed = self.trail.len();
                    let (sources, _) = self.path(unit.krate, module, path, true);
                    self.trail.truncate(passed);
                    for source in sources.into_iter().filter(|&source| index.is_module(source)) {
                        found.extend(self.name(source, name, may_be_module));
                    }
                }
                Kind::Import(path) => {
                    self.trail.push(id);
                    found.extend(self.path(unit.krate, module, path, true).0);
                }
                Kind::ExternCrate { name } => {
                    self.trail.push(id);
                    found
                        .extend(index.dependency(unit.krate, name).map(|krate| index.roots[krate]));
                }
                _ => {
                    self.trail.push(id);
                    found.push(id);
                }
            }
            self.pending.pop();
        }
        found
    }
}
