//! The rules for what is needed although no path leads to it.

use super::{Tracer, TraitsInScope};
use crate::project::SOLUTION;
use crate::resolve::{Binding, Site};
use crate::scan::ItemPath;
use crate::unit::{HiddenItems, Id, Kind};

/// The members that a name makes callable by being in scope.
enum Offer {
    Members(Vec<String>),
    Unknown,
}

impl Tracer<'_, '_> {
    pub(super) fn mark_implied(&mut self) {
        for id in 0..self.resolver.index.units.len() {
            let krate = self.resolver.index[id].krate;
            if self.is_live(krate) && !self.is_live(id) && self.is_implied(id) {
                self.mark(id);
            }
        }
        let mut done = 0;
        while let Some(&module) = self.open_modules.get(done) {
            self.mark_mentioned_in(module);
            done += 1;
        }
    }

    fn is_implied(&mut self, id: Id) -> bool {
        let index = &self.resolver.index;
        let (unit, parent) = (&index[id], index[id].parent);
        match (&unit.kind, &index[parent].kind) {
            (Kind::Module, _) => false,
            (Kind::Import(_), _) => self.is_outside_import_at_top(id) || self.is_useful_glob(id),
            // The top level of the solution stays as it was written.
            _ if unit.module == SOLUTION => true,
            (Kind::Value { is_linked }, _) => *is_linked,
            (
                Kind::Impl { of_trait: Some(_), .. } | Kind::Impl { has_hidden_members: true, .. },
                _,
            ) => self.applies(id),
            (Kind::Member, Kind::Impl { of_trait: None, .. }) => {
                self.is_called(id) && self.applies(parent)
            }
            (Kind::Member, Kind::Impl { .. }) => self.is_live(parent) && self.is_declared(id),
            (Kind::Member, Kind::Trait { .. }) => self.is_live(parent) && self.is_called(id),
            (Kind::Hidden(items), _) => self.hides_impl_that_applies(id, &items.clone()),
            _ => false,
        }
    }

    /// Such an import costs a line, and one of the judge's macros may rely on it unseen.
    fn is_outside_import_at_top(&mut self, id: Id) -> bool {
        let unit = &self.resolver.index[id];
        let Some(import) = unit.import().filter(|_| unit.parent == SOLUTION) else { return false };
        if import.is_glob {
            return self.resolver.glob_sources(id).is_empty();
        }
        let is_named_use = import.extern_keywords.is_none() && !unit.name.is_empty();
        is_named_use && self.resolver.meaning(id).is_outside
    }

    /// A lookup keeps one route to a name, and the judge's `cfg` may need another.
    fn is_useful_glob(&self, id: Id) -> bool {
        let unit = &self.resolver.index[id];
        let has_live_source = self.resolver.glob_sources(id).iter().any(|&id| self.is_live(id));
        !unit.conditions.is_empty() && self.is_live(unit.parent) && has_live_source
    }

    fn is_called(&self, member: Id) -> bool {
        let unit = &self.resolver.index[member];
        self.called.get(&unit.krate).is_some_and(|names| names.contains(&unit.name))
    }

    /// A member of a trait's impl goes only when its declaration in the trait does.
    fn is_declared(&mut self, member: Id) -> bool {
        let parent = self.resolver.index[member].parent;
        let Kind::Impl { of_trait: Some(path), .. } = &self.resolver.index[parent].kind else {
            return true;
        };
        let traits = self.resolve(self.resolver.site(parent), &path.clone());
        let index = &self.resolver.index;
        let declarations =
            traits.targets.iter().filter_map(|&id| index[id].names.get(&index[member].name));
        let mut declarations = declarations.flatten().peekable();
        declarations.peek().is_none() || declarations.any(|&id| self.is_live(id))
    }

    /// An impl applies once its trait and every type in its header stay.
    fn applies(&mut self, id: Id) -> bool {
        let Kind::Impl { header, .. } = &self.resolver.index[id].kind else { return false };
        self.all_stay(self.resolver.site(id), &header.clone())
    }

