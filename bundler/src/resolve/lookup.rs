//! Looks a name up in one scope, and through its globs.

use super::{Resolution, Resolver};
use crate::scan::Usage;
use crate::unit::{Id, Kind};
use bitflags::bitflags;
use std::collections::{HashSet, VecDeque};

bitflags! {
    /// Modules stand apart from types here, so that a variable does not keep its namesake.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Namespaces: u8 {
        const MODULE = 1;
        const TYPE = 2;
        const VALUE = 4;
        const MACRO = 8;
        const PREFIX = Self::MODULE.bits() | Self::TYPE.bits();
    }
}

impl Namespaces {
    pub fn of_usage(usage: Usage) -> Namespaces {
        match usage {
            Usage::TypeOrValue => Namespaces::TYPE | Namespaces::VALUE,
            Usage::Macro => Namespaces::MACRO,
            Usage::Prefix => Namespaces::PREFIX,
            Usage::Import | Usage::Unknown => Namespaces::all(),
        }
    }

    fn of_kind(kind: &Kind) -> Namespaces {
        match kind {
            Kind::Module => Namespaces::MODULE,
            Kind::Type | Kind::Trait { .. } | Kind::Alias(_) => Namespaces::TYPE,
            Kind::Value { .. } => Namespaces::VALUE,
            Kind::Macro(_) | Kind::ProcMacro => Namespaces::MACRO,
            Kind::Hidden(_) => Namespaces::all(),
            Kind::Impl { .. } | Kind::Member | Kind::Import(_) => Namespaces::empty(),
        }
    }
}

/// A unit that a scope sees.
pub struct Binding {
    pub id: Id,
    /// `None` if it stands for names that cannot be listed, as `use std::io::*` does.
    pub name: Option<String>,
    /// The globs that lead to it, then itself.
    pub route: Vec<Id>,
}

/// A scope on the way through the globs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stop {
    scope: Id,
    /// The innermost module around all that have led here; `None` if they are in different crates.
    viewer: Option<Id>,
    wanted: Namespaces,
}

impl Resolver<'_> {
    /// What `name` means in `scope`, to code in the module `viewer`.
    pub(super) fn lookup(
        &mut self,
        scope: Id,
        viewer: Id,
        name: &str,
        wanted: Namespaces,
    ) -> Resolution {
        let mut found = Resolution { is_outside: self.is_provided(scope), ..Resolution::default() };
        let bindings = self.walk(scope, viewer, Some(name), wanted);
        let is_listed = bindings.iter().any(|binding| binding.name.is_some());
        for binding in bindings {
            found.trail.extend(binding.route);
            if binding.name.is_none() {
                found.is_outside |= !is_listed;
                continue;
            }
            let meaning = self.meaning(binding.id);
            let fits = |&&id: &&Id| Namespaces::of_kind(&self.index[id].kind).intersects(wanted);
            found.targets.extend(meaning.targets.iter().filter(fits));
            found.is_outside |= meaning.is_outside;
        }
        found
    }

    /// Everything that code in `scope` sees there.
    pub fn bindings(&mut self, scope: Id) -> Vec<Binding> {
        self.walk(scope, self.index.module_at(scope), None, Namespaces::all())
    }

    /// The modules and types that code in `scope` sees there.
    pub fn prefixes(&mut self, scope: Id) -> Vec<Binding> {
        let mut bindings = self.bindings(scope);
        bindings.retain(|binding| self.may_fill(binding.id).intersects(Namespaces::PREFIX));
        bindings
    }

    /// Visits each scope that globs lead to once, however many cycles they form.
    fn walk(
        &mut self,
        scope: Id,
        viewer: Id,
        name: Option<&str>,
        wanted: Namespaces,
    ) -> Vec<Binding> {
        let start = Stop { scope, viewer: self.common_module(Some(viewer), scope), wanted };
        let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), HashSet::from([start]));
        let mut found = Vec::new();
        while let Some((Stop { scope, viewer, wanted }, globs)) = queue.pop_front() {
            self.load(scope);
            let through = |id: Id| [&globs[..], &[id]].concat();
            let names = &self.index[scope].names;
            let entries: Vec<_> = match name {
                Some(name) => names.get_key_value(name).into_iter().collect(),
                None => names.iter().collect(),
            };
            let mut declared = Vec::new();
            for (name, ids) in entries {
                let visible = ids.iter().filter(|&&id| self.is_visible(id, viewer));
                declared.extend(visible.map(|&id| (name.clone(), id)));
            }
            let mut still_wanted = wanted;
            for (bound, id) in declared {
                if name.is_none() || self.may_fill(id).intersects(wanted) {
                    found.push(Binding { id, name: Some(bound), route: through(id) });
                }
                if name.is_some() {
                    still_wanted -= self.surely_fills(id);
                }
            }
            let visible = self.index[scope].globs.iter().filter(|&&id| self.is_visible(id, viewer));
            for &id in visible.filter(|_| !still_wanted.is_empty()) {
                if self.glob_sources(id).is_empty() {
                    found.push(Binding { id, name: None, route: through(id) });
                }
                for &scope in self.glob_sources(id) {
                    let viewer = self.common_module(viewer, scope);
                    let next = Stop { scope, viewer, wanted: still_wanted };
                    if seen.insert(next) {
                        queue.push_back((next, through(id)));
                    }
                }
            }
        }
        found
    }

    /// The namespaces in which a unit may bind its name.
    fn may_fill(&mut self, id: Id) -> Namespaces {
        let meaning = self.meaning(id);
        if meaning.is_outside || meaning.targets.is_empty() && !meaning.trail.is_empty() {
            return Namespaces::all();
        }
        meaning.targets.iter().map(|&id| Namespaces::of_kind(&self.index[id].kind)).collect()
    }

    /// The namespaces in which a unit hides what globs bring in under its name.
    fn surely_fills(&mut self, id: Id) -> Namespaces {
        let meaning = self.meaning(id);
        let is_certain = |id: Id| {
            self.index[id].conditions.is_empty() && !matches!(self.index[id].kind, Kind::Hidden(_))
        };
        let certain =
            meaning.targets.iter().filter(|&&target| is_certain(id) && is_certain(target));
        certain.map(|&target| Namespaces::of_kind(&self.index[target].kind)).collect()
    }

    fn is_visible(&self, id: Id, viewer: Option<Id>) -> bool {
        self.index[id].visible_in.is_none_or(|limit| {
            viewer.is_some_and(|viewer| self.index.modules_around(viewer).any(|up| up == limit))
        })
    }

    fn common_module(&self, module: Option<Id>, scope: Id) -> Option<Id> {
        let mut around_scope = self.index.modules_around(self.index.module_at(scope));
        let module = module?;
        around_scope.find(|&outer| self.index.modules_around(module).any(|up| up == outer))
    }
}
