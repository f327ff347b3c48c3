//! Cuts crates into units, and files them by name.

use crate::cfg::Settings;
use crate::outline;
use crate::project::{Crate, Role, SOLUTION};
use crate::scan::{self, ItemPath, Usage};
use crate::source::Source;
use crate::tokens::{self, name_of};
use crate::unit::{Export, HiddenItems, Id, Import, Kind, Unit};
use anyhow::Result;
use proc_macro2::{Ident, TokenStream};
use quote::{quote, ToTokens};
use std::collections::HashMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Attribute, ImplItem, Item, TraitItem, UseTree, Visibility};

/// The attributes that hand an item to the linker.
const LINKED: [&str; 5] = ["global_allocator", "no_mangle", "export_name", "used", "unsafe"];

pub struct Index<'a> {
    pub crates: &'a [Crate],
    pub units: Vec<Unit>,
    /// By crate. One is read only when a name is looked up in it.
    pub contents: Vec<Contents>,
}

#[derive(Default)]
pub struct Contents {
    pub is_read: bool,
    pub source: Source,
    pub units: Range<Id>,
    /// Where its inner attributes end.
    pub header_end: usize,
    /// Its `macro_rules!`, which are seen without a path.
    pub macros: HashMap<String, Vec<Id>>,
    /// The crates that it takes every macro from with `#[macro_use]`.
    pub macro_sources: Vec<usize>,
    /// The true names of the crates that its root imports with `extern crate`.
    pub extern_crates: HashMap<String, String>,
}

impl std::ops::Index<Id> for Index<'_> {
    type Output = Unit;

    fn index(&self, id: Id) -> &Unit {
        &self.units[id]
    }
}

impl<'a> Index<'a> {
    pub fn new(crates: &'a [Crate]) -> Self {
        let root = |krate| Unit { krate, parent: krate, module: krate, ..Unit::default() };
        let units = (0..crates.len()).map(root).collect();
        Index { crates, units, contents: crates.iter().map(|_| Contents::default()).collect() }
    }

    pub fn read(&self, krate: usize) -> Result<Source> {
        let settings = Settings {
            features: &self.crates[krate].features,
            solution_features: &self.crates[SOLUTION].features,
            keeps_chatter: krate == SOLUTION,
        };
        let Crate { target, rewritten, .. } = &self.crates[krate];
        Source::read(target.src_path.as_ref(), settings, rewritten)
    }

    pub fn add_crate(&mut self, krate: usize, source: Source) {
        let file: syn::File = syn::parse_str(&source.text).expect("each of its files parses");
        let first = self.units.len();
        for item in &file.items {
            match item {
                Item::Fn(function) if self.crates[krate].role == Role::ProcMacro => {
                    self.add_proc_macro(krate, function)
                }
                _ if self.crates[krate].role == Role::ProcMacro => {}
                _ => self.add_item(krate, item),
            }
        }
        let contents = &mut self.contents[krate];
        contents.header_end = header_end(&file);
        (contents.is_read, contents.source) = (true, source);
        contents.units = first..self.units.len();
    }

    pub fn declare(&mut self, scope: Id, name: String, id: Id) {
        self.units[scope].names.entry(name).or_default().push(id);
    }

    /// Files hidden items as a glob that only their own module sees, and that keeps them.
    pub fn add_private_glob(&mut self, hidden: Id) {
        let module = self[hidden].module;
        let glob = self.add(hidden, Kind::Member, &TokenStream::new());
        self.units[glob].visible_in = Some(module);
        self.units[module].globs.push(glob);
    }

    /// The module that a unit is, or stands in.
    pub fn module_at(&self, id: Id) -> Id {
        if self[id].is_module() {
            id
        } else {
            self[id].module
        }
    }

