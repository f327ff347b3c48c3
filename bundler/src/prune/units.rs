//! Splits the inlined text into units. A unit is a piece of code that can be removed.

use super::expansion::Expansion;
use super::header::Header;
use super::mentions::{Mentions, Usage};
use crate::inline::{Inlined, Section};
use crate::project::{Role, STATE_SEARCH};
use crate::text::imports::{starts_import, Branch, End};
use crate::text::items::{self, Item};
use crate::text::tokens::{self, is_punct, is_word, Brackets};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The attributes that make an item take effect although no code names it.
const LINKED: [&str; 5] = ["global_allocator", "no_mangle", "export_name", "used", "unsafe"];

/// The index of a unit. A unit comes after its parent.
pub type Id = usize;

pub struct Unit {
    pub kind: Kind,
    /// Empty if it has no name.
    pub name: String,
    /// The first byte of its name.
    pub name_position: Option<usize>,
    pub range: Range<usize>,
    /// `None` for the module of a crate, and for the solution.
    pub parent: Option<Id>,
    /// The module of its crate, or the solution.
    pub root: Id,
    pub children: Vec<Id>,
    /// What its code mentions, without the code of its children.
    pub mentions: Mentions,
    /// Whether it has a `#[cfg]` that is left to the judge, or is inside a unit that has one.
    pub is_conditional: bool,
    /// The top level of the solution stays as the user wrote it.
    pub is_top_level: bool,
    /// The bytes of its `pub`, if it has no restriction such as `(crate)`.
    pub public: Option<Range<usize>>,
}

pub enum Kind {
    Module,
    /// A struct, an enum or a union.
    Type,
    Trait {
        methods: BTreeSet<String>,
    },
    Alias,
    /// A function, a constant or a static.
    Value,
    /// An item with one of the [`LINKED`] attributes.
    Linked,
    Impl {
        header: Header,
        /// Whether it contains more than its member units, such as a macro call.
        has_other_code: bool,
    },
    /// A method or an associated constant.
    Member,
    Macro,
    Rule {
        /// Whether it expands to `compile_error!`. A program that compiles does not use it.
        is_error: bool,
    },
    /// A macro call in the place of an item, a `const _` or an `extern` block.
    Call(Box<Expansion>),
    /// A `use` declaration, or a part of one with braces.
    ImportGroup,
    Import {
        path: Vec<String>,
        is_glob: bool,
        is_private: bool,
    },
}

impl Unit {
    /// The names that it defines in its module. The empty name stands for unlisted names.
    pub fn defined_names(&self) -> Vec<&str> {
        match &self.kind {
            Kind::Call(it) => {
                it.names.iter().map(String::as_str).chain(it.is_open.then_some("")).collect()
            }
            Kind::Impl { .. } | Kind::Member | Kind::Rule { .. } | Kind::ImportGroup => Vec::new(),
            _ => vec![&self.name],
        }
    }

    /// Whether it has impls that can be removed if none of their functions is instantiated.
    /// A destructor always stays, because the program would still compile without it.
    pub fn has_removable_impls(&self) -> bool {
        let has_functions = !self.children.is_empty()
            || self.mentions.list.iter().any(|it| it.usage == Usage::Macro);
        let is_removable = match &self.kind {
            Kind::Impl { header, .. } => !header.is_inherent && !header.is_drop() && has_functions,
            Kind::Call(it) => !it.impls.is_empty() && !it.impls.iter().any(Header::is_drop),
            _ => false,
        };
        is_removable && !self.is_conditional && !self.is_top_level
    }

    /// The methods that it makes available where it is in scope.
    pub fn methods(&self) -> impl Iterator<Item = &str> {
        let methods = match &self.kind {
            Kind::Trait { methods } => Some(methods),
            Kind::Call(expansion) => Some(&expansion.trait_methods),
            _ => None,
        };
        methods.into_iter().flatten().map(String::as_str)
    }
}

impl Usage {
    /// Whether a path with this usage can refer to a unit of this kind.
    pub fn fits(self, kind: &Kind) -> bool {
        match (self, kind) {
            (Usage::Member | Usage::Definition, _) => false,
            (Usage::Any, _) | (_, Kind::Call(_)) => true,
            (_, Kind::Macro) => self == Usage::Macro,
            (_, Kind::Module) => self == Usage::Prefix,
            (_, Kind::Value) => self == Usage::Value,
            _ => self != Usage::Macro,
        }
    }
}

