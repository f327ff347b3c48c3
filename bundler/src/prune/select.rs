//! Selects the units to keep: those that kept code names, except those that rustc has ruled out.
//!
//! It knows no types, so without rustc it keeps too much: for example, every method that has the
//! same name as one that is called.

use super::evidence::{Evidence, Verdict};
use super::header::Header;
use super::mentions::{Mention, Usage};
use super::paths::{Paths, Target};
use super::selection::Selection;
use super::units::{Id, Kind, Unit, Units};
use std::collections::{HashMap, HashSet};

/// Only `candidates` can be kept. `known_cfg` is set both here and on the judge.
pub fn select(
    units: &Units,
    paths: &Paths,
    evidence: &Evidence,
    candidates: &[Id],
    known_cfg: Option<&str>,
) -> Selection {
    let (mut exposed, mut unseen) = (HashSet::new(), HashSet::new());
    loop {
        let selection =
            Selector::new(units, paths, evidence, &exposed).run([units.solution], candidates);
        let is_unseen =
            |&id: &Id| units[id].mentions.cfgs.iter().any(|name| Some(name.as_str()) != known_cfg);
        let count = exposed.len();
        for id in selection.ids().filter(is_unseen).filter(|&id| unseen.insert(id)) {
            exposed.extend(exposed_by(units, paths, id));
        }
        if exposed.len() == count {
            return selection;
        }
    }
}

/// The units that the judge may need because of a `cfg` in the unit `unseen`. A macro call that
/// only adds impls needs what it names. Other code can change the type of any expression.
fn exposed_by(units: &Units, paths: &Paths, unseen: Id) -> Vec<Id> {
    let crates = &units.visible_crates[&units[unseen].root];
    let visible = Vec::from_iter(units.ids().filter(|&id| crates.contains(&units[id].root)));
    let expansion = match &units[unseen].kind {
        Kind::Call(expansion) if units[unseen].defined_names().is_empty() => expansion,
        _ => return visible,
    };
    let words = expansion.impls.iter().flat_map(|header| &header.words);
    let starts = words.flat_map(|word| units.definitions(word)).chain([unseen]);
    let (evidence, exposed) = Default::default();
    Selector::new(units, paths, &evidence, &exposed).run(starts, &visible).ids().collect()
}

/// Why something is named.
#[derive(Clone, Copy)]
struct Reason {
    origin: usize,
    /// Whether rustc ignores the code that names it, because that code is under a `cfg`, or is an
    /// unused function of the solution. Then it is kept even if rustc calls it unused.
    is_ignored: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name<'a> {
    /// A path leads to the unit.
    Unit(Id),
    Member(&'a str),
    /// A member that is called in this module. Only the traits in scope there can provide it.
    MemberIn(Id, &'a str),
    /// A member that an impl may define. Its trait must declare it.
    Definition(&'a str),
}

#[derive(Default)]
struct State<'a> {
    named: HashMap<Name<'a>, Reason>,
    /// The modules that kept code is in, each with the traits in scope there.
    scopes: HashMap<Id, Vec<Target>>,
    /// For each macro, the modules that call it. Its paths are resolved there.
    callers: HashMap<Id, Vec<Id>>,
    /// The units that have been read, each with the module and `is_ignored`.
    read: HashSet<(Id, Id, bool)>,
    is_changed: bool,
}

struct Selector<'a> {
    units: &'a Units,
    paths: &'a Paths<'a>,
    evidence: &'a Evidence,
    /// The units that can be used by code which the judge may compile and rustc does not see here.
    /// That code can use an impl or an import without naming it.
    exposed: &'a HashSet<Id>,
    selection: Selection,
    state: State<'a>,
}

impl<'a> Selector<'a> {
    fn new(
        units: &'a Units,
        paths: &'a Paths<'a>,
        evidence: &'a Evidence,
        exposed: &'a HashSet<Id>,
    ) -> Self {
        let selection = Selection::empty(units.list.len());
        Selector { units, paths, evidence, exposed, selection, state: State::default() }
    }

