//! Cuts the crates into units, the smallest pieces that can be left out, and files them by name.

use crate::project::{Crate, Role};
use crate::scan::{self, Path, Products};
use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::{quote, ToTokens};
use std::collections::HashMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{ImplItem, Item, TraitItem, UseTree};

/// An index into `Index::units`.
pub type Id = usize;

pub struct Unit {
    pub kind: Kind,
    pub name: String,
    pub krate: usize,
    /// The module in which its names are looked up.
    pub module: Id,
    /// The unit that it stands in; a crate's root is its own parent.
    pub parent: Id,
    /// Its bytes in the crate's text. Empty for a `use` inside a function, which stays with that.
    pub range: Range<usize>,
    /// Its tokens, without those of the units inside it.
    pub tokens: TokenStream,
    /// The imports inside its body.
    pub imports: Vec<Id>,
}

pub enum Kind {
    Module,
    /// A struct, an enum or a union.
    Type,
    Trait,
    Alias,
    /// A function, a constant or a static.
    Value,
    /// A method or a constant of a trait or an impl.
    Member,
    Impl {
        implemented: Option<TokenStream>,
        target: TokenStream,
    },
    Macro {
        exported: bool,
        export_attribute: Range<usize>,
    },
    /// A macro call where an item could be.
    Expansion {
        impls: Vec<TokenStream>,
        /// Whether a `$name` in its impls is likely a type that it defines itself.
        defines_types: bool,
    },
    /// A `use`, or a branch of its tree. It stays if an import in it does.
    Use,
    Import(Path),
    Glob(Path),
    ExternCrate {
        name: String,
    },
    /// It stays whenever its module does.
    Other,
}

pub struct Index<'a> {
    pub crates: &'a [Crate],
    pub units: Vec<Unit>,
    /// The root module of each crate.
    pub roots: Vec<Id>,
    pub names: HashMap<(Id, String), Vec<Id>>,
    pub globs: HashMap<Id, Vec<Id>>,
    /// By crate and name: `macro_rules!` are seen without a path.
    pub macros: HashMap<(usize, String), Vec<Id>>,
    /// For each crate, those that it takes every macro from with `#[macro_use]`.
    pub macro_sources: Vec<Vec<usize>>,
    /// For each crate, the bytes of its inner attributes.
    pub headers: Vec<Range<usize>>,
}

impl<'a> Index<'a> {
    pub fn new(crates: &'a [Crate]) -> Result<Self> {
        let mut index = Index {
            crates,
            units: Vec::new(),
            roots: Vec::new(),
            names: HashMap::new(),
            globs: HashMap::new(),
            macros: HashMap::new(),
            macro_sources: vec![Vec::new(); crates.len()],
            headers: Vec::new(),
        };
        for (krate, Crate { name, source, .. }) in crates.iter().enumerate() {
            let file =
                syn::parse_file(&source.text).with_context(|| format!("cannot parse {name}"))?;
            let root = index.units.len();
            index.roots.push(root);
            index.headers.push(0..file.attrs.last().map_or(0, |last| last.span().byte_range().end));
            let (name, tokens, imports) = (name.clone(), TokenStream::new(), Vec::new());
            index.units.push(Unit {
                kind: Kind::Module,
                name,
                krate,
                module: root,
                parent: root,
                range: 0..0,
                tokens,
                imports,
            });
            file.items.iter().for_each(|item| index.item(root, item));
        }
        Ok(index)
    }

    fn add(
        &mut self,
        parent: Id,
        kind: Kind,
        name: impl ToString,
        range: Range<usize>,
        tokens: TokenStream,
    ) -> Id {
        let outer = &self.units[parent];
        let module = if matches!(outer.kind, Kind::Module) { parent } else { outer.module };
        let (name, krate) = (name.to_string(), outer.krate);
        self.units.push(Unit {
            kind,
            name,
            krate,
            module,
            parent,
            range,
            tokens,
            imports: Vec::new(),
        });
        self.units.len() - 1
    }

    fn declare(&mut self, module: Id, name: impl ToString, id: Id) {
        self.names.entry((module, name.to_string())).or_default().push(id);
    }

