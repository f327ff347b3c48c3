//! Finds the units that a path may refer to.
//!
//! It follows modules, imports and globs. It may find more than rustc does, and rustc then removes
//! the rest.

use super::mentions::Usage;
use super::units::{Id, Kind, Unit, Units};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// One thing that a path may refer to.
#[derive(Clone, Default)]
pub struct Target {
    /// `None` if it is outside the text, for example in `std`. A path ends at a type.
    pub unit: Option<Id>,
    /// The modules and imports that lead to it.
    pub route: Vec<Id>,
}

pub struct Paths<'a> {
    units: &'a Units,
    /// The items and imports of each module. Imports in a function count as imports of its module.
    members: HashMap<Id, HashMap<&'a str, Vec<Id>>>,
    /// For each module, its globs with the modules that they import from.
    globs: HashMap<Id, Vec<Target>>,
    imports: RefCell<HashMap<Id, Rc<[Target]>>>,
    visible: RefCell<HashMap<Id, Rc<[Target]>>>,
}

/// The name under which globs and other units with unlisted names are stored.
const UNLISTED: &str = "";

impl<'a> Paths<'a> {
    pub fn new(units: &'a Units) -> Self {
        let mut members = HashMap::<Id, HashMap<&str, Vec<Id>>>::new();
        for id in units.ids().filter(|&id| id != units.solution) {
            let module = units[id].parent.map_or(units.solution, |it| units.module_at(it));
            for name in units[id].defined_names() {
                members.entry(module).or_default().entry(name).or_default().push(id);
            }
        }
        let (globs, imports, visible) = Default::default();
        let mut paths = Paths { units, members, globs, imports, visible };
        // The path of one glob may lead through another.
        while paths.add_globs() {}
        paths
    }

    /// Returns true if it finds a new source of a glob.
    fn add_globs(&mut self) -> bool {
        let mut is_changed = false;
        for id in self
            .units
            .ids()
            .filter(|&id| matches!(self.units[id].kind, Kind::Import { is_glob: true, .. }))
        {
            let targets = self.targets(id);
            for source in Vec::from_iter(targets.iter().filter(|it| self.is_module(it.unit))) {
                let known = self.globs.entry(self.units.module_at(id)).or_default();
                if !known.iter().any(|it| it.unit == source.unit && it.route[0] == id) {
                    known.push(source.clone());
                    is_changed = true;
                }
            }
        }
        self.imports.take();
        self.visible.take();
        is_changed
    }

    fn is_module(&self, unit: Option<Id>) -> bool {
        unit.is_some_and(|id| matches!(self.units[id].kind, Kind::Module))
    }

    /// What `path` may refer to in `module`. The result is empty for a local variable or for `Vec`.
    pub fn resolve(&self, module: Id, path: &[String], usage: Usage) -> Vec<Target> {
        let mut targets = vec![Target::unit(module)];
        for (at, segment) in path.iter().enumerate() {
            let usage = if at + 1 < path.len() { Usage::Prefix } else { usage };
            let mut next = Vec::new();
            for target in targets {
                let Some(module) = target.unit.filter(|_| self.is_module(target.unit)) else {
                    next.push(target);
                    continue;
                };
                let only = |unit: Option<Id>| vec![Target { unit, route: Vec::new() }];
                let mut found = match segment.as_str() {
                    "crate" => only(Some(self.units.solution)),
                    "self" if usage != Usage::Value => only(Some(module)),
                    "super" => only(self.units[module].parent),
                    name => self.look_up(module, name, usage),
                };
                if found.is_empty() && at > 0 {
                    found.extend(self.open_calls(module).map(Target::unit));
                }
                next.extend(
                    found.iter().map(|it| it.after(&[&target.route[..], &[module]].concat())),
                );
            }
            targets = next;
        }
        // A macro can also be called by its name anywhere below its definition.
        if let ([name], Usage::Macro | Usage::Any) = (path, usage) {
            let is_macro = |&id: &Id| {
                matches!(self.units[id].kind, Kind::Macro)
                    || usage == Usage::Macro && matches!(self.units[id].kind, Kind::Call(_))
            };
            let macros = self
                .units
                .definitions(name)
                .filter(is_macro)
                .filter(|&id| self.units[id].root == self.units[module].root);
            targets.extend(macros.map(Target::unit));
        }
        targets
    }

    fn look_up(&self, module: Id, name: &str, usage: Usage) -> Vec<Target> {
        let mut found = Vec::<Target>::new();
        for source in self.visible_modules(module).iter() {
            for id in self.members_of(source, name, module) {
                let targets = self.targets(id);
                let fitting = targets
                    .iter()
                    .filter(|it| it.unit.is_none_or(|id| usage.fits(&self.units[id].kind)));
                found.extend(fitting.map(|it| it.after(&source.route)));
            }
        }
        if found.is_empty() && self.sees_unknown_imports(module) {
            found.extend(self.anywhere(module, name, usage));
        }
        found
    }