    /// What a macro's variables stand for is unknown. But the orphan rule says that each impl names
    /// a type or a trait of its own crate, so one of those that it can name has to stay.
    fn hides_impl_that_applies(&mut self, id: Id, items: &HiddenItems) -> bool {
        let scope = self.resolver.site(id).scope;
        let site = |author: usize| Site { scope, author };
        let is_handed_one =
            items.handed.iter().any(|(author, path)| self.names_own_live_type(site(*author), path));
        items.impls.iter().any(|(author, header)| {
            let names_one = header.iter().any(|path| self.names_own_live_type(site(*author), path));
            (is_handed_one || names_one) && self.all_stay(site(*author), header)
        })
    }

    fn names_own_live_type(&mut self, site: Site, path: &ItemPath) -> bool {
        let types = self.types_in(site, path).concat();
        let index = &self.resolver.index;
        types.into_iter().any(|id| index[id].krate == index[site.scope].krate && self.is_live(id))
    }

    fn all_stay(&mut self, site: Site, paths: &[ItemPath]) -> bool {
        let types: Vec<_> = paths.iter().flat_map(|path| self.types_in(site, path)).collect();
        // Hidden items may only seem to define a name, so they settle nothing.
        let is_written = |id: &Id| !matches!(self.resolver.index[*id].kind, Kind::Hidden(_));
        types.into_iter().all(|mut candidates| {
            candidates.retain(is_written);
            candidates.is_empty() || candidates.iter().any(|&id| self.is_live(id))
        })
    }

    /// The types and traits of ours that a path stands for, each with the units that it may be.
    fn types_in(&mut self, site: Site, path: &ItemPath) -> Vec<Vec<Id>> {
        let (mut types, mut aliases) = (Vec::new(), Vec::new());
        let mut unread = vec![(site, path.clone())];
        while let Some((site, path)) = unread.pop() {
            let mut candidates = Vec::new();
            for &id in &self.resolve(site, &path).targets {
                match &self.resolver.index[id].kind {
                    Kind::Type | Kind::Trait { .. } | Kind::Hidden(_) => candidates.push(id),
                    Kind::Alias(paths) if !aliases.contains(&id) => {
                        aliases.push(id);
                        unread.extend(
                            paths.iter().map(|path| (self.resolver.site(id), path.clone())),
                        );
                    }
                    _ => {}
                }
            }
            types.extend(Some(candidates).filter(|candidates| !candidates.is_empty()));
        }
        types
    }

    /// Lists the traits in a scope by their members, and keeps those whose members are unknown.
    pub(super) fn traits_in(&mut self, scope: Id) -> TraitsInScope {
        let mut traits = TraitsInScope::new();
        for binding in self.resolver.bindings(scope) {
            match self.offer(&binding) {
                Offer::Unknown => self.mark_all(&binding.route),
                Offer::Members(names) => {
                    for name in names {
                        traits.entry(name).or_default().extend(&binding.route);
                    }
                }
            }
        }
        traits
    }

    /// A macro may put any name after the path of an open module, so each that is mentioned stays.
    fn mark_mentioned_in(&mut self, module: Id) {
        for binding in self.resolver.bindings(module) {
            let is_needed = match self.offer(&binding) {
                Offer::Unknown => true,
                Offer::Members(names) => names.iter().any(|name| self.mentioned.contains(name)),
            };
            if is_needed || binding.name.is_some_and(|name| self.mentioned.contains(&name)) {
                self.mark_all(&binding.route);
                for &target in &self.resolver.meaning(binding.id).targets {
                    match self.resolver.index[target].kind {
                        Kind::Module => self.open(target),
                        Kind::Macro(_) => self.expand(target, module),
                        _ => {}
                    }
                }
            }
        }
    }

    fn offer(&mut self, binding: &Binding) -> Offer {
        let meaning = self.resolver.meaning(binding.id);
        let index = &self.resolver.index;
        let last_segment = index[binding.id].import().and_then(|it| it.path.segments.last());
        let looks_like_trait =
            last_segment.is_some_and(|name| name.starts_with(char::is_uppercase));
        if binding.name.is_none() || meaning.is_outside && looks_like_trait {
            return Offer::Unknown;
        }
        let mut members = Vec::new();
        for &id in &meaning.targets {
            match &index[id].kind {
                Kind::Trait { .. } => members.extend(index[id].names.keys().cloned()),
                Kind::Hidden(items) => members.extend(items.members.iter().cloned()),
                _ => {}
            }
        }
        Offer::Members(members)
    }
}