    fn item(&mut self, module: Id, item: &Item) {
        let range = item.span().byte_range();
        let krate = self.units[module].krate;
        let (kind, name) = match item {
            Item::Struct(item) => (Kind::Type, &item.ident),
            Item::Enum(item) => (Kind::Type, &item.ident),
            Item::Union(item) => (Kind::Type, &item.ident),
            Item::Type(item) => (Kind::Alias, &item.ident),
            Item::Fn(item) => (Kind::Value, &item.sig.ident),
            Item::Static(item) => (Kind::Value, &item.ident),
            Item::Const(item) if item.ident != "_" => (Kind::Value, &item.ident),
            Item::Mod(inner) => {
                let id = self.add(module, Kind::Module, &inner.ident, range, TokenStream::new());
                self.declare(module, &inner.ident, id);
                return inner
                    .content
                    .iter()
                    .flat_map(|(_, items)| items)
                    .for_each(|item| self.item(id, item));
            }
            Item::Trait(item) => return self.add_trait(module, item, range),
            Item::Impl(item) => return self.add_impl(module, item, range),
            Item::Macro(item) => return self.add_macro(module, item, range),
            Item::Use(item) => {
                let id = self.add(module, Kind::Use, "", range, item.vis.to_token_stream());
                return self.add_use(id, item, true);
            }
            Item::ExternCrate(item) => {
                let (name, alias) = (
                    item.ident.to_string(),
                    item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias),
                );
                if attribute(&item.attrs, "macro_use").is_some() {
                    self.macro_sources[krate].extend(self.crates[krate].dependencies.get(&name));
                }
                let id =
                    self.add(module, Kind::ExternCrate { name }, alias, range, TokenStream::new());
                return self.declare(module, alias, id);
            }
            _ => {
                self.add(module, Kind::Other, "", range, item.to_token_stream());
                return;
            }
        };
        if let (Role::ProcMacro, Item::Fn(function)) = (self.crates[krate].role, item) {
            // Only its names matter, and a derive has its name in its attribute.
            let id = self.add(module, kind, name, range, TokenStream::new());
            let derived = attribute(&function.attrs, "proc_macro_derive")
                .map(|a| scan::identifiers(a.to_token_stream()));
            return self.declare(
                module,
                derived.and_then(|words| words.into_iter().nth(1)).unwrap_or(name.to_string()),
                id,
            );
        }
        let id = self.add(module, kind, name, range, item.to_token_stream());
        self.declare(module, name, id);
        InnerUses(self, id).visit_item(item);
    }

    fn add_trait(&mut self, module: Id, item: &syn::ItemTrait, range: Range<usize>) {
        let header = syn::ItemTrait { items: Vec::new(), ..item.clone() };
        let id = self.add(module, Kind::Trait, &item.ident, range, header.to_token_stream());
        self.declare(module, &item.ident, id);
        for member in &item.items {
            let name = match member {
                TraitItem::Fn(method) => Some(&method.sig.ident),
                TraitItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            let owner = self.add_member(id, name, member);
            InnerUses(self, owner).visit_trait_item(member);
        }
    }

    fn add_impl(&mut self, module: Id, item: &syn::ItemImpl, range: Range<usize>) {
        let header = syn::ItemImpl { items: Vec::new(), ..item.clone() };
        let implemented = item.trait_.as_ref().map(|(path, _)| path.to_token_stream());
        let name = match &*item.self_ty {
            syn::Type::Path(target) => {
                target.path.segments.last().map(|last| last.ident.to_string())
            }
            _ => None,
        };
        let kind = Kind::Impl { implemented, target: item.self_ty.to_token_stream() };
        let id = self.add(module, kind, name.unwrap_or_default(), range, header.to_token_stream());
        for member in &item.items {
            let name = match member {
                ImplItem::Fn(method) => Some(&method.sig.ident),
                ImplItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            let owner = self.add_member(id, name, member);
            InnerUses(self, owner).visit_impl_item(member);
        }
    }

    /// Gives the unit that holds the member: its own if it has a name to be called by.
    fn add_member(&mut self, parent: Id, name: Option<&syn::Ident>, member: &impl ToTokens) -> Id {
        match name {
            Some(name) => self.add(
                parent,
                Kind::Member,
                name,
                member.span().byte_range(),
                member.to_token_stream(),
            ),
            None => {
                member.to_tokens(&mut self.units[parent].tokens);
                parent
            }
        }
    }

    fn add_macro(&mut self, module: Id, item: &syn::ItemMacro, range: Range<usize>) {
        let (krate, arguments) = (self.units[module].krate, &item.mac.tokens);
        if let Some(name) = &item.ident {
            let export = attribute(&item.attrs, "macro_export")
                .filter(|_| self.crates[krate].role != Role::Solution);
            let export_attribute = export.map_or(0..0, |export| export.span().byte_range());
            let id = self.add(
                module,
                Kind::Macro { exported: export.is_some(), export_attribute },
                name,
                range,
                arguments.clone(),
            );
            if export.is_some() {
                self.units[id].parent = self.roots[krate];
                self.declare(self.roots[krate], name, id);
            }
            return self.macros.entry((krate, name.to_string())).or_default().push(id);
        }
        let called =
            item.mac.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let mut products = Products::default();
        products.add(arguments.clone());
        let definitions = self.macros.get(&(krate, called));
        definitions
            .iter()
            .copied()
            .flatten()
            .for_each(|&id| products.add(self.units[id].tokens.clone()));
        if products.names_from_arguments {
            products.names.extend(scan::identifiers(arguments.clone()));
        }
        let understood = !products.impls.is_empty() || !products.names.is_empty();
        let kind = match understood {
            true => Kind::Expansion {
                impls: products.impls,
                defines_types: products.names_from_arguments,
            },
            false => Kind::Other,
        };
        let call = &item.mac;
        let id = self.add(module, kind, "", range, quote!(#call));
        products.names.into_iter().for_each(|name| self.declare(module, name, id));
    }

    fn add_use(&mut self, parent: Id, item: &syn::ItemUse, removable: bool) {
        let head = item.leading_colon.map_or(0..0, |colons| colons.span().byte_range());
        let path = Path {
            segments: Vec::new(),
            head,
            absolute: item.leading_colon.is_some(),
            arguments: None,
        };
        self.add_use_tree(parent, &item.tree, path, removable);
    }

    fn add_use_tree(&mut self, parent: Id, tree: &UseTree, mut path: Path, removable: bool) {
        let mut extend = |segment: &syn::Ident| {
            if path.segments.is_empty() {
                let own = segment.span().byte_range();
                path.head = if path.absolute { path.head.start..own.end } else { own };
            }
            path.segments.push(segment.to_string());
        };
        let alias = match tree {
            UseTree::Path(step) => {
                extend(&step.ident);
                return self.add_use_tree(parent, &step.tree, path, removable);
            }
            UseTree::Group(group) => {
                for pair in group.items.pairs() {
                    let range = if removable { pair.span().byte_range() } else { 0..0 };
                    let branch = self.add(parent, Kind::Use, "", range, TokenStream::new());
                    self.add_use_tree(branch, pair.value(), path.clone(), removable);
                }
                return;
            }
            UseTree::Glob(_) => {
                path.segments.push("self".into());
                let id = self.add(parent, Kind::Glob(path), "", 0..0, TokenStream::new());
                return self.globs.entry(self.units[id].module).or_default().push(id);
            }
            UseTree::Name(leaf) => {
                extend(&leaf.ident);
                None
            }
            UseTree::Rename(leaf) => {
                extend(&leaf.ident);
                Some(leaf.rename.to_string()).filter(|alias| alias != "_")
            }
        };
        let own_name = path.segments.iter().rfind(|&segment| segment != "self").cloned();
        let name = alias.or(own_name).unwrap_or_default();
        let id = self.add(parent, Kind::Import(path), &name, 0..0, TokenStream::new());
        self.declare(self.units[id].module, name, id);
    }
}

fn attribute<'a>(attributes: &'a [syn::Attribute], name: &str) -> Option<&'a syn::Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

/// Files the `use`s in a unit's body as if they stood in its module.
struct InnerUses<'a, 'b>(&'a mut Index<'b>, Id);

impl<'ast> Visit<'ast> for InnerUses<'_, '_> {
    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        let InnerUses(index, owner) = self;
        let first = index.add(index.units[*owner].module, Kind::Use, "", 0..0, TokenStream::new());
        index.add_use(first, item, false);
        let added = first..index.units.len();
        index.units[*owner].imports.extend(added);
    }
}