    /// The macro calls in `module` that may define any name, such as `include!`.
    fn open_calls(&self, module: Id) -> impl Iterator<Item = Id> + '_ {
        let unlisted = self.members_of(&Target::unit(module), UNLISTED, module);
        unlisted.filter(|&id| matches!(self.units[id].kind, Kind::Call(_)))
    }

    /// Whether a macro call may import names that `module` sees.
    fn sees_unknown_imports(&self, module: Id) -> bool {
        let sources = self.visible_modules(module);
        let mut unlisted =
            sources.iter().flat_map(|source| self.members_of(source, UNLISTED, module));
        unlisted
            .any(|id| matches!(&self.units[id].kind, Kind::Call(it) if it.imports_unknown_names))
    }

    /// Every item called `name` in the crates that `module` can use. Macro calls are left out,
    /// because their names are only estimated.
    pub fn anywhere(&self, module: Id, name: &str, usage: Usage) -> Vec<Target> {
        let crates = &self.units.visible_crates[&self.units[module].root];
        let fits = |&id: &Id| {
            let Unit { root, kind, .. } = &self.units[id];
            crates.contains(root) && usage.fits(kind) && !matches!(kind, Kind::Call(_))
        };
        self.units.definitions(name).filter(fits).map(Target::unit).collect()
    }

    /// What a unit stands for: the unit itself, or the targets of an import.
    pub fn targets(&self, id: Id) -> Rc<[Target]> {
        let Kind::Import { path, is_glob, .. } = &self.units[id].kind else {
            return [Target::unit(id)].into();
        };
        if let Some(known) = self.imports.borrow().get(&id) {
            return known.clone();
        }
        // An import cannot lead through itself.
        self.imports.borrow_mut().insert(id, [].into());
        let usage = if *is_glob { Usage::Prefix } else { Usage::Any };
        let mut targets = self.resolve(self.units.module_at(id), path, usage);
        if targets.is_empty() {
            targets.push(Target::default());
        }
        let mut seen = HashSet::new();
        targets.retain(|it| seen.insert((it.unit, it.route.last().copied())));
        let targets: Rc<[Target]> = targets.iter().map(|it| it.after(&[id])).collect();
        self.imports.borrow_mut().insert(id, targets.clone());
        targets
    }

    /// Everything that code in `module` can use without a path.
    pub fn in_scope(&self, module: Id) -> Vec<Target> {
        let mut found = Vec::new();
        for source in self.visible_modules(module).iter() {
            let names = source
                .unit
                .and_then(|it| self.members.get(&it))
                .into_iter()
                .flat_map(HashMap::keys);
            for id in names.flat_map(|name| self.members_of(source, name, module)) {
                found.extend(self.targets(id).iter().map(|it| it.after(&source.route)));
            }
        }
        found
    }

    /// `module` itself, then each module that its globs lead to.
    fn visible_modules(&self, module: Id) -> Rc<[Target]> {
        let search = || {
            let (mut found, mut next) = (vec![Target::unit(module)], 0);
            while let Some(source) = found.get(next).cloned() {
                for glob in source.unit.and_then(|it| self.globs.get(&it)).into_iter().flatten() {
                    if self.is_visible(glob.route[0], module)
                        && !found.iter().any(|it| it.unit == glob.unit)
                    {
                        found.push(glob.after(&source.route));
                    }
                }
                next += 1;
            }
            found.into()
        };
        self.visible.borrow_mut().entry(module).or_insert_with(search).clone()
    }

    fn members_of<'s>(
        &'s self,
        source: &Target,
        name: &str,
        viewer: Id,
    ) -> impl Iterator<Item = Id> + use<'s, 'a> {
        let ids = source.unit.and_then(|module| self.members.get(&module)?.get(name));
        ids.into_iter().flatten().copied().filter(move |&id| self.is_visible(id, viewer))
    }

    /// A private import is visible only inside its module.
    fn is_visible(&self, id: Id, viewer: Id) -> bool {
        let is_private = matches!(self.units[id].kind, Kind::Import { is_private: true, .. });
        let module = self.units.module_at(id);
        !is_private || self.units.ancestors(viewer).any(|it| it == module)
    }
}

impl Target {
    fn unit(id: Id) -> Target {
        Target { unit: Some(id), route: Vec::new() }
    }

    /// The same target, reached through `route` first.
    fn after(&self, route: &[Id]) -> Target {
        Target { unit: self.unit, route: [route, &self.route].concat() }
    }
}
