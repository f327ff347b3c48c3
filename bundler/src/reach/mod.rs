//! Decides which units the solution needs.
//!
//! Items are reached through paths. Methods are reached by name, since their receivers' types are
//! unknown here. `implied` has the rules for what is needed although nothing names it.

mod implied;

use crate::fastout::is_fastout;
use crate::project::SOLUTION;
use crate::resolve::{Head, Resolution, Resolver, Site};
use crate::scan::{self, ItemPath, Mention, Usage};
use crate::unit::{Id, Kind};
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub struct Reached {
    pub live: BTreeSet<Id>,
    /// What has to change in the code that stays, by its crate and its first byte.
    pub changes: BTreeMap<(usize, usize), Change>,
    /// The macros that other crates than the solution call by a lone name.
    pub called_macros: HashSet<String>,
}

pub enum Change {
    /// The first segment of a path in a unit.
    Head {
        unit: Id,
        path: ItemPath,
        head: Head,
    },
    /// The `crate` of a `pub(crate)`.
    CrateVisibility(Range<usize>),
    Fastout {
        attribute: Range<usize>,
        body: usize,
    },
}

impl Reached {
    pub fn new(resolver: &mut Resolver) -> Reached {
        let mut tracer = Tracer {
            resolver,
            reached: Reached::default(),
            unread: Vec::new(),
            resolved: HashMap::new(),
            expanded: HashSet::new(),
            called: HashMap::new(),
            used: HashMap::new(),
            mentioned: HashSet::new(),
            open_modules: Vec::new(),
            traits_in_scope: HashMap::new(),
        };
        tracer.mark(SOLUTION);
        while !tracer.unread.is_empty() {
            while let Some(id) = tracer.unread.pop() {
                tracer.read(id);
            }
            tracer.mark_implied();
        }
        tracer.reached
    }
}

/// For each member name, the units that bring a trait with such a member into a scope.
type TraitsInScope = HashMap<String, Vec<Id>>;

struct Tracer<'a, 'b> {
    resolver: &'a mut Resolver<'b>,
    reached: Reached,
    unread: Vec<Id>,
    resolved: HashMap<(Site, Vec<String>, Usage, bool), Rc<Resolution>>,
    /// Each macro, with the scopes that its body has been read in.
    expanded: HashSet<(Id, Id)>,
    /// For each crate, the member names that it or its users call or define.
    called: HashMap<usize, HashSet<String>>,
    /// For each crate, those that the code that stays of it has a path into.
    used: HashMap<usize, BTreeSet<usize>>,
    /// Every name in the code that stays.
    mentioned: HashSet<String>,
    /// The modules that a macro reaches into with paths that are not written out.
    open_modules: Vec<Id>,
    traits_in_scope: HashMap<Id, TraitsInScope>,
}

impl Tracer<'_, '_> {
    fn is_live(&self, id: Id) -> bool {
        self.reached.live.contains(&id)
    }

    fn mark(&mut self, id: Id) {
        if self.reached.live.insert(id) {
            self.unread.push(id);
        }
    }

    fn mark_all(&mut self, ids: &[Id]) {
        ids.iter().for_each(|&id| self.mark(id));
    }

    fn read(&mut self, id: Id) {
        self.mark(self.resolver.index[id].parent);
        let (site, unit) = (self.resolver.site(id), &self.resolver.index[id]);
        let import = unit.import().cloned();
        let mentions = match unit.kind {
            // Its body means something only where it is called.
            Kind::Macro(_) => return,
            Kind::Hidden(_) => scan::mentions_in_macro(unit.tokens.clone()),
            _ => scan::mentions(unit.tokens.clone()),
        };
        match unit.kind {
            Kind::Module if unit.parent == id => self.mark_provided_macro_sources(id),
            Kind::Module | Kind::Import(_) => {}
            _ => self.enter(site.scope),
        }
        if let Some(import) = import {
            let meaning = self.resolver.meaning(id);
            self.keep(id, site, &import.path, &meaning);
        }
        self.read_mentions(id, site, mentions);
    }

    /// Which macros the judge's crates export is unknown, so any call may be of theirs.
    fn mark_provided_macro_sources(&mut self, krate: usize) {
        for source in self.resolver.index.contents[krate].macro_sources.clone() {
            if self.resolver.is_provided(source) {
                self.mark(source);
            }
        }
    }

    fn read_mentions(&mut self, id: Id, site: Site, mentions: Vec<Mention>) {
        for mention in mentions {
            match mention {
                Mention::Path(path) => self.follow(id, site, &path),
                Mention::Call(path, arguments) => {
                    let path = self.resolver.index[id].macro_path(&path);
                    self.call_macro(id, site, &path, arguments)
                }
                Mention::Attribute { path, whole, body } => {
                    let found = self.resolve(site, &path);
                    if found.targets.iter().any(|&id| is_fastout(&self.resolver.index, id)) {
                        self.change(id, whole.start, Change::Fastout { attribute: whole, body });
                    } else {
                        self.follow(id, site, &path);
                    }
                }
                Mention::Member(name) => self.call_member(site.scope, &name),
                Mention::Definition(name) => {
                    self.record(self.resolver.index[site.scope].krate, &name)
                }
                // In an exported macro it means the crate of the caller.
                Mention::CrateVisibility(_) if self.is_exported_macro(id) => {}
                Mention::CrateVisibility(range) => {
                    self.change(id, range.start, Change::CrateVisibility(range))
                }
            }
        }
    }

