//! Decides which units the solution needs.
//!
//! Items are reached through paths. Methods are reached by name, since their receivers' types are
//! unknown here: a method stays if its type or trait does and anything calls a method so named.

use crate::index::{Id, Index, Kind, Unit};
use crate::project::Role;
use crate::resolve::{Head, Resolution};
use crate::scan::{self, Mention, Path};
use proc_macro2::TokenStream;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub struct Reached {
    pub live: Vec<bool>,
    /// The paths that must change when crates become modules: a unit, bytes in it, and their meaning.
    pub heads: Vec<(Id, Range<usize>, Head)>,
}

impl Reached {
    pub fn new(index: &Index) -> Reached {
        let mut tracer = Tracer::new(index);
        let in_main_file =
            |unit: &Unit| unit.module == index.roots[0] && !matches!(unit.kind, Kind::Module);
        tracer.mark(index.roots[0]);
        (0..index.units.len())
            .filter(|&id| in_main_file(&index.units[id]))
            .for_each(|id| tracer.mark(id));
        while !tracer.unread.is_empty() {
            while let Some(id) = tracer.unread.pop() {
                tracer.read(id);
            }
            for id in 0..index.units.len() {
                if !tracer.reached.live[id] && tracer.is_implied(id) {
                    tracer.mark(id);
                }
            }
        }
        tracer.reached
    }
}

/// Whether an import from outside the bundle could be a trait, as far as its name tells.
fn may_be_trait(path: &Path) -> bool {
    const WITHOUT_TRAITS: [&str; 5] = ["cell", "collections", "rc", "sync", "vec"];
    let is_capital = path.segments.last().is_some_and(|name| name.starts_with(char::is_uppercase));
    is_capital && !path.segments.iter().any(|segment| WITHOUT_TRAITS.contains(&segment.as_str()))
}

/// The names that a unit gives to other types, with `type` or with `use ... as`.
fn aliases_in(unit: &Unit) -> Vec<String> {
    if let Kind::Import(path) = &unit.kind {
        return Vec::from_iter(
            (path.segments.last() != Some(&unit.name)).then(|| unit.name.clone()),
        );
    }
    let words = scan::identifiers(unit.tokens.clone());
    words.windows(2).filter(|pair| pair[0] == "type").map(|pair| pair[1].clone()).collect()
}

struct Tracer<'a> {
    index: &'a Index<'a>,
    reached: Reached,
    unread: Vec<Id>,
    /// For each module, whether anything that could call a method sees its imports.
    has_code: Vec<bool>,
    /// By crate and member name: the types on which the crate's users call it; `None` is any type.
    calls: HashMap<(usize, String), HashSet<Option<String>>>,
    /// For each member name, the traits that have it.
    traits_with: HashMap<&'a str, Vec<Id>>,
    /// The names that stand for another type somewhere, so that they tell nothing about it.
    aliases: HashSet<String>,
    /// Each macro, with the modules that its body has been read in.
    expanded: HashSet<(Id, Id)>,
}

impl<'a> Tracer<'a> {
    fn new(index: &'a Index) -> Self {
        let mut traits_with = HashMap::<_, Vec<_>>::new();
        for unit in
            index.units.iter().filter(|unit| matches!(index.units[unit.parent].kind, Kind::Trait))
        {
            traits_with.entry(unit.name.as_str()).or_default().push(unit.parent);
        }
        Tracer {
            index,
            reached: Reached { live: vec![false; index.units.len()], heads: Vec::new() },
            unread: Vec::new(),
            has_code: vec![false; index.units.len()],
            calls: HashMap::new(),
            traits_with,
            aliases: index.units.iter().flat_map(aliases_in).collect(),
            expanded: HashSet::new(),
        }
    }

    fn mark(&mut self, id: Id) {
        if !std::mem::replace(&mut self.reached.live[id], true) {
            self.unread.push(id);
        }
    }

