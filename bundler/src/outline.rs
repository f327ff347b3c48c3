//! What a macro call may define, judged from its tokens and the macro's, since it is not expanded.

use crate::scan::{self, ItemPath, Mention};
use crate::tokens::{self, is_block, is_punct, is_word, name_of, Brackets};
use crate::unit::HiddenItems;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;

const DEFINERS: [&str; 9] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

/// A macro call, with the macros that it leads to.
#[derive(Default)]
pub struct Expansion {
    /// The outline of each, with the crate that wrote it.
    pub parts: Vec<(usize, Outline)>,
    /// Whether the body of one is out of sight, as that of `thread_local!` is.
    pub calls_unknown_macro: bool,
}

/// The items in some tokens. The bodies of functions, traits and impls are passed over.
#[derive(Default)]
pub struct Outline {
    pub names: Names,
    pub macros: Names,
    /// The macros that it calls.
    pub calls: Vec<ItemPath>,
    pub has_import: bool,
    pub has_public_import: bool,
    /// For each `impl`, the paths that name its trait and its type.
    impls: Vec<Vec<ItemPath>>,
    /// The tokens that it hands to macros, or imports.
    handed: TokenStream,
    /// The bodies of its traits.
    traits: TokenStream,
}

#[derive(Default)]
pub struct Names {
    written: Vec<String>,
    /// Whether some name is a variable, and so may be any word that a macro is handed.
    has_variable: bool,
}

impl Names {
    fn add(&mut self, name: Option<&TokenTree>) {
        match name {
            Some(TokenTree::Ident(name)) => self.written.push(name_of(name)),
            _ => self.has_variable = true,
        }
    }
}

impl Expansion {
    pub fn any(&self, test: impl Fn(&Outline) -> bool) -> bool {
        self.parts.iter().any(|(_, outline)| test(outline))
    }

    /// Every name of one sort that it may define.
    pub fn names(&self, sort: fn(&Outline) -> &Names) -> BTreeSet<String> {
        let written = self.parts.iter().flat_map(|(_, outline)| sort(outline).written.clone());
        match self.any(|outline| sort(outline).has_variable) {
            true => written.chain(self.words(|outline| &outline.handed)).collect(),
            false => written.collect(),
        }
    }

    fn words(&self, sort: fn(&Outline) -> &TokenStream) -> Vec<String> {
        self.parts.iter().flat_map(|(_, outline)| tokens::words(sort(outline).clone())).collect()
    }

    pub fn items(self) -> HiddenItems {
        let mut items = HiddenItems::default();
        if self.any(|outline| !outline.traits.is_empty()) {
            items.members = [self.words(|it| &it.traits), self.words(|it| &it.handed)].concat();
        }
        if self.calls_unknown_macro {
            // It may implement anything for what it is handed.
            items.impls.push((self.parts[0].0, Vec::new()));
        }
        for (author, outline) in self.parts {
            items.impls.extend(outline.impls.into_iter().map(|header| (author, header)));
            let handed = scan::handed_paths(outline.handed).into_iter();
            items.handed.extend(handed.map(|path| (author, path)));
        }
        items
    }
}

impl Outline {
    pub fn of(stream: TokenStream) -> Outline {
        let mut outline = Outline::default();
        outline.add(stream);
        outline
    }

    fn add(&mut self, stream: TokenStream) {
        let tokens = tokens::list(stream);
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            at += 1;
            match &rest[0] {
                TokenTree::Group(group) => match Brackets::of(group, before) {
                    Brackets::Attribute | Brackets::InnerAttribute => {}
                    Brackets::Rules => {
                        let is_variable = is_punct(before.iter().nth_back(1), '$');
                        self.macros.add(before.last().filter(|_| !is_variable));
                    }
                    Brackets::Arguments => {
                        self.calls.push(called_macro(&tokens[..at]));
                        self.handed.extend(group.stream());
                        self.add(group.stream());
                    }
                    Brackets::Module | Brackets::Plain => self.add(group.stream()),
                },
                TokenTree::Ident(_) if "'$".chars().any(|mark| is_punct(before.last(), mark)) => {}
                TokenTree::Ident(word) => at += self.item(&word.to_string(), before, &rest[1..]),
                _ => {}
            }
        }
    }

    /// Notes the item that `keyword` begins, if any, and gives the number of tokens to pass over.
    fn item(&mut self, keyword: &str, before: &[TokenTree], after: &[TokenTree]) -> usize {
        let until = |is_end: fn(&TokenTree) -> bool| {
            after.iter().position(|token| is_end(token) || is_punct(Some(token), ';'))
        };
        let is_pointer = keyword == "fn" && matches!(after.first(), Some(TokenTree::Group(_)));
        if DEFINERS.contains(&keyword) && !is_pointer {
            let is_modifier = |token| is_word(token, "mut") || is_word(token, "ref");
            self.names.add(after.iter().find(|&token| !is_modifier(Some(token))));
        }
        match keyword {
            "impl" => {
                let end = until(is_block).unwrap_or(after.len());
                self.impls.push(trait_and_type(&after[..end]));
                end + 1
            }
            "fn" | "trait" if !is_pointer => {
                let end = until(is_block).map_or(0, |end| end + 1);
                if keyword == "trait" {
                    self.traits.extend(after[..end].iter().cloned());
                }
                end
            }
            "use" => {
                let end = until(|_| false).unwrap_or(after.len());
                let is_private =
                    before.last().is_none_or(|last| is_block(last) || is_punct(Some(last), ';'));
                self.has_import = true;
                self.has_public_import |= !is_private;
                self.handed.extend(after[..end].iter().cloned());
                end
            }
            _ => 0,
        }
    }
}

/// The macro of the call that `tokens` end with. That of `$name!(...)` names nothing.
fn called_macro(tokens: &[TokenTree]) -> ItemPath {
    let (_, before) = tokens.split_last().expect("a call ends with its arguments");
    let in_path = |token: &&TokenTree| match token {
        TokenTree::Punct(punct) => "$:".contains(punct.as_char()),
        token => matches!(token, TokenTree::Ident(_)),
    };
    let start = before.len() - 1 - before.iter().rev().skip(1).take_while(in_path).count();
    let call = before[start..].iter().cloned().chain(quote::quote!(()));
    match scan::mentions(call.collect()).pop() {
        Some(Mention::Call(path, _)) => path,
        _ => ItemPath::named("$", scan::Usage::Macro),
    }
}

/// The paths in what follows an `impl`, but for its parameters and their bounds.
pub fn trait_and_type(header: &[TokenTree]) -> Vec<ItemPath> {
    let (mut depth, mut start, mut parameters) = (0, 0, Vec::new());
    while start < header.len() && (depth > 0 || start == 0 && is_punct(header.first(), '<')) {
        let (previous, token) = (header[..start].last(), header.get(start));
        let begins_parameter =
            is_punct(previous, '<') || is_punct(previous, ',') || is_word(previous, "const");
        match token {
            Some(TokenTree::Ident(name)) if depth == 1 && begins_parameter => {
                parameters.push(name_of(name))
            }
            _ if is_punct(token, '<') => depth += 1,
            _ if is_punct(token, '>') && !is_punct(previous, '-') => depth -= 1,
            _ => {}
        }
        start += 1;
    }
    let named = header[start..].iter().take_while(|token| !is_word(Some(token), "where"));
    let mut paths = scan::paths(named.cloned().collect());
    paths.retain(|path| !parameters.contains(&path.segments[0]));
    paths
}