pub struct Units {
    pub list: Vec<Unit>,
    pub solution: Id,
    /// For each crate, the crates whose code it can use: itself and its dependencies.
    pub visible_crates: HashMap<Id, Vec<Id>>,
    /// The solution and the user's own libraries.
    pub users_crates: Vec<Id>,
    /// The units that define each name. Members and imports are not listed.
    definitions: HashMap<String, Vec<Id>>,
    /// For each macro, the identifiers in the arguments of its calls.
    arguments: HashMap<String, BTreeSet<String>>,
}

impl std::ops::Index<Id> for Units {
    type Output = Unit;

    fn index(&self, id: Id) -> &Unit {
        &self.list[id]
    }
}

impl Units {
    pub fn new(inlined: &Inlined) -> Result<Units> {
        let tokens = tokens::list(syn::parse_str(&inlined.text)?);
        let (mut builder, solution) = (Builder::default(), inlined.solution.range.clone());
        let root = builder.add(None, Kind::Module, solution.clone());
        for item in items::split(&tokens) {
            let is_solution = solution.contains(&item.range().start);
            builder.item(is_solution.then_some(root), &item);
        }
        Ok(builder.finish(root, inlined))
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.list.len()
    }

    pub fn definitions(&self, name: &str) -> impl Iterator<Item = Id> + Clone + '_ {
        self.definitions.get(name).into_iter().flatten().copied()
    }

    /// The unit itself, then each unit around it.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The unit itself if it is a module, or else the module that it is in.
    pub fn module_at(&self, id: Id) -> Id {
        self.ancestors(id)
            .find(|&it| matches!(self[it].kind, Kind::Module))
            .unwrap_or(self.solution)
    }

    /// The macro in whose rules a unit is.
    pub fn macro_around(&self, id: Id) -> Option<Id> {
        self.ancestors(id).skip(1).find(|&it| matches!(self[it].kind, Kind::Macro))
    }

    /// The identifiers that the variables in a unit may stand for. There are none outside a macro.
    pub fn arguments(&self, id: Id) -> impl Iterator<Item = &String> {
        self.macro_around(id)
            .and_then(|it| self.arguments.get(&self[it].name))
            .into_iter()
            .flatten()
    }

    /// The smallest unit that contains a byte.
    pub fn at(&self, position: usize) -> Option<Id> {
        let inside = |ids: &mut dyn Iterator<Item = Id>| {
            ids.filter(|&id| self[id].range.contains(&position)).last()
        };
        let root = inside(&mut self.ids().filter(|&id| self[id].parent.is_none()));
        std::iter::successors(root, |&id| inside(&mut self[id].children.iter().copied())).last()
    }

    /// The header of the impl that a member is in.
    pub fn header_around(&self, member: Id) -> Option<&Header> {
        match &self[self[member].parent?].kind {
            Kind::Impl { header, .. } => Some(header),
            _ => None,
        }
    }

    /// Whether a unit is a member of a trait or of an inherent impl, and not of a trait's impl.
    pub fn declares_member(&self, id: Id) -> bool {
        matches!(self[id].kind, Kind::Member)
            && self.header_around(id).is_none_or(|it| it.is_inherent)
    }
}

#[derive(Default)]
struct Builder {
    list: Vec<Unit>,
    /// What the rules of each macro define.
    macros: HashMap<String, Expansion>,
}

impl Builder {
    fn add(&mut self, parent: Option<Id>, kind: Kind, range: Range<usize>) -> Id {
        let id = self.list.len();
        let root = parent.map_or(id, |parent| self.list[parent].root);
        let is_module = matches!(kind, Kind::Module);
        let is_top_level = parent
            .is_some_and(|parent| parent == 0 && !is_module || self.list[parent].is_top_level);
        let is_conditional = parent.is_some_and(|parent| self.list[parent].is_conditional);
        let (name, children, mentions) = Default::default();
        self.list.push(Unit {
            kind,
            name,
            name_position: None,
            range,
            parent,
            root,
            children,
            mentions,
            is_conditional,
            is_top_level,
            public: None,
        });
        if let Some(parent) = parent {
            self.list[parent].children.push(id);
        }
        id
    }

    fn add_item(&mut self, parent: Option<Id>, kind: Kind, item: &Item) -> Id {
        let is_named = !matches!(kind, Kind::Impl { .. } | Kind::Call(_) | Kind::ImportGroup);
        let id = self.add(parent, kind, item.range());
        let unit = &mut self.list[id];
        if let Some(name) = item.identifier().filter(|_| is_named) {
            (unit.name, unit.name_position) =
                (tokens::name_of(name), Some(name.span().byte_range().start));
        }
        unit.public = item.public.map(|it| it.span().byte_range());
        unit.is_conditional |=
            item.attributes("cfg").any(|it| !Mentions::new(it, &[]).cfgs.is_empty());
        id
    }