    fn is_exported_macro(&self, id: Id) -> bool {
        matches!(self.resolver.index[id].kind, Kind::Macro(Some(_)))
    }

    fn resolve(&mut self, site: Site, path: &ItemPath) -> Rc<Resolution> {
        let key = (site, path.segments.clone(), path.usage, path.is_absolute);
        let resolver = &mut self.resolver;
        self.resolved.entry(key).or_insert_with(|| Rc::new(resolver.resolve(site, path))).clone()
    }

    /// Keeps what a path in the code of unit `id` needs.
    fn follow(&mut self, id: Id, site: Site, path: &ItemPath) {
        let found = self.resolve(site, path);
        self.keep(id, site, path, &found);
        if let [_, .., member] = &path.segments[..] {
            self.call_member(site.scope, member);
        }
        for &target in &found.targets {
            match self.resolver.index[target].kind {
                Kind::Module => self.open(target),
                Kind::Macro(_) => self.expand(target, site.scope),
                Kind::Hidden(_) if path.usage == Usage::Macro => self.expand(target, site.scope),
                _ => {}
            }
        }
    }

    fn keep(&mut self, id: Id, site: Site, path: &ItemPath, found: &Resolution) {
        for &passed in found.trail.iter().chain(&found.targets) {
            self.mark(passed);
            self.connect(self.resolver.index[site.scope].krate, self.resolver.index[passed].krate);
        }
        self.mentioned.extend(path.segments.iter().cloned());
        if let Some(head) = found.head.filter(|_| !path.head.is_empty()) {
            self.change(id, path.head.start, Change::Head { unit: id, path: path.clone(), head });
        }
    }

    fn open(&mut self, module: Id) {
        if !self.open_modules.contains(&module) {
            self.open_modules.push(module);
        }
    }

    fn change(&mut self, id: Id, start: usize, change: Change) {
        self.reached.changes.entry((self.resolver.index[id].krate, start)).or_insert(change);
    }

    fn call_macro(&mut self, id: Id, site: Site, path: &ItemPath, arguments: TokenStream) {
        self.follow(id, site, path);
        if path.segments.len() == 1 && self.resolver.index[site.scope].krate != SOLUTION {
            self.reached.called_macros.insert(path.segments[0].clone());
        }
        if path.segments.last().is_some_and(|name| name == "write" || name == "writeln") {
            self.call_member(site.scope, "write_fmt");
        }
        if self.resolve(site, path).targets.is_empty() {
            return;
        }
        // Any word that a macro of ours is handed may end up in a path, or as a member's name.
        for handed in scan::handed_paths(arguments) {
            self.follow(id, site, &handed);
            self.call_member(site.scope, &handed.segments[0]);
        }
    }

    /// Reads the body of a macro as part of `scope`.
    fn expand(&mut self, definition: Id, scope: Id) {
        if self.expanded.insert((definition, scope)) {
            let unit = &self.resolver.index[definition];
            let mentions = scan::mentions_in_macro(unit.tokens.clone());
            self.read_mentions(definition, Site { scope, author: unit.krate }, mentions);
        }
    }

    /// Notes the traits that code in `scope` sees. Those whose members are unknown have to stay.
    fn enter(&mut self, scope: Id) {
        for scope in self.resolver.scopes(scope) {
            if !self.traits_in_scope.contains_key(&scope) {
                let traits = self.traits_in(scope);
                self.traits_in_scope.insert(scope, traits);
            }
        }
    }

    fn call_member(&mut self, scope: Id, name: &str) {
        for scope in self.resolver.scopes(scope) {
            let traits =
                self.traits_in_scope.get_mut(&scope).and_then(|traits| traits.remove(name));
            self.mark_all(&traits.unwrap_or_default());
        }
        self.mentioned.insert(name.into());
        self.record(self.resolver.index[scope].krate, name);
    }

    /// Code can call into its own crate and those that it uses, however indirectly, but no further.
    fn record(&mut self, krate: usize, name: &str) {
        if self.called.entry(krate).or_default().insert(name.into()) {
            for used in self.used.get(&krate).cloned().unwrap_or_default() {
                self.record(used, name);
            }
        }
    }

    fn connect(&mut self, user: usize, used: usize) {
        if self.used.entry(user).or_default().insert(used) {
            for name in self.called.get(&user).cloned().unwrap_or_default() {
                self.record(used, &name);
            }
        }
    }
}