    /// A module, then each that it stands in.
    pub fn modules_around(&self, module: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(module), |&id| Some(self[id].module).filter(|&up| up != id))
    }

    fn add(&mut self, parent: Id, kind: Kind, node: &impl ToTokens) -> Id {
        let (krate, module) = (self[parent].krate, self.module_at(parent));
        let tokens = node.to_token_stream();
        let range = tokens.span().byte_range();
        self.units.push(Unit { kind, krate, parent, module, range, tokens, ..Unit::default() });
        self.units.len() - 1
    }

    /// Files a unit in its parent under `name`.
    fn name(&mut self, id: Id, name: String, visibility: &Visibility, attributes: &[Attribute]) {
        let Unit { krate, parent, module, .. } = self[id];
        self.units[id].visible_in = match visibility {
            Visibility::Public(_) => None,
            Visibility::Restricted(to) if to.path.is_ident("super") => Some(self[module].module),
            Visibility::Restricted(_) => Some(krate),
            Visibility::Inherited => Some(module),
        };
        self.units[id].conditions = conditions(attributes);
        self.units[id].name = name.clone();
        match self[id].import() {
            Some(Import { is_glob: true, .. }) => self.units[parent].globs.push(id),
            _ => self.declare(parent, name, id),
        }
    }

    fn add_item(&mut self, module: Id, item: &Item) {
        let value = |attributes: &[Attribute]| Kind::Value {
            is_linked: LINKED.iter().any(|name| attribute(attributes, name).is_some()),
        };
        let (kind, name, visibility, attributes) = match item {
            Item::Struct(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Enum(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Union(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Type(it) => {
                let (generics, meaning) = (&it.generics, &it.ty);
                let paths = outline::trait_and_type(&tokens::list(quote!(#generics (#meaning))));
                (Kind::Alias(paths), &it.ident, &it.vis, &it.attrs)
            }
            Item::Fn(it) => (value(&it.attrs), &it.sig.ident, &it.vis, &it.attrs),
            Item::Static(it) => (value(&it.attrs), &it.ident, &it.vis, &it.attrs),
            Item::Const(it) if it.ident != "_" => (value(&[]), &it.ident, &it.vis, &it.attrs),
            Item::Mod(it) => return self.add_module(module, it),
            Item::Trait(it) => return self.add_trait(module, it),
            Item::Impl(it) => return self.add_impl(module, it),
            Item::Use(it) => return self.add_use(module, it),
            Item::ExternCrate(it) => return self.add_extern_crate(module, it),
            Item::Macro(it @ syn::ItemMacro { ident: Some(name), .. }) => {
                return self.add_macro(module, name, it)
            }
            _ => {
                self.add(module, Kind::Hidden(HiddenItems::default()), item);
                return;
            }
        };
        let id = self.add(module, kind, item);
        self.name(id, name_of(name), visibility, attributes);
        InnerUses(self, id).visit_item(item);
        if let Item::Enum(it) = item {
            it.variants.iter().for_each(|variant| self.declare(id, name_of(&variant.ident), id));
        }
    }

    fn add_module(&mut self, parent: Id, item: &syn::ItemMod) {
        let id = self.add(parent, Kind::Module, item);
        self.units[id].tokens = item.vis.to_token_stream();
        self.name(id, name_of(&item.ident), &item.vis, &item.attrs);
        for inner in item.content.iter().flat_map(|(_, items)| items) {
            self.add_item(id, inner);
        }
    }

    fn add_trait(&mut self, module: Id, item: &syn::ItemTrait) {
        let has_hidden_members = item.items.iter().any(|it| matches!(it, TraitItem::Macro(_)));
        let id = self.add(module, Kind::Trait { has_hidden_members }, item);
        self.empty_block(id);
        self.name(id, name_of(&item.ident), &item.vis, &item.attrs);
        for member in &item.items {
            let name = match member {
                TraitItem::Fn(method) => Some(&method.sig.ident),
                TraitItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            let holder = self.add_member(id, name, member);
            InnerUses(self, holder).visit_trait_item(member);
        }
    }

    fn add_impl(&mut self, module: Id, item: &syn::ItemImpl) {
        let (generics, target) = (&item.generics, &item.self_ty);
        let implemented = item.trait_.as_ref().map(|(path, _)| path.to_token_stream());
        let header = tokens::list(quote!(#generics (#implemented, #target)));
        let kind = Kind::Impl {
            of_trait: implemented.and_then(|path| scan::paths(path).into_iter().next()),
            header: outline::trait_and_type(&header),
            has_hidden_members: item.items.iter().any(|it| matches!(it, ImplItem::Macro(_))),
        };
        let id = self.add(module, kind, item);
        self.empty_block(id);
        for member in &item.items {
            let name = match member {
                ImplItem::Fn(method) => Some(&method.sig.ident),
                ImplItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            let holder = self.add_member(id, name, member);
            InnerUses(self, holder).visit_impl_item(member);
        }
    }

    /// Takes the members out of the tokens of a trait or an impl.
    fn empty_block(&mut self, id: Id) {
        let mut header = tokens::list(self[id].tokens.clone());
        header.pop();
        self.units[id].tokens = quote!(#(#header)* {});
    }

    /// Gives the unit that holds the member: its own if it has a name to be called by.
    fn add_member(&mut self, parent: Id, name: Option<&Ident>, member: &impl ToTokens) -> Id {
        let Some(name) = name else {
            member.to_tokens(&mut self.units[parent].tokens);
            return parent;
        };
        let id = self.add(parent, Kind::Member, member);
        self.units[id].name = name_of(name);
        self.declare(parent, name_of(name), id);
        id
    }

    fn add_macro(&mut self, module: Id, name: &Ident, item: &syn::ItemMacro) {
        let krate = self[module].krate;
        let export = attribute(&item.attrs, "macro_export").map(|attribute| Export {
            attribute: attribute.span().byte_range(),
            name: name.span().byte_range(),
            has_local_inner_macros: attribute.meta.require_list().is_ok(),
        });
        let is_exported = export.is_some();
        let id = self.add(module, Kind::Macro(export), item);
        let unit = &mut self.units[id];
        unit.tokens = tokens::expansions(item.mac.tokens.clone());
        (unit.name, unit.conditions) = (name.to_string(), conditions(&item.attrs));
        if is_exported {
            self.declare(krate, name_of(name), id);
        }
        self.contents[krate].macros.entry(name_of(name)).or_default().push(id);
    }

    fn add_proc_macro(&mut self, root: Id, function: &syn::ItemFn) {
        let derive = attribute(&function.attrs, "proc_macro_derive");
        let derived = derive.and_then(|derive| derive.meta.require_list().ok());
        let derived =
            derived.and_then(|list| tokens::words(list.tokens.clone()).into_iter().next());
        let id = self.add(root, Kind::ProcMacro, &TokenStream::new());
        self.name(id, derived.unwrap_or(name_of(&function.sig.ident)), &function.vis, &[]);
    }

    fn add_extern_crate(&mut self, scope: Id, item: &syn::ItemExternCrate) {
        let krate = self[scope].krate;
        let real = if item.ident == "self" { "crate".into() } else { name_of(&item.ident) };
        let alias = item.rename.as_ref().map_or(real.clone(), |(_, alias)| name_of(alias));
        let (whole, head) = (item.span().byte_range(), item.ident.span().byte_range());
        let import = Import {
            extern_keywords: Some(whole.start..head.start),
            rename_at: item.rename.is_none().then_some(head.end),
            path: ItemPath { head, is_absolute: true, ..ItemPath::named(&real, Usage::Import) },
            branches: vec![whole],
            is_glob: false,
        };
        let id = self.add(scope, Kind::Import(import), &TokenStream::new());
        self.name(id, alias.clone(), &item.vis, &item.attrs);
        let contents = &mut self.contents[krate];
        if attribute(&item.attrs, "macro_use").is_some() {
            contents.macro_sources.extend(self.crates[krate].dependencies.get(&real));
        }
        if scope == krate {
            contents.extern_crates.insert(alias, real);
        }
    }

    fn add_use(&mut self, scope: Id, item: &syn::ItemUse) {
        let path = ItemPath {
            usage: Usage::Import,
            is_absolute: item.leading_colon.is_some(),
            ..ItemPath::default()
        };
        let import = Import { path, branches: vec![item.span().byte_range()], ..Import::default() };
        self.add_use_tree(scope, item, &item.tree, import);
    }

    fn add_use_tree(&mut self, scope: Id, item: &syn::ItemUse, tree: &UseTree, mut import: Import) {
        let mut extend = |segment: &Ident| {
            let path = &mut import.path;
            if path.segments.is_empty() {
                path.head = segment.span().byte_range();
                if let Some(colons) = item.leading_colon {
                    path.head.start = colons.span().byte_range().start;
                }
            } else if segment == "self" {
                return path.usage = Usage::Prefix;
            }
            path.segments.push(name_of(segment));
        };
        let name = match tree {
            UseTree::Path(step) => {
                extend(&step.ident);
                return self.add_use_tree(scope, item, &step.tree, import);
            }
            UseTree::Group(group) if group.items.is_empty() => {
                // It imports nothing, so no name leads to it.
                self.add(
                    scope,
                    Kind::Import(Import { path: ItemPath::default(), ..import }),
                    &item.vis,
                );
                return;
            }
            UseTree::Group(group) => {
                for pair in group.items.pairs() {
                    let mut branch = import.clone();
                    branch.branches.push(pair.span().byte_range());
                    self.add_use_tree(scope, item, pair.value(), branch);
                }
                return;
            }
            UseTree::Glob(_) => {
                (import.is_glob, import.path.usage) = (true, Usage::Prefix);
                String::new()
            }
            UseTree::Name(leaf) => {
                extend(&leaf.ident);
                import.rename_at = Some(leaf.span().byte_range().end);
                import.path.segments.last().cloned().unwrap_or_default()
            }
            UseTree::Rename(leaf) => {
                extend(&leaf.ident);
                name_of(&leaf.rename)
            }
        };
        let id = self.add(scope, Kind::Import(import), &item.vis);
        self.name(id, name, &item.vis, &item.attrs);
    }
}

/// Where the inner attributes of a file end.
pub fn header_end(file: &syn::File) -> usize {
    file.attrs.last().map_or(0, |last| last.span().byte_range().end)
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

fn conditions(attributes: &[Attribute]) -> String {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    quote!(#(#conditions)*).to_string()
}

/// Files the imports in a unit's body as that unit's own.
struct InnerUses<'a, 'b>(&'a mut Index<'b>, Id);

impl<'ast> Visit<'ast> for InnerUses<'_, '_> {
    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        self.0.add_use(self.1, item);
    }

    fn visit_item_extern_crate(&mut self, item: &'ast syn::ItemExternCrate) {
        self.0.add_extern_crate(self.1, item);
    }

    /// A module inside a function is read as tokens.
    fn visit_item_mod(&mut self, _: &'ast syn::ItemMod) {}
}
