//! Selects the units to keep: those that kept code names, except those that rustc has ruled out.
//!
//! It compares names only, and knows no scopes or types. So without rustc it keeps too much.

use super::header::Header;
use super::mentions::Namespace;
use super::units::{Id, Kind, Unit, Units};
use std::collections::{HashMap, HashSet};

/// What rustc has shown about a unit.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// A lint reports it.
    Unused,
    /// It is an impl, or a macro call, and none of its functions is compiled into the program.
    /// The type checker may still need it.
    NotInstantiated,
    /// It is an import or an impl, and it refers to something that is not there.
    Dangling,
}

#[derive(Default)]
pub struct Evidence {
    pub verdicts: HashMap<Id, Verdict>,
    /// For each unit, the units that did not compile without it. This overrides its verdict.
    pub needed_by: HashMap<Id, Vec<Id>>,
    /// Set after removing what is not instantiated has gone wrong.
    pub distrusts_instances: bool,
}

/// For each unit that is kept, the byte of the solution that leads to it.
#[derive(Clone)]
pub struct Selection(Vec<Option<usize>>);

impl Selection {
    /// `candidates` limits what can be kept. `known_cfg` is set both here and on the judge.
    pub fn new(
        units: &Units,
        evidence: &Evidence,
        candidates: &[Id],
        known_cfg: Option<&str>,
    ) -> Selection {
        let mut exposed = HashSet::new();
        loop {
            let selection = Selector::new(units, evidence, &exposed).run(candidates);
            let is_unseen = |unit: &&Unit| {
                unit.mentions.cfgs.iter().any(|name| Some(name.as_str()) != known_cfg)
            };
            let unseen = selection.ids().map(|id| &units[id]).filter(is_unseen);
            let count = exposed.len();
            exposed.extend(unseen.flat_map(|unit| &units.visible_crates[&unit.root]));
            if exposed.len() == count {
                return selection;
            }
        }
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0[id].is_some()
    }

    pub fn origin(&self, id: Id) -> Option<usize> {
        self.0[id]
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + '_ {
        (0..self.0.len()).filter(|&id| self.contains(id))
    }
}

