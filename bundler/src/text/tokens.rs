//! Helpers for plain tokens. A macro has no syntax tree, so most of the bundler reads tokens.

use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::ext::IdentExt;

pub const COLONS: [char; 2] = [':', ':'];

/// The keywords that can come before an expression or a path.
const KEYWORDS: [&str; 17] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut", "pub",
    "return", "use", "where", "while",
];

/// What a pair of brackets holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    /// `#[...]`
    Attribute,
    /// `#![...]`
    InnerAttribute,
    /// `name!(...)`
    Arguments,
    /// `macro_rules! name {...}`
    Rules,
    /// `mod name {...}`
    Module,
    Plain,
}

impl Brackets {
    pub fn of(group: &Group, before: &[TokenTree]) -> Brackets {
        let back = |steps: usize| before.iter().nth_back(steps);
        let is_square = group.delimiter() == Delimiter::Bracket;
        let name_length = if is_punct(back(1), '$') { 2 } else { 1 };
        match back(1) {
            _ if is_square && is_punct(back(0), '#') => Brackets::Attribute,
            mark if is_punct(mark, '#') && is_punct(back(0), '!') => Brackets::InnerAttribute,
            Some(TokenTree::Ident(name)) if is_punct(back(0), '!') && !is_keyword(name) => {
                Brackets::Arguments
            }
            _ if is_word(back(name_length + 1), "macro_rules") => Brackets::Rules,
            _ if is_word(back(name_length), "mod") => Brackets::Module,
            _ => Brackets::Plain,
        }
    }
}

pub fn is_keyword(word: &Ident) -> bool {
    KEYWORDS.iter().any(|keyword| word == keyword)
}

pub fn is_punct(token: Option<&TokenTree>, character: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == character)
}

pub fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(name)) if name == word)
}

pub fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Whether `tokens` begin with an operator of two characters, such as `::`.
pub fn starts_with(tokens: &[TokenTree], [first, second]: [char; 2]) -> bool {
    matches!(tokens, [TokenTree::Punct(punct), next, ..]
        if punct.as_char() == first && punct.spacing() == Spacing::Joint && is_punct(Some(next), second))
}

pub fn ends_with(tokens: &[TokenTree], operator: [char; 2]) -> bool {
    starts_with(&tokens[tokens.len().saturating_sub(2)..], operator)
}

pub fn name_of(word: &Ident) -> String {
    word.unraw().to_string()
}

/// The segments of the path that `tokens` start with, and its number of tokens.
pub fn path_at(tokens: &[TokenTree]) -> (Vec<String>, usize) {
    let mut segments = Vec::new();
    while let Some(TokenTree::Ident(word)) = tokens.get(3 * segments.len()) {
        segments.push(name_of(word));
        if is_keyword(word) || !starts_with(&tokens[3 * segments.len() - 2..], COLONS) {
            break;
        }
    }
    let length = (3 * segments.len()).saturating_sub(2);
    (segments, length)
}

pub fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// The bytes that `tokens` cover. There must be at least one token.
pub fn range_of(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

/// The tokens at the top, and those inside each pair of brackets at any depth.
pub fn levels(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut found = vec![list(stream)];
    let mut next = 0;
    while let Some(level) = found.get(next) {
        let inside = |token: &TokenTree| match token {
            TokenTree::Group(group) => Some(list(group.stream())),
            _ => None,
        };
        found.extend(Vec::from_iter(level.iter().filter_map(inside)));
        next += 1;
    }
    found
}

/// Every identifier at any depth, except a macro's `$variables`.
pub fn words(stream: TokenStream) -> Vec<String> {
    let mut found = Vec::new();
    for level in levels(stream) {
        for (at, token) in level.iter().enumerate() {
            match token {
                TokenTree::Ident(word) if !is_punct(level[..at].last(), '$') => {
                    found.push(name_of(word))
                }
                _ => {}
            }
        }
    }
    found
}

/// What the rules of a macro expand to, without their patterns.
pub fn expansions(rules: TokenStream) -> TokenStream {
    let rules = list(rules);
    let follows_arrow = |&at: &usize| ends_with(&rules[..at], ['=', '>']);
    (0..rules.len()).filter(follows_arrow).map(|at| rules[at].clone()).collect()
}