    fn read(&mut self, id: Id) {
        let unit = &self.index.units[id];
        self.mark(unit.parent);
        unit.imports.iter().for_each(|&import| self.mark(import));
        match &unit.kind {
            Kind::Import(path) => drop(self.follow(id, unit.module, path, true)),
            Kind::Glob(path) => {
                for source in self.follow(id, unit.module, path, true).targets {
                    self.has_code[source] = true;
                }
            }
            Kind::ExternCrate { name } => {
                self.index
                    .dependency(unit.krate, name)
                    .into_iter()
                    .for_each(|krate| self.mark(self.index.roots[krate]));
            }
            Kind::Module => {}
            _ => {
                self.has_code[unit.module] |= !matches!(unit.kind, Kind::Use);
                self.read_tokens(id, unit.module);
            }
        }
    }

    /// `module` is where the tokens end up: for a macro, where it is called.
    fn read_tokens(&mut self, id: Id, module: Id) {
        for mention in scan::mentions(self.index.units[id].tokens.clone()) {
            match mention {
                // No type has an empty name, so this keeps only the methods of traits.
                Mention::Definition(name) => {
                    self.record(self.index.units[module].krate, &Some(String::new()), &name)
                }
                Mention::Member(name) => self.call(module, None, name),
                Mention::Path(path) => {
                    let Resolution { targets, .. } = self.follow(id, module, &path, false);
                    if let [.., qualifier, member] = &path.segments[..] {
                        let owner = self.type_named(id, qualifier, &targets);
                        self.call(
                            module,
                            owner.filter(|name| !self.aliases.contains(name)),
                            member.clone(),
                        );
                    }
                    for target in targets {
                        self.expand(target, module, &path);
                    }
                }
            }
        }
    }

    fn follow(&mut self, id: Id, module: Id, path: &Path, is_import: bool) -> Resolution {
        let unit = &self.index.units[id];
        let resolution = self.index.resolve(unit.krate, module, path, is_import);
        resolution.trail.iter().for_each(|&passed| self.mark(passed));
        if let Some(head) = resolution.head.filter(|_| module == unit.module) {
            self.reached.heads.push((id, path.head.clone(), head));
        }
        resolution
    }

    /// If `target` is a macro, reads its body as part of `module`.
    fn expand(&mut self, target: Id, module: Id, call: &Path) {
        if let (Kind::Macro { .. }, Some(arguments)) =
            (&self.index.units[target].kind, &call.arguments)
        {
            // Any word that it is given may end up as the name of a method.
            scan::identifiers(arguments.clone())
                .into_iter()
                .for_each(|word| self.call(module, None, word));
            if self.expanded.insert((target, module)) {
                self.read_tokens(target, module);
            }
        }
    }

    /// The name of the type in `qualifier::member`; `None` if it could be any.
    fn type_named(&self, id: Id, qualifier: &str, targets: &[Id]) -> Option<String> {
        let units = &self.index.units;
        let name = match targets {
            [] if qualifier == "Self" => &units[units[id].parent],
            [] => return Some(qualifier.into()),
            [target] => &units[*target],
            _ => {
                return targets
                    .iter()
                    .all(|&id| matches!(units[id].kind, Kind::Value | Kind::Module))
                    .then(String::new)
            }
        };
        matches!(name.kind, Kind::Type | Kind::Impl { .. } | Kind::Value).then(|| name.name.clone())
    }

    fn call(&mut self, module: Id, owner: Option<String>, name: String) {
        // The call needs the imports that bring such a trait into scope.
        for &known in self.traits_with.get(name.as_str()).cloned().iter().flatten() {
            let path = Path::named(&self.index.units[known].name);
            let resolution =
                self.index.resolve(self.index.units[module].krate, module, &path, false);
            resolution.trail.into_iter().for_each(|passed| self.mark(passed));
        }
        self.record(self.index.units[module].krate, &owner, &name);
    }

