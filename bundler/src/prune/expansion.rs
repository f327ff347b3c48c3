//! Estimates what a macro call defines. It reads the call and the macro, and expands nothing.

use super::header::Header;
use crate::text::items::is_body;
use crate::text::tokens::{self, is_punct, is_word, name_of, Brackets};
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap};

const DEFINING_KEYWORDS: [&str; 10] =
    ["const", "enum", "fn", "macro_rules", "mod", "static", "struct", "trait", "type", "union"];

const PRIMITIVE_TYPES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// The items that some tokens may define. Items inside functions do not count.
#[derive(Clone, Default)]
pub struct Expansion {
    pub names: BTreeSet<String>,
    /// The methods that its traits declare.
    pub trait_methods: BTreeSet<String>,
    pub impls: Vec<Header>,
    /// The methods that its impls define.
    pub impl_methods: BTreeSet<String>,
    /// The identifiers in the arguments of macro calls.
    pub arguments: BTreeSet<String>,
    /// The macros that it calls.
    pub calls: BTreeSet<String>,
    /// Whether it can define names that are not listed, as `use` and `include!` do.
    pub is_open: bool,
    /// Whether it has an import that ends in `*`, or that a macro variable is part of.
    pub imports_unknown_names: bool,
    /// Whether a macro variable stands for a name. Then any argument may be that name.
    has_variable_name: bool,
    /// The arguments that follow `struct` or `enum`. If there are any, they are those names.
    declared_arguments: BTreeSet<String>,
    defines_type: bool,
}

impl Expansion {
    /// Adds what the macros that it calls define. `macros` has the expansion of each macro's rules.
    pub fn follow_calls(&mut self, macros: &HashMap<String, Expansion>) {
        let mut pending = Vec::from_iter(self.calls.clone());
        let mut calls_unknown_macro = false;
        while let Some(name) = pending.pop() {
            let Some(called) = macros.get(&name).cloned() else {
                calls_unknown_macro = true;
                continue;
            };
            pending.extend(called.calls.into_iter().filter(|name| self.calls.insert(name.clone())));
            self.names.extend(called.names);
            self.trait_methods.extend(called.trait_methods);
            self.impls.extend(called.impls);
            self.impl_methods.extend(called.impl_methods);
            self.arguments.extend(called.arguments);
            self.is_open |= called.is_open;
            self.imports_unknown_names |= called.imports_unknown_names;
            self.defines_type |= called.defines_type;
            self.has_variable_name |= called.has_variable_name;
        }

        if self.has_variable_name && self.declared_arguments.is_empty() {
            let is_new = |word: &&String| !PRIMITIVE_TYPES.split(' ').any(|it| it == *word);
            self.names.extend(self.arguments.iter().filter(is_new).cloned());
        }
        self.names.append(&mut self.declared_arguments);
        self.is_open |= calls_unknown_macro && self.names.is_empty() && self.impls.is_empty();
        for header in self.impls.iter_mut().filter(|it| it.has_variable) {
            header.words.extend(self.arguments.iter().cloned());
        }
        if self.trait_methods.remove("$") {
            self.trait_methods.extend(self.arguments.iter().cloned());
        }
    }

    /// Its impls, except those that are probably for a type that it defines itself.
    pub fn impls_for_other_types(&self) -> impl Iterator<Item = &Header> {
        let is_own = |header: &Header| {
            header.type_path.as_ref().is_none_or(|path| self.names.contains(&path[0]))
        };
        self.impls
            .iter()
            .filter(move |header| header.is_drop() || !(self.defines_type && is_own(header)))
    }

    pub fn add(&mut self, tokens: &[TokenTree]) {
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            at += 1;
            match &rest[0] {
                TokenTree::Group(group) => match Brackets::of(group, before) {
                    Brackets::Attribute | Brackets::InnerAttribute | Brackets::Rules => {}
                    Brackets::Arguments => {
                        self.calls.insert(before[before.len() - 2].to_string());
                        let words = tokens::words(group.stream());
                        let declarations = words
                            .windows(2)
                            .filter(|pair| pair[0] == "struct" || pair[0] == "enum");
                        self.declared_arguments.extend(declarations.map(|pair| pair[1].clone()));
                        self.arguments.extend(words);
                        self.add(&tokens::list(group.stream()));
                    }
                    Brackets::Module | Brackets::Plain => self.add(&tokens::list(group.stream())),
                },
                TokenTree::Ident(_) if "'$".chars().any(|mark| is_punct(before.last(), mark)) => {}
                // As in `<const N: usize>` and `*const T`.
                TokenTree::Ident(word)
                    if word == "const"
                        && "<,*".chars().any(|mark| is_punct(before.last(), mark)) => {}
                TokenTree::Ident(word) => at += self.item(&word.to_string(), &rest[1..]),
                _ => {}
            }
        }
    }

    /// Records the item that `keyword` starts, if any. Returns the number of tokens to skip.
    fn item(&mut self, keyword: &str, after: &[TokenTree]) -> usize {
        // As in the type `fn(u8)` and the expression `const { 1 }`.
        if DEFINING_KEYWORDS.contains(&keyword)
            && matches!(after.first(), Some(TokenTree::Group(_)))
        {
            return 0;
        } else if DEFINING_KEYWORDS.contains(&keyword) {
            let is_skipped = |token: &&TokenTree| {
                is_punct(Some(token), '!')
                    || ["mut", "ref"].iter().any(|it| is_word(Some(token), it))
            };
            match after.iter().find(|token| !is_skipped(token)) {
                Some(TokenTree::Ident(name)) if name == "_" || name == "fn" => {}
                Some(TokenTree::Ident(name)) => drop(self.names.insert(name_of(name))),
                _ => self.has_variable_name = true,
            }
        }
        self.defines_type |= keyword == "struct" || keyword == "enum";
        let mut import =
            after.iter().take_while(|token| keyword == "use" && !is_punct(Some(token), ';'));
        self.imports_unknown_names |=
            import.any(|token| "*$".chars().any(|mark| is_punct(Some(token), mark)));
        self.is_open |= keyword == "use" || keyword == "extern";
        if !["impl", "trait", "fn"].contains(&keyword) {
            return 0;
        }
        let is_end = |&at: &usize| is_punct(after.get(at), ';') || is_body(&after[at..]);
        let Some(end) = (0..after.len()).find(is_end) else { return 0 };
        match keyword {
            "impl" => {
                self.impls.push(Header::new(&after[..end]));
                self.impl_methods.extend(method_names(&after[end]));
            }
            "trait" => self.trait_methods.extend(method_names(&after[end])),
            _ => {}
        }
        end + 1
    }
}

/// The word after each `fn` in a body, at any depth. It is `$` for a macro variable.
fn method_names(body: &TokenTree) -> Vec<String> {
    let levels = tokens::levels(body.clone().into());
    let definitions =
        levels.iter().flat_map(|level| level.windows(2)).filter(|pair| is_word(pair.first(), "fn"));
    definitions.map(|pair| pair[1].to_string()).collect()
}