struct Selector<'a> {
    units: &'a Units,
    evidence: &'a Evidence,
    /// The crates that can be used by code which the judge may compile and rustc does not see here.
    /// That code can use any of their impls and imports without naming them.
    exposed: &'a HashSet<Id>,
    selection: Selection,
    /// The names that kept code mentions, each with its origin in the solution.
    mentioned: HashMap<(Namespace, &'a str), usize>,
    /// The names mentioned by code that rustc did not count. Its verdicts on them do not count.
    uncounted: HashSet<(Namespace, &'a str)>,
    /// The units that contain kept code other than imports.
    has_code: Vec<bool>,
    has_changed: bool,
}

impl<'a> Selector<'a> {
    fn new(units: &'a Units, evidence: &'a Evidence, exposed: &'a HashSet<Id>) -> Self {
        let (selection, has_code) =
            (Selection(vec![None; units.list.len()]), vec![false; units.list.len()]);
        let (mentioned, uncounted) = Default::default();
        Selector {
            units,
            evidence,
            exposed,
            selection,
            mentioned,
            uncounted,
            has_code,
            has_changed: true,
        }
    }

    fn run(mut self, candidates: &[Id]) -> Selection {
        self.keep(self.units.solution, 0);
        // `write!` calls it without naming it.
        self.mention(Namespace::Member, "write_fmt", 0, false);
        while std::mem::take(&mut self.has_changed) {
            for &id in candidates {
                if let Some(origin) = self.selection.origin(id) {
                    self.update(id, origin);
                } else if let Some(origin) = self.reason_to_keep(id).or(self.needed(id)) {
                    self.keep(id, origin);
                }
            }
        }
        self.selection
    }

    fn keep(&mut self, id: Id, origin: usize) {
        if std::env::var_os("WHY").is_some() {
            let u = &self.units[id];
            eprintln!(
                "KEEP {} {:?} {} in {} v={} needed={} unseen={}",
                id,
                std::mem::discriminant(&u.kind),
                if let Kind::Call(e) = &u.kind {
                    format!(
                        "call{:?} open={} {:?}",
                        e.names,
                        e.is_open,
                        e.arguments.iter().take(5).collect::<Vec<_>>()
                    )
                } else if let Kind::Impl { header, .. } = &u.kind {
                    format!("impl{:?}", header.words)
                } else {
                    u.name.clone()
                },
                u.parent.map_or("", |p| &self.units[p].name),
                self.evidence.verdicts.contains_key(&id),
                self.needed(id).is_some(),
                self.exposed.len()
            );
        } //DEBUG

        let is_code = !matches!(self.units[id].kind, Kind::Module | Kind::Import { .. });
        for id in self.units.ancestors(id) {
            self.has_code[id] |= is_code;
            if !self.selection.contains(id) {
                (self.selection.0[id], self.has_changed) = (Some(origin), true);
                self.read(id, origin);
            }
        }
    }

    /// Imports and macros pass on mentions, also those that come after they were kept.
    fn update(&mut self, id: Id, origin: usize) {
        match self.units[id].kind {
            Kind::Import { .. } => drop(self.follow_import(id)),
            Kind::Rule { .. } if self.has_unseen_call(id) => self.read(id, origin),
            _ => {}
        }
    }

    fn read(&mut self, id: Id, origin: usize) {
        let unit = &self.units[id];
        let is_unused = |id: Id| {
            self.evidence.verdicts.get(&id) == Some(&Verdict::Unused) && self.needed(id).is_none()
        };
        let is_in_unused_item = self.units.ancestors(id).any(is_unused) || self.has_unseen_call(id);
        for mention in &unit.mentions.list {
            let origin = if unit.root == self.units.solution { mention.position } else { origin };
            // The trait must declare every method that an impl defines.
            let is_definition = mention.namespace == Namespace::Definition;
            let is_uncounted =
                is_in_unused_item || unit.is_conditional || mention.is_conditional || is_definition;
            self.mention(mention.namespace, &mention.name, origin, is_uncounted);
        }
        if unit.is_top_level && self.units.header_around(id).is_some() {
            self.mention(Namespace::Definition, &unit.name, origin, true);
        }
    }

    fn mention(&mut self, namespace: Namespace, name: &'a str, origin: usize, is_uncounted: bool) {
        let count = self.mentioned.len() + self.uncounted.len();
        self.mentioned.entry((namespace, name)).or_insert(origin);
        self.uncounted.extend(is_uncounted.then_some((namespace, name)));
        self.has_changed |= count != self.mentioned.len() + self.uncounted.len();
    }

    /// The origin of a mention of `name` that counts for the unit.
    fn named(&self, id: Id, namespaces: &[Namespace], name: &str) -> Option<usize> {
        let is_unused = self.verdict(id) == Some(Verdict::Unused);
        let mut keys = namespaces.iter().map(|&namespace| (namespace, name));
        keys.find_map(|key| {
            self.mentioned
                .get(&key)
                .copied()
                .filter(|_| !is_unused || self.uncounted.contains(&key))
        })
    }

    /// The verdict on a unit, unless it may be wrong on the judge.
    fn verdict(&self, id: Id) -> Option<Verdict> {
        let unit = &self.units[id];
        let is_exposed = || self.exposed.contains(&unit.root);
        self.evidence.verdicts.get(&id).copied().filter(|verdict| match (verdict, &unit.kind) {
            (Verdict::Unused, Kind::Import { .. }) => !is_exposed(),
            (Verdict::Unused, Kind::Rule { .. }) => !self.has_unseen_call(id),
            (Verdict::NotInstantiated, _) => !is_exposed() && !self.evidence.distrusts_instances,
            _ => true,
        })
    }

    /// Whether code that rustc does not see may call the macro that a rule belongs to.
    fn has_unseen_call(&self, rule: Id) -> bool {
        let Unit { kind: Kind::Rule { .. }, parent: Some(parent), root, .. } = &self.units[rule]
        else {
            return false;
        };
        self.exposed.contains(root)
            && self.uncounted.contains(&(Namespace::Macro, self.units[*parent].name.as_str()))
    }

    fn is_ruled_out(&self, id: Id) -> bool {
        self.verdict(id).is_some() && self.needed(id).is_none()
    }

    /// The origin of a kept unit that does not compile without this one.
    fn needed(&self, id: Id) -> Option<usize> {
        self.evidence.needed_by.get(&id)?.iter().find_map(|&user| self.selection.origin(user))
    }

    /// The origin of the unit, if it must be kept.
    fn reason_to_keep(&mut self, id: Id) -> Option<usize> {
        use Namespace::{Definition, Item, Macro, Member, Module};
        let Unit { kind, name, parent, root, is_top_level, range, .. } = &self.units[id];
        let crate_origin = match *root == self.units.solution {
            true => range.start,
            false => *self.mentioned.get(&(Module, self.units[*root].name.as_str()))?,
        };
        let parent_origin =
            parent.map_or(Some(crate_origin), |parent| self.selection.origin(parent));

        let is_in_macro =
            || self.units.ancestors(id).any(|it| matches!(self.units[it].kind, Kind::Macro));
        match kind {
            Kind::Import { .. } => self.follow_import(id),
            Kind::ImportGroup => None,
            Kind::Module => parent_origin.and(self.named(id, &[Module], name)),
            Kind::Macro => self.named(id, &[Macro], name),
            Kind::Rule { .. } => parent_origin.filter(|_| !self.is_ruled_out(id)),
            Kind::Impl { header, .. } if is_in_macro() => parent_origin
                .filter(|_| !self.is_ruled_out(id) && self.applies(header, 0).is_some()),
            _ if *is_top_level && !is_in_macro() => Some(crate_origin),
            Kind::Linked => Some(crate_origin),
            Kind::Type | Kind::Value => self.named(id, &[Item], name),
            Kind::Trait { methods } => {
                self.named(id, &[Item], name).or_else(|| self.any_named(id, &[Member], methods))
            }
            Kind::Impl { header, has_other_code } if *has_other_code || !header.is_inherent => {
                self.applies(header, crate_origin).filter(|_| !self.is_ruled_out(id))
            }
            Kind::Impl { .. } => None,
            Kind::Member => match self.units.header_around(id) {
                None => parent_origin.and(self.named(id, &[Member, Definition], name)),
                Some(header) if header.is_inherent => {
                    self.named(id, &[Member], name).filter(|_| self.applies(header, 0).is_some())
                }
                Some(header) => {
                    parent_origin.filter(|_| *is_top_level || self.is_declared(header, name))
                }
            },
            Kind::Call(expansion) => {
                let by_name = self.any_named(id, &[Module, Item, Macro], &expansion.names);
                let by_impl = || {
                    let mut origins =
                        expansion.impls.iter().filter_map(|it| self.applies(it, crate_origin));
                    origins.next().filter(|_| !self.is_ruled_out(id))
                };
                let by_method = || self.any_named(id, &[Member], &expansion.trait_methods);
                by_name
                    .or_else(by_impl)
                    .or_else(by_method)
                    .or(parent_origin.filter(|_| expansion.is_open))
            }
        }
    }

    fn any_named<'n>(
        &self,
        id: Id,
        namespaces: &[Namespace],
        names: impl IntoIterator<Item = &'n String>,
    ) -> Option<usize> {
        names.into_iter().find_map(|name| self.named(id, namespaces, name))
    }

    /// An impl applies when its trait and its type are kept. Its type arguments may be inferred.
    fn applies(&self, header: &Header, crate_origin: usize) -> Option<usize> {
        let defined = |names: &[String], is_kind: fn(&Kind) -> bool| {
            let ids = names.iter().flat_map(|name| self.units.definitions(name));
            Vec::from_iter(ids.filter(|&id| is_kind(&self.units[id].kind)))
        };
        let is_trait = |kind: &Kind| matches!(kind, Kind::Trait { .. });
        let is_type = |kind: &Kind| matches!(kind, Kind::Type);
        let traits = match &header.trait_name {
            None if !header.is_inherent => defined(&header.words, is_trait),
            name => defined(name.as_slice(), is_trait),
        };
        let mut types = defined(header.type_name.as_slice(), is_type);
        if traits.is_empty() && types.is_empty() {
            // As in `impl Add<Mod> for u64`.
            types = defined(&header.words, is_type);
        }
        let mut required = [traits, types].into_iter().filter(|ids| !ids.is_empty());
        required
            .try_fold(crate_origin, |_, ids| ids.iter().find_map(|&id| self.selection.origin(id)))
    }

    /// A method of a trait's impl is removed only together with its declaration in the trait.
    fn is_declared(&self, header: &Header, name: &str) -> bool {
        let traits = header.trait_name.iter().flat_map(|name| self.units.definitions(name));
        let members = traits.flat_map(|id| &self.units[id].children);
        let mut declarations = members.filter(|&&id| self.units[id].name == name).peekable();
        declarations.peek().is_none() || declarations.any(|&id| self.selection.contains(id))
    }

    /// Mentions what an import refers to, if kept code may use the import. Returns the origin of the
    /// import if it must be kept: it is kept together with its target.
    fn follow_import(&mut self, id: Id) -> Option<usize> {
        let units = self.units;
        let Unit { kind: Kind::Import { path, is_glob, is_private }, name, root, .. } = &units[id]
        else {
            return None;
        };
        let owner = units
            .ancestors(id)
            .find(|&it| !matches!(units[it].kind, Kind::Import { .. } | Kind::ImportGroup))?;
        let (target, prefix) = path.split_last()?;
        let is_standard = ["std", "core"].contains(&path[0].as_str());
        let definitions = units.definitions(target).filter(|&it| it != id && !is_standard);
        let is_external =
            is_standard || path.iter().all(|it| units.definitions(it).next().is_none());
        let is_users =
            owner == units.solution && is_external && self.verdict(id) != Some(Verdict::Dangling);
        if !is_users && (self.is_ruled_out(id) || *is_private && !self.has_code[owner]) {
            return None;
        }

        let by_method = |it: Id| match &units[it].kind {
            Kind::Trait { methods } => self.any_named(it, &[Namespace::Member], methods),
            Kind::Call(expansion) => {
                self.any_named(it, &[Namespace::Member], &expansion.trait_methods)
            }
            Kind::Import { .. } => self.selection.origin(it),
            _ => None,
        };
        // The names in a glob, and the methods of a trait from outside, are not known.
        let is_opaque = *is_glob
            || is_external
            || definitions.clone().next().is_none() && target.starts_with(char::is_uppercase);
        let owner_origin = match *root == units.solution {
            true => Some(units[id].range.start),
            false => self.selection.origin(owner),
        };
        let origin = self
            .named(id, &Namespace::ANY, name)
            .or_else(|| definitions.clone().find_map(by_method));
        let origin = origin.or(owner_origin.filter(|_| is_opaque))?;

        let is_uncounted = units[id].is_conditional;
        for segment in prefix.iter().chain(is_glob.then_some(target)).filter(|_| !is_standard) {
            self.mention(Namespace::Module, segment, origin, is_uncounted);
            self.mention(Namespace::Item, segment, origin, is_uncounted);
        }
        for namespace in Namespace::ANY {
            let key = (namespace, name.as_str());
            if self.mentioned.contains_key(&key) && !is_standard {
                self.mention(namespace, target, origin, self.uncounted.contains(&key));
            }
        }
        let is_there = definitions.clone().next().is_none()
            || definitions.clone().any(|it| self.selection.contains(it));
        is_there.then_some(origin)
    }
}
