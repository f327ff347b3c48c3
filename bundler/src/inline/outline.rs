//! Collects the facts about a crate that are needed before its paths can be rewritten.

use crate::text::imports::{starts_import, Branch, End};
use crate::text::items::{self, Item};
use crate::text::tokens::{self, is_word, name_of, range_of, Brackets};
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

#[derive(Default)]
pub struct Outline {
    pub exported_macros: Vec<ExportedMacro>,
    /// The macros that are defined in the crate and not exported.
    pub private_macros: HashSet<String>,
    /// The crates that `#[macro_use] extern crate` names.
    pub macro_sources: Vec<String>,
    /// For each name that an `extern crate` at the root defines, the crate's original name.
    pub extern_crates: HashMap<String, String>,
    /// The public imports at the root.
    pub re_exports: Vec<Branch>,
    /// Every identifier in the crate.
    pub words: BTreeSet<String>,
}

/// A `#[macro_export] macro_rules!`.
pub struct ExportedMacro {
    pub name: String,
    pub range: Range<usize>,
    /// The bytes of its `#[macro_export]`.
    pub attribute: Range<usize>,
    /// Code up to this byte can call the macro without a path or an import.
    pub scope_end: usize,
    /// The `#[cfg]`s on the modules around it.
    pub outer_conditions: String,
    pub own_conditions: String,
}

impl Outline {
    pub fn new(text: &str, tokens: &[TokenTree]) -> Outline {
        let words = tokens::words(tokens.iter().cloned().collect()).into_iter().collect();
        let mut outline = Outline { words, ..Outline::default() };
        outline.add_macros(text, tokens, text.len(), "");
        for item in items::split(tokens) {
            if let Some((original, alias)) = extern_crate(&item) {
                if item.has_attribute("macro_use") {
                    outline.macro_sources.push(original.clone());
                }
                outline.extern_crates.insert(alias, original);
            } else if starts_import(item.rest) && !item.is_private {
                outline.re_exports.extend(Branch::parse(&item.rest[1..]).leaves());
            }
        }
        outline
    }

    fn add_macros(&mut self, text: &str, module: &[TokenTree], scope_end: usize, outer: &str) {
        for item in items::split(module) {
            let conditions =
                || String::from_iter(item.attributes("cfg").map(|it| &text[range_of(it)]));
            let Some(name) = item.name() else { continue };
            match (item.keyword().as_str(), item.attributes("macro_export").next()) {
                ("mod", _) => {
                    let contents = item.contents();
                    let header = items::inner_attributes(&contents).iter().cloned().collect();
                    let is_macro_use = item.has_attribute("macro_use")
                        || tokens::words(header).iter().any(|word| word == "macro_use");
                    let end = if is_macro_use { scope_end } else { item.range().end };
                    self.add_macros(text, &contents, end, &format!("{outer}{}", conditions()));
                }
                ("macro_rules", Some(attribute)) => self.exported_macros.push(ExportedMacro {
                    name: item.identifier().map_or(name, ToString::to_string),
                    range: item.range(),
                    attribute: range_of(attribute),
                    scope_end,
                    outer_conditions: outer.into(),
                    own_conditions: conditions(),
                }),
                ("macro_rules", None) => drop(self.private_macros.insert(name)),
                _ => {}
            }
        }
    }
}

/// For an `extern crate`, the name of the crate and the name that it defines.
pub fn extern_crate(item: &Item) -> Option<(String, String)> {
    let is_extern_crate = item.keyword() == "extern" && is_word(item.rest.get(1), "crate");
    let branch =
        Branch::parse(item.rest.get(2..).filter(|rest| is_extern_crate && rest.len() > 1)?);
    let End::Name(alias) = branch.end else { return None };
    Some((branch.path.into_iter().next()?, alias))
}

/// The names that a module defines or imports, also inside its functions.
#[derive(Clone, Default)]
pub struct Scope {
    /// Modules, types and imports. Each hides a crate of the same name.
    pub types: HashSet<String>,
    pub imports: HashSet<String>,
    /// The crates that it imports under their own names, as in `use name;`.
    pub imported_crates: HashSet<String>,
}

impl Scope {
    pub fn new(module: &[TokenTree], parent: &Scope) -> Scope {
        let mut scope = Scope::default();
        scope.add(module, parent);
        scope
    }

    fn add(&mut self, tokens: &[TokenTree], parent: &Scope) {
        for (at, token) in tokens.iter().enumerate() {
            let follows = |keyword: &&str| is_word(tokens[..at].last(), keyword);
            match token {
                TokenTree::Group(group)
                    if Brackets::of(group, &tokens[..at]) == Brackets::Plain =>
                {
                    self.add(&tokens::list(group.stream()), parent)
                }
                TokenTree::Ident(name) if ["mod", "struct", "enum", "type"].iter().any(follows) => {
                    self.types.insert(name_of(name));
                }
                _ if starts_import(&tokens[at..]) => {
                    let Some(item) = Item::first(&tokens[at..]) else { continue };
                    Branch::parse(&item.rest[1..])
                        .leaves()
                        .into_iter()
                        .for_each(|leaf| self.add_import(leaf, parent));
                }
                _ => {}
            }
        }
    }

    fn add_import(&mut self, leaf: Branch, parent: &Scope) {
        match leaf.end {
            End::Name(name) => {
                // `use memoise::memoise` does not hide the crate `memoise`.
                if leaf.path.first() != Some(&name) {
                    self.types.insert(name.clone());
                } else if leaf.path.len() == 1 {
                    self.imported_crates.insert(name.clone());
                }
                self.imports.insert(name);
            }
            _ if leaf.path == ["super"] => self.types.extend(parent.types.iter().cloned()),
            _ => {}
        }
    }
}