    fn is_in_macro(&self, id: Id) -> bool {
        std::iter::successors(Some(id), |&id| self.list[id].parent)
            .any(|id| matches!(self.list[id].kind, Kind::Macro))
    }

    /// Records what `tokens` mention outside the children of the unit.
    fn read(&mut self, id: Id, tokens: &[TokenTree]) {
        let skipped =
            Vec::from_iter(self.list[id].children.iter().map(|&it| self.list[it].range.clone()));
        self.list[id].mentions = Mentions::new(tokens, &skipped);
    }

    fn item(&mut self, parent: Option<Id>, item: &Item) {
        let kind = match item.keyword().as_str() {
            "mod" => return self.module(parent, item),
            "use" => return self.import(parent, item),
            "impl" => return self.implementation(parent, item),
            "macro_rules" => return self.macro_rules(parent, item),
            "trait" => return self.declaration(parent, item),
            _ if LINKED.iter().any(|name| item.has_attribute(name)) => Kind::Linked,
            _ if item.is_macro_call() || item.name().is_none_or(|name| name == "_") => {
                let mut expansion = Expansion::default();
                expansion.add(item.rest);
                Kind::Call(expansion.into())
            }
            "struct" | "enum" | "union" => Kind::Type,
            "type" => Kind::Alias,
            _ => Kind::Value,
        };
        let has_inner_imports = !matches!(kind, Kind::Call(_));
        let id = self.add_item(parent, kind, item);
        if has_inner_imports {
            self.inner_imports(id, item.rest, |_| true);
        }
        self.read(id, item.tokens);
    }

    fn module(&mut self, parent: Option<Id>, item: &Item) {
        let (id, contents) = (self.add_item(parent, Kind::Module, item), item.contents());
        let attributes = item.attributes("cfg").flatten().chain(items::inner_attributes(&contents));
        let cfgs = Mentions::new(&Vec::from_iter(attributes.cloned()), &[]).cfgs;
        self.list[id].is_conditional |= !cfgs.is_empty();
        self.list[id].mentions.cfgs = cfgs;
        items::split(&contents).iter().for_each(|inner| self.item(Some(id), inner));
    }

    fn declaration(&mut self, parent: Option<Id>, item: &Item) {
        let id = self.add_item(parent, Kind::Trait { methods: BTreeSet::new() }, item);
        self.members(id, item);
        let mut methods = BTreeSet::from_iter(
            self.list[id].children.iter().map(|&it| self.list[it].name.clone()),
        );
        for call in items::split(&item.contents()).iter().filter(|it| it.is_macro_call()) {
            methods.extend(tokens::words(call.contents().into_iter().collect()));
        }
        self.list[id].kind = Kind::Trait { methods };
    }

    fn implementation(&mut self, parent: Option<Id>, item: &Item) {
        let header = Header::new(&item.rest[1..item.rest.len() - 1]);
        let has_other_code = !items::split(&item.contents()).iter().all(is_member);
        let id = self.add_item(parent, Kind::Impl { header, has_other_code }, item);
        self.members(id, item);
    }

    fn members(&mut self, parent: Id, item: &Item) {
        for member in items::split(&item.contents()).iter().filter(|it| is_member(it)) {
            let id = self.add_item(Some(parent), Kind::Member, member);
            if !self.is_in_macro(id) {
                self.inner_imports(id, member.rest, |_| true);
            }
            // Its own name is not a mention.
            self.read(id, member.tokens);
            let Unit { mentions, name_position, .. } = &mut self.list[id];
            mentions.list.retain(|mention| Some(mention.position) != *name_position);
        }
        self.read(parent, item.tokens);
    }

    fn macro_rules(&mut self, parent: Option<Id>, item: &Item) {
        let id = self.add_item(parent, Kind::Macro, item);
        let attributes = Vec::from_iter(item.attributes("cfg").flatten().cloned());
        self.read(id, &attributes);
        for (range, expansion) in items::macro_rules(&item.contents()) {
            self.macros.entry(self.list[id].name.clone()).or_default().add(&expansion);
            let is_error = is_word(expansion.first(), "compile_error");
            let rule = self.add(Some(id), Kind::Rule { is_error }, range);
            self.impls_in_rule(rule, &expansion);
            self.read(rule, &expansion);
            // The rule itself mentions their paths, so they are added after it is read.
            if self.list[rule].children.is_empty() {
                self.inner_imports(rule, &expansion, is_from_own_crate);
            }
        }
    }