    /// Keeps `starts`, and those of `candidates` that they lead to.
    fn run(mut self, starts: impl IntoIterator<Item = Id>, candidates: &[Id]) -> Selection {
        starts.into_iter().for_each(|id| self.keep(id, 0));
        while std::mem::take(&mut self.state.is_changed) {
            for &id in candidates {
                if let Some(origin) = self
                    .selection
                    .origin(id)
                    .or_else(|| self.needed(id).or_else(|| self.reason_to_keep(id)))
                {
                    self.keep(id, origin);
                    self.read(id, origin);
                }
            }
            self.name_traits();
        }
        self.selection
    }

    fn keep(&mut self, id: Id, origin: usize) {
        for id in self.units.ancestors(id) {
            self.state.is_changed |= self.selection.insert(id, origin);
        }
    }

    fn name(&mut self, name: Name<'a>, reason: Reason) {
        let known = self.state.named.get(&name);
        if known.is_none_or(|known| reason.is_ignored && !known.is_ignored) {
            self.state.named.insert(name, reason);
            self.state.is_changed = true;
        }
    }

    /// Names a target and its route, unless rustc has shown that the path leads somewhere else.
    fn name_target(&mut self, target: &Target, reason: Reason) {
        let ids = || target.route.iter().chain(&target.unit).copied();
        let is_unused = |id: Id| {
            self.verdict(id) == Some(Verdict::Unused) && !self.evidence.needed_by.contains_key(&id)
        };
        if reason.is_ignored || !ids().any(is_unused) {
            ids().for_each(|id| self.name(Name::Unit(id), reason));
        }
    }

    /// Names what a kept unit mentions.
    fn read(&mut self, id: Id, origin: usize) {
        let unit = &self.units[id];
        if unit.is_top_level && self.units.header_around(id).is_some() {
            self.name(Name::Definition(&unit.name), Reason { origin, is_ignored: true });
        }
        if unit.mentions.list.is_empty() {
            return;
        }
        let is_ignored =
            unit.is_conditional || self.units.ancestors(id).any(|it| self.is_ignored(it));
        let modules = match self.units.macro_around(id) {
            Some(owner) => self.state.callers.get(&owner).cloned().unwrap_or_default(),
            None => vec![self.units.module_at(id)],
        };
        for module in modules {
            if self.state.read.insert((id, module, is_ignored)) {
                self.enter(module, origin);
                for mention in &unit.mentions.list {
                    let origin =
                        if unit.root == self.units.solution { mention.position } else { origin };
                    let reason =
                        Reason { origin, is_ignored: is_ignored || mention.is_conditional };
                    self.follow(unit, mention, module, reason);
                }
            }
        }
    }

    /// Whether a unit is kept for code that rustc ignores.
    fn is_ignored(&self, id: Id) -> bool {
        self.evidence.is_unused(id) && self.needed(id).is_none() || self.has_unseen_call(id)
    }

    fn follow(&mut self, unit: &Unit, mention: &'a Mention, module: Id, reason: Reason) {
        let (path, last) = (&mention.path, mention.path[mention.path.len() - 1].as_str());
        if mention.usage == Usage::Definition {
            return self.name(Name::Definition(last), Reason { is_ignored: true, ..reason });
        } else if path.len() > 1 || matches!(mention.usage, Usage::Member | Usage::Any) {
            self.name(Name::Member(last), reason);
            self.name(Name::MemberIn(module, last), reason);
        }
        let mut targets = self.paths.resolve(module, path, mention.usage);
        if targets.is_empty() && unit.mentions.has_own_scope {
            targets = self.paths.anywhere(module, last, mention.usage);
        }
        for target in &targets {
            self.name_target(target, reason);
            let Some(id) = target.unit.filter(|&id| matches!(self.units[id].kind, Kind::Macro))
            else {
                continue;
            };
            let callers = self.state.callers.entry(id).or_default();
            if !callers.contains(&module) {
                callers.push(module);
                self.state.is_changed = true;
            }
        }
    }

    /// Notes the traits in the scope of a module. Imports whose contents are not known are named.
    fn enter(&mut self, module: Id, origin: usize) {
        if self.state.scopes.contains_key(&module) {
            return;
        }
        let mut targets = self.paths.in_scope(module);
        for target in targets.iter().filter(|it| self.is_opaque(it)).collect::<Vec<_>>() {
            self.name_target(target, Reason { origin, is_ignored: false });
        }
        targets.retain(|target| {
            target.unit.is_some_and(|id| self.units[id].methods().next().is_some())
        });
        self.state.scopes.insert(module, targets);
    }