    /// Code can call into its own crate and those that it depends on, but no further.
    fn record(&mut self, krate: usize, owner: &Option<String>, name: &str) {
        if self.calls.entry((krate, name.into())).or_default().insert(owner.clone()) {
            for &dependency in self.index.crates[krate].dependencies.values() {
                self.record(dependency, owner, name);
            }
        }
    }

    /// Whether a unit is needed although no path leads to it.
    fn is_implied(&self, id: Id) -> bool {
        let (units, live) = (&self.index.units, &self.reached.live);
        let unit = &units[id];
        if !live[self.index.roots[unit.krate]]
            || self.index.crates[unit.krate].role == Role::ProcMacro
        {
            return false;
        }
        let calls = |krate| self.calls.get(&(krate, unit.name.clone()));
        match (&unit.kind, &units[unit.parent].kind) {
            (Kind::Other | Kind::ExternCrate { .. }, _) => live[unit.module],
            (Kind::Glob(_), _) => live[unit.module] && self.stands_alone(id),
            // A trait from outside the bundle is used without being named.
            (Kind::Import(path), _) => {
                let is_outside =
                    || self.index.resolve(unit.krate, unit.module, path, true).targets.is_empty();
                self.has_code[unit.module]
                    && may_be_trait(path)
                    && self.stands_alone(id)
                    && is_outside()
            }
            (Kind::Expansion { impls, defines_types }, _) => impls.iter().any(|header| {
                let names_ours = || {
                    self.named_by(unit, header).any(|ids| ids.iter().any(|&id| self.is_type(id)))
                };
                self.names_are_live(unit, header) && (!defines_types || names_ours())
            }),
            (Kind::Impl { implemented: Some(implemented), target }, _) => {
                self.names_are_live(unit, implemented) && self.names_are_live(unit, target)
            }
            (Kind::Member, Kind::Impl { implemented: None, target }) => {
                let is_owner = |owner: &Option<String>| {
                    owner.as_ref().is_none_or(|owner| *owner == units[unit.parent].name)
                };
                calls(unit.krate).is_some_and(|owners| {
                    (owners.iter().any(is_owner) || self.aliases.contains(&units[unit.parent].name))
                        && self.names_are_live(unit, target)
                })
            }
            // A method of a trait from outside the bundle may be called from there.
            (Kind::Member, Kind::Impl { implemented: Some(implemented), .. })
                if live[unit.parent] =>
            {
                let named = self.named_by(unit, implemented).next().unwrap_or_default();
                let ours = named.into_iter().find(|&id| matches!(units[id].kind, Kind::Trait));
                ours.is_none_or(|id| calls(units[id].krate).is_some())
            }
            (Kind::Member, Kind::Trait) => live[unit.parent] && calls(unit.krate).is_some(),
            _ => false,
        }
    }

    /// Whether an import is in a `use` of the module's own, not in a function's.
    fn stands_alone(&self, import: Id) -> bool {
        !self.index.units[self.index.units[import].parent].range.is_empty()
    }

    fn is_type(&self, id: Id) -> bool {
        matches!(self.index.units[id].kind, Kind::Type | Kind::Trait)
    }

    /// For each path in `tokens`, what it names.
    fn named_by<'b>(
        &'b self,
        unit: &'b Unit,
        tokens: &TokenStream,
    ) -> impl Iterator<Item = Vec<Id>> + 'b {
        scan::mentions(tokens.clone()).into_iter().filter_map(|mention| match mention {
            Mention::Path(path) => {
                Some(self.index.resolve(unit.krate, unit.module, &path, false).targets)
            }
            _ => None,
        })
    }

    /// Whether every type and trait of ours in `tokens` is live.
    fn names_are_live(&self, unit: &Unit, tokens: &TokenStream) -> bool {
        self.named_by(unit, tokens).all(|ids| {
            let mut types = ids.into_iter().filter(|&id| self.is_type(id)).peekable();
            types.peek().is_none() || types.any(|id| self.reached.live[id])
        })
    }
}