    /// When a trait loses a method, the impls in macros must lose it too.
    fn impls_in_rule(&mut self, rule: Id, tokens: &[TokenTree]) {
        for item in items::split(tokens) {
            let (last, header) = item.rest.split_last().expect("an item has a token");
            if item.keyword() == "impl" && tokens::is_block(last) {
                if Header::new(&header[1..]).trait_path.is_some() {
                    self.implementation(Some(rule), &item);
                }
            } else if let [dollar, TokenTree::Group(repetition), ..] = item.rest {
                if is_punct(Some(dollar), '$') {
                    self.impls_in_rule(rule, &tokens::list(repetition.stream()));
                }
            }
        }
    }

    /// Adds the `use` declarations in a function or a rule, if `is_unit` accepts them.
    fn inner_imports(&mut self, parent: Id, tokens: &[TokenTree], is_unit: fn(&Item) -> bool) {
        for (at, token) in tokens.iter().enumerate() {
            let (before, rest) = tokens.split_at(at);
            let starts_statement =
                before.last().is_none_or(|it| tokens::is_block(it) || is_punct(Some(it), ';'));
            match token {
                TokenTree::Group(group)
                    if Brackets::of(group, before) == Brackets::Plain
                        && !is_punct(before.last(), '$') =>
                {
                    self.inner_imports(parent, &tokens::list(group.stream()), is_unit)
                }
                _ if starts_statement => {
                    if let Some(item) =
                        Item::first(rest).filter(|it| starts_import(it.rest) && is_unit(it))
                    {
                        self.import(Some(parent), &item);
                    }
                }
                _ => {}
            }
        }
    }

    fn import(&mut self, parent: Option<Id>, item: &Item) {
        let id = self.add_item(parent, Kind::ImportGroup, item);
        let attributes = Vec::from_iter(item.attributes("cfg").flatten().cloned());
        self.list[id].mentions.cfgs = Mentions::new(&attributes, &[]).cfgs;
        self.branch(id, Branch::parse(&item.rest[1..]), item.is_private);
    }

    fn branch(&mut self, parent: Id, Branch { range, path, end }: Branch, is_private: bool) {
        let is_glob = matches!(end, End::Glob);
        if let End::Group(branches) = end {
            let id = self.add(Some(parent), Kind::ImportGroup, range);
            return branches.into_iter().for_each(|branch| self.branch(id, branch, is_private));
        }
        let id = self.add(Some(parent), Kind::Import { path, is_glob, is_private }, range);
        if let End::Name(name) = end {
            self.list[id].name = name;
        }
    }

    fn finish(mut self, solution: Id, inlined: &Inlined) -> Units {
        let mut definitions = HashMap::<String, Vec<Id>>::new();
        let mut arguments = HashMap::<String, BTreeSet<String>>::new();
        for (id, unit) in self.list.iter_mut().enumerate() {
            if let Kind::Call(expansion) = &mut unit.kind {
                expansion.follow_calls(&self.macros);
                for name in &expansion.calls {
                    arguments.entry(name.clone()).or_default().extend(expansion.arguments.clone());
                }
            }
            if !matches!(unit.kind, Kind::Import { .. }) {
                unit.defined_names()
                    .into_iter()
                    .for_each(|name| definitions.entry(name.into()).or_default().push(id));
            }
        }
        let roots =
            Vec::from_iter((0..self.list.len()).filter(|&id| self.list[id].parent.is_none()));
        let sections = roots.iter().zip([&inlined.solution].into_iter().chain(&inlined.modules));
        let users_crates = sections
            .clone()
            .filter(|(_, it)| {
                it.krate.role <= Role::Library && it.krate.package.name != STATE_SEARCH
            })
            .map(|(&root, _)| root)
            .collect();
        let visible = |(&root, section): (&Id, &Section)| {
            let is_visible =
                |&id: &Id| id == root || section.dependencies.contains(&self.list[id].name);
            (root, roots.iter().copied().filter(is_visible).collect())
        };
        let visible_crates = sections.map(visible).collect();
        Units { list: self.list, solution, visible_crates, users_crates, definitions, arguments }
    }
}

fn is_member(item: &Item) -> bool {
    matches!(item.keyword().as_str(), "fn" | "const") && item.identifier().is_some()
}

/// Whether an import in a macro means the same in every call: `use $crate::a::b;`.
fn is_from_own_crate(import: &Item) -> bool {
    let is_plain =
        |token: &TokenTree| !matches!(token, TokenTree::Group(_)) && !is_punct(Some(token), '$');
    import.is_private
        && is_word(import.rest.get(2), "crate")
        && import.rest[2..].iter().all(is_plain)
}