    /// Whether a target may be a trait from outside the text, or may bring in unlisted names.
    fn is_opaque(&self, target: &Target) -> bool {
        let kind = target.unit.map(|id| &self.units[id].kind);
        let makes_opaque = |&id: &Id| match &self.units[id].kind {
            // A glob of an enum, or of a module outside the text.
            Kind::Import { is_glob: true, .. } => {
                !matches!(kind, Some(Kind::Module))
                    && self.paths.targets(id).iter().any(|it| it.unit == target.unit)
            }
            Kind::Import { path, .. } => {
                kind.is_none() && path.last().is_some_and(|it| it.starts_with(char::is_uppercase))
            }
            _ => false,
        };
        matches!(kind, Some(Kind::Call(it)) if it.is_open) || target.route.iter().any(makes_opaque)
    }

    /// Names each trait whose method is called where the trait is in scope.
    fn name_traits(&mut self) {
        let scopes = std::mem::take(&mut self.state.scopes);
        for (&module, traits) in &scopes {
            for target in traits {
                for method in target.unit.iter().flat_map(|&id| self.units[id].methods()) {
                    if let Some(&reason) = self.state.named.get(&Name::MemberIn(module, method)) {
                        self.name_target(target, reason);
                    }
                }
            }
        }
        self.state.scopes = scopes;
    }

    /// The origin of `name`, if it is named in a way that counts for the unit.
    fn named(&self, id: Id, name: Name) -> Option<usize> {
        let reason = self.state.named.get(&name)?;
        (reason.is_ignored || self.verdict(id) != Some(Verdict::Unused)).then_some(reason.origin)
    }

    /// The verdict on a unit, unless it may be wrong on the judge.
    fn verdict(&self, id: Id) -> Option<Verdict> {
        let unit = &self.units[id];
        let is_exposed = || self.exposed.contains(&id);
        self.evidence.verdicts.get(&id).copied().filter(|verdict| match (verdict, &unit.kind) {
            (Verdict::Unused, Kind::Import { .. }) => !is_exposed(),
            (Verdict::Unused, Kind::Rule { .. }) => !self.has_unseen_call(id),
            (Verdict::NotInstantiated, _) => !is_exposed(),
            _ => true,
        })
    }

    /// Whether code that rustc does not see may call the macro that a rule belongs to.
    fn has_unseen_call(&self, rule: Id) -> bool {
        let Unit { kind: Kind::Rule { .. }, parent: Some(parent), .. } = &self.units[rule] else {
            return false;
        };
        self.exposed.contains(&rule)
            && self.state.named.get(&Name::Unit(*parent)).is_some_and(|it| it.is_ignored)
    }

    /// The origin of a kept unit that does not compile without this one.
    fn needed(&self, id: Id) -> Option<usize> {
        self.evidence.needed_by.get(&id)?.iter().find_map(|&user| self.selection.origin(user))
    }

    /// The origin of the unit, if it must be kept.
    fn reason_to_keep(&self, id: Id) -> Option<usize> {
        let Unit { kind, name, parent, root, is_top_level, range, .. } = &self.units[id];
        let by_path = || self.named(id, Name::Unit(id));
        let Some(crate_origin) = self.selection.origin(*root) else {
            return by_path().filter(|_| !matches!(kind, Kind::Import { .. }));
        };
        let crate_origin = if *root == self.units.solution { range.start } else { crate_origin };
        let parent_origin = parent.and_then(|parent| self.selection.origin(parent));
        let (is_allowed, is_in_macro) =
            (self.verdict(id).is_none(), self.units.macro_around(id).is_some());
        let applies =
            |header: &Header| self.applies(header, self.units.module_at(id), crate_origin);
        match kind {
            Kind::Import { .. } => self.reason_to_import(id),
            Kind::ImportGroup => None,
            Kind::Module | Kind::Macro => by_path(),
            Kind::Rule { .. } => parent_origin.filter(|_| is_allowed),
            _ if *is_top_level && !is_in_macro => Some(crate_origin),
            Kind::Linked => Some(crate_origin),
            Kind::Type | Kind::Alias | Kind::Value | Kind::Trait { .. } => by_path(),
            // An inherent impl is kept with its members.
            Kind::Impl { header, has_other_code } if header.is_inherent && !has_other_code => None,
            Kind::Impl { .. } if !is_allowed || is_in_macro && parent_origin.is_none() => None,
            Kind::Impl { header, .. } => applies(header),
            Kind::Member => match self.units.header_around(id) {
                None => parent_origin.and(
                    self.named(id, Name::Member(name)).or(self.named(id, Name::Definition(name))),
                ),
                Some(header) if header.is_inherent => {
                    self.named(id, Name::Member(name)).filter(|_| applies(header).is_some())
                }
                Some(header) => {
                    parent_origin.filter(|_| *is_top_level || self.is_declared(header, id))
                }
            },
            Kind::Call(expansion) => {
                by_path().or(parent_origin.filter(|_| expansion.is_open)).or_else(|| {
                    expansion.impls_for_other_types().filter(|_| is_allowed).find_map(applies)
                })
            }
        }
    }

