//! Lists the names that code mentions. It reads tokens, so it works inside macros too.

use crate::text::imports::{starts_import, Branch, End};
use crate::text::items::Item;
use crate::text::tokens::{self, ends_with, is_punct, is_word, starts_with};
use crate::text::tokens::{Brackets, COLONS};
use proc_macro2::{Delimiter, Group, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

/// What a path can refer to, judging by the tokens around it.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// A type, a trait, a function, a constant or a static.
    Value,
    /// A module or a type: more segments follow.
    Prefix,
    Macro,
    /// Anything: it is imported, or it is an argument of a macro.
    Any,
    /// A method or an associated constant.
    Member,
    /// The `name` in `fn name`. It may implement a member of a trait.
    Definition,
}

pub struct Mention {
    pub path: Vec<String>,
    pub usage: Usage,
    /// Its first byte.
    pub position: usize,
    /// Whether it is under a `#[cfg]`, so that rustc may not see it on this machine.
    pub is_conditional: bool,
}

#[derive(Default)]
pub struct Mentions {
    pub list: Vec<Mention>,
    /// The names that its `#[cfg]`s test.
    pub cfgs: BTreeSet<String>,
    /// Whether it has a module or a glob inside, so that its paths can start somewhere else.
    pub has_own_scope: bool,
}

impl Mentions {
    /// Reads `tokens`, except those in the ranges of `skipped`.
    pub fn new(tokens: &[TokenTree], skipped: &[Range<usize>]) -> Mentions {
        let mut scanner = Scanner { found: Mentions::default(), skipped };
        scanner.tokens(tokens, Place::default());
        scanner.found
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// In an attribute, or in the arguments of a macro.
    is_argument: bool,
    is_conditional: bool,
}

struct Scanner<'a> {
    found: Mentions,
    skipped: &'a [Range<usize>],
}

impl Scanner<'_> {
    fn tokens(&mut self, tokens: &[TokenTree], outer: Place) {
        let (mut place, mut at) = (outer, 0);
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            let position = rest[0].span().byte_range().start;
            let mut length = 1;
            match &rest[0] {
                _ if self.skipped.iter().any(|range| range.contains(&position)) => {}
                TokenTree::Group(group) => self.group(group, before, &mut place),
                TokenTree::Ident(_) if starts_import(rest) => {
                    length = self.import(rest, position, place)
                }
                TokenTree::Ident(_) => length = self.path(before, rest, position, place),
                TokenTree::Literal(literal) => {
                    for name in format_arguments(&literal.to_string()) {
                        self.add(vec![name.into()], Usage::Value, position, place);
                    }
                }
                TokenTree::Punct(punct) if punct.as_char() == ';' => place = outer,
                TokenTree::Punct(_) => {}
            }
            at += length;
        }
    }

    /// After a `#[cfg]`, `place` is conditional up to the next `;`.
    fn group(&mut self, group: &Group, before: &[TokenTree], place: &mut Place) {
        let (inside, mut inner) = (tokens::list(group.stream()), *place);
        match Brackets::of(group, before) {
            Brackets::Attribute | Brackets::InnerAttribute => {
                let cfgs = tested_cfgs(&inside);
                place.is_conditional |= !cfgs.is_empty();
                self.found.cfgs.extend(cfgs);
                inner.is_argument = true;
            }
            Brackets::Arguments => inner.is_argument = true,
            Brackets::Module => self.found.has_own_scope = true,
            Brackets::Rules | Brackets::Plain => {}
        }
        self.tokens(&inside, inner);
    }

    fn add(&mut self, path: Vec<String>, usage: Usage, position: usize, place: Place) {
        self.found.list.push(Mention {
            path,
            usage,
            position,
            is_conditional: place.is_conditional,
        });
    }

    /// Reads a `use` that is not a unit of its own. Returns its number of tokens without the `;`.
    fn import(&mut self, tokens: &[TokenTree], position: usize, place: Place) -> usize {
        let Some(item) = Item::first(tokens) else { return 1 };
        for leaf in
            Branch::parse(&item.rest[1..]).leaves().into_iter().filter(|it| !it.path.is_empty())
        {
            self.found.has_own_scope |= matches!(leaf.end, End::Glob);
            self.add(leaf.path, Usage::Any, position, place);
        }
        item.tokens.len() - 1
    }

    /// Reads the path at the start of `rest`. Returns its number of tokens.
    fn path(
        &mut self,
        before: &[TokenTree],
        rest: &[TokenTree],
        position: usize,
        place: Place,
    ) -> usize {
        let (path, length) = tokens::path_at(rest);
        let (previous, after) = (before.last(), &rest[length..]);
        let continues = starts_with(after, COLONS);
        let has_colon = is_punct(after.first(), ':') && !continues;
        let is_list = |group: &Group| group.delimiter() == Delimiter::Parenthesis;
        let is_called =
            continues || matches!(after.first(), Some(TokenTree::Group(it)) if is_list(it));
        let usage = if is_punct(previous, '$') && path[0] != "crate" || is_punct(previous, '\'') {
            return 1;
        } else if is_word(previous, "fn") || is_word(previous, "const") && has_colon {
            Usage::Definition
        } else if is_punct(previous, '.') && !ends_with(before, ['.', '.']) {
            if !is_called && !is_punct(after.first(), '$') {
                return length;
            }
            Usage::Member
        } else if is_punct(after.first(), '!') && !starts_with(after, ['!', '=']) {
            // These two call a method without naming it.
            if ["write", "writeln"].contains(&path[path.len() - 1].as_str()) {
                self.add(vec!["write_fmt".into()], Usage::Member, position, place);
            }
            Usage::Macro
        } else if continues && !is_punct(after.get(2), '<') {
            Usage::Prefix
        } else if ends_with(before, COLONS) && length == 1 {
            Usage::Member
        } else if place.is_argument {
            Usage::Any
        } else {
            Usage::Value
        };
        self.add(path, usage, position, place);
        length
    }
}

/// The names that a `cfg` or `cfg_attr` attribute still tests after inlining.
fn tested_cfgs(attribute: &[TokenTree]) -> Vec<String> {
    let [TokenTree::Ident(name), TokenTree::Group(arguments)] = attribute else {
        return Vec::new();
    };
    if name != "cfg" && name != "cfg_attr" {
        return Vec::new();
    }
    let predicate = arguments.stream().into_iter().take_while(|token| !is_punct(Some(token), ','));
    let words = tokens::levels(predicate.collect())
        .into_iter()
        .flatten()
        .filter(|token| matches!(token, TokenTree::Ident(_)));
    words
        .map(|word| word.to_string())
        .filter(|word| !["all", "any", "not"].contains(&word.as_str()))
        .collect()
}

/// The constants that a format string may name, as in `"{LIMIT:WIDTH$}"`.
fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    let placeholders = literal.split('{').skip(1).filter_map(|part| part.split('}').next());
    let words =
        placeholders.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|it| !it.is_empty())
}
