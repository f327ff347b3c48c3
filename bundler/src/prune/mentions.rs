//! Lists the names that code mentions. It reads tokens, so it works inside macros too.

use crate::text::imports::starts_import;
use crate::text::tokens::{self, ends_with, is_punct, is_word, name_of, starts_with};
use crate::text::tokens::{Brackets, COLONS};
use proc_macro2::{Ident, TokenTree};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// What a name can refer to, judging by the tokens around it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Module,
    /// A type, a trait, a function, a constant or a static.
    Item,
    /// A method or an associated constant.
    Member,
    /// The `name` in `fn name`. It may implement a member of a trait.
    Definition,
    Macro,
}

impl Namespace {
    /// What an import, or an argument of a macro, can refer to.
    pub const ANY: [Namespace; 4] = [Self::Module, Self::Item, Self::Member, Self::Macro];
}

pub struct Mention {
    pub name: String,
    pub namespace: Namespace,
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
}

impl Mentions {
    /// Reads `tokens`, except those in the ranges of `skipped`.
    pub fn new(tokens: &[TokenTree], skipped: &[Range<usize>]) -> Mentions {
        let mut scanner =
            Scanner { found: Mentions::default(), skipped, variables: HashSet::new() };
        scanner.tokens(tokens, Place::default());
        scanner.found
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// In an import, an attribute, or the arguments of a macro.
    is_any_namespace: bool,
    is_conditional: bool,
}

struct Scanner<'a> {
    found: Mentions,
    skipped: &'a [Range<usize>],
    /// The parameters and local variables so far. They must not keep functions of the same name.
    variables: HashSet<String>,
}

impl Scanner<'_> {
    fn tokens(&mut self, tokens: &[TokenTree], outer: Place) {
        let mut place = outer;
        for (at, token) in tokens.iter().enumerate() {
            let position = token.span().byte_range().start;
            if self.skipped.iter().any(|range| range.contains(&position)) {
                continue;
            }
            match token {
                TokenTree::Group(group) => {
                    let (inside, mut inner) = (tokens::list(group.stream()), place);
                    match Brackets::of(group, &tokens[..at]) {
                        Brackets::Attribute | Brackets::InnerAttribute => {
                            let cfgs = tested_cfgs(&inside);
                            place.is_conditional |= !cfgs.is_empty();
                            self.found.cfgs.extend(cfgs);
                            inner.is_any_namespace = true;
                        }
                        Brackets::Arguments => inner.is_any_namespace = true,
                        _ => {}
                    }
                    self.tokens(&inside, inner);
                }
                TokenTree::Ident(_) if starts_import(&tokens[at..]) => {
                    place.is_any_namespace = true
                }
                TokenTree::Ident(word) => {
                    for &namespace in self.namespaces(word, &tokens[..at], &tokens[at + 1..], place)
                    {
                        self.add(name_of(word), namespace, position, place);
                    }
                }
                TokenTree::Literal(literal) => {
                    for name in format_arguments(&literal.to_string()) {
                        if !self.variables.contains(name) {
                            self.add(name.into(), Namespace::Item, position, place);
                        }
                    }
                }
                TokenTree::Punct(punct) if punct.as_char() == ';' => place = outer,
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn add(&mut self, name: String, namespace: Namespace, position: usize, place: Place) {
        self.found.list.push(Mention {
            name,
            namespace,
            position,
            is_conditional: place.is_conditional,
        });
    }

    fn namespaces(
        &mut self,
        word: &Ident,
        before: &[TokenTree],
        after: &[TokenTree],
        place: Place,
    ) -> &'static [Namespace] {
        use Namespace::{Definition, Item, Macro, Member, Module};
        let (previous, next) = (before.last(), after.first());
        let continues = starts_with(after, COLONS);
        let has_colon = is_punct(next, ':') && !continues;
        let is_called = matches!(next, Some(TokenTree::Group(group)) if group.delimiter() == proc_macro2::Delimiter::Parenthesis)
            || continues;
        if is_punct(previous, '$') || is_punct(previous, '\'') {
            &[]
        } else if is_word(previous, "fn") || is_word(previous, "const") && has_colon {
            &[Definition]
        } else if is_punct(previous, '.') && !ends_with(before, ['.', '.']) {
            if is_called || is_punct(next, '$') {
                &[Member]
            } else {
                &[]
            }
        } else if is_punct(next, '!') && !starts_with(after, ['!', '=']) {
            &[Macro]
        } else if continues && !is_punct(after.get(2), '<') {
            &[Module, Item]
        } else if ends_with(before, COLONS) {
            if place.is_any_namespace {
                &Namespace::ANY
            } else {
                &[Item, Member]
            }
        } else if !is_called && self.is_variable(word, has_colon || declares_variable(before)) {
            &[]
        } else if place.is_any_namespace {
            &Namespace::ANY
        } else {
            &[Item]
        }
    }

    fn is_variable(&mut self, word: &Ident, is_declaration: bool) -> bool {
        let name = name_of(word);
        if is_declaration && name.starts_with(char::is_lowercase) {
            self.variables.insert(name.clone());
        }
        self.variables.contains(&name)
    }
}

fn declares_variable(before: &[TokenTree]) -> bool {
    let mut earlier = before.iter().rev().skip_while(|token| is_word(Some(token), "mut"));
    is_word(earlier.next(), "let")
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