    /// An import is kept if its target is kept, and it is named or in a macro.
    fn reason_to_import(&self, id: Id) -> Option<usize> {
        let (unit, targets) = (&self.units[id], self.paths.targets(id));
        let is_external = targets.iter().all(|it| it.unit.is_none() && it.route == [id]);
        if unit.is_top_level && is_external && self.verdict(id) != Some(Verdict::Dangling) {
            return Some(unit.range.start);
        }
        let is_kept = |target: &Target| {
            target.route[1..].iter().chain(&target.unit).all(|&id| self.selection.contains(id))
        };
        let owner = self
            .units
            .ancestors(id)
            .find(|&it| !matches!(self.units[it].kind, Kind::Import { .. } | Kind::ImportGroup))?;
        let origin = match self.units[owner].kind {
            Kind::Rule { .. } => self.selection.origin(owner)?,
            _ => self.state.named.get(&Name::Unit(id))?.origin,
        };
        let has_place =
            self.selection.contains(owner) || matches!(self.units[owner].kind, Kind::Module);
        (has_place && self.verdict(id).is_none() && targets.iter().any(is_kept)).then_some(origin)
    }

    /// The units of one kind that any of `paths` refers to.
    fn resolve<'p>(
        &self,
        module: Id,
        paths: impl IntoIterator<Item = &'p Vec<String>>,
        is_kind: fn(&Kind) -> bool,
    ) -> Vec<Id> {
        let targets =
            paths.into_iter().flat_map(|path| self.paths.resolve(module, path, Usage::Value));
        targets
            .filter_map(|target| target.unit)
            .filter(|&id| is_kind(&self.units[id].kind))
            .collect()
    }

    /// An impl applies when its trait and its type are kept. The arguments of the type need not be
    /// kept yet, because rustc can infer them from the impl.
    fn applies(&self, header: &Header, module: Id, crate_origin: usize) -> Option<usize> {
        let words = Vec::from_iter(header.words.iter().map(|word| vec![word.clone()]));
        let traits = match &header.trait_path {
            None if !header.is_inherent => self.resolve(module, &words, is_trait),
            path => self.resolve(module, path, is_trait),
        };
        let mut types = self.resolve(module, &header.type_path, is_type);
        if traits.is_empty() && types.is_empty() {
            // As in `impl Add<Mod> for u64`.
            types = self.resolve(module, &words, is_type);
        }
        let mut required = [traits, types].into_iter().filter(|ids| !ids.is_empty());
        required
            .try_fold(crate_origin, |_, ids| ids.iter().find_map(|&id| self.selection.origin(id)))
    }

    /// A member of a trait's impl is removed only together with its declaration in the trait.
    fn is_declared(&self, header: &Header, member: Id) -> bool {
        let traits = self.resolve(self.units.module_at(member), &header.trait_path, is_trait);
        let members = traits.iter().flat_map(|&id| &self.units[id].children);
        let mut declarations =
            members.filter(|&&id| self.units[id].name == self.units[member].name).peekable();
        declarations.peek().is_none() || declarations.any(|&id| self.selection.contains(id))
    }
}

fn is_trait(kind: &Kind) -> bool {
    matches!(kind, Kind::Trait { .. })
}

fn is_type(kind: &Kind) -> bool {
    matches!(kind, Kind::Type)
}
