//! Splits tokens into items. It needs no syntax tree, so it also works inside a macro.

use super::tokens::{self, is_block, is_punct, is_word, name_of, range_of};
use proc_macro2::{Delimiter, Group, Ident, TokenTree};
use std::ops::Range;

/// An item of a module, or a member of a trait or an impl.
pub struct Item<'a> {
    /// All of its tokens.
    pub tokens: &'a [TokenTree],
    attributes: &'a [TokenTree],
    pub is_private: bool,
    /// Its `pub`, if that has no restriction such as `(crate)`.
    pub public: Option<&'a TokenTree>,
    /// The tokens from the keyword on, such as `fn` or `impl`. For a macro call, from its path on.
    pub rest: &'a [TokenTree],
}

/// The items in the body of a module, a trait or an impl.
pub fn split(tokens: &[TokenTree]) -> Vec<Item<'_>> {
    let (mut items, mut rest) = (Vec::new(), &tokens[inner_attributes(tokens).len()..]);
    while let Some(item) = Item::first(rest) {
        rest = &rest[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// The `#![...]` attributes at the start of `tokens`.
pub fn inner_attributes(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_attribute =
        |run: &&[TokenTree; 3]| is_punct(run.first(), '#') && is_punct(run.get(1), '!');
    &tokens[..3 * tokens.as_chunks().0.iter().take_while(is_attribute).count()]
}

impl<'a> Item<'a> {
    /// The item at the start of `tokens`.
    pub fn first(tokens: &'a [TokenTree]) -> Option<Item<'a>> {
        let count =
            tokens.as_chunks::<2>().0.iter().take_while(|pair| is_punct(pair.first(), '#')).count();
        let (attributes, after) = tokens.split_at(2 * count);
        let visibility = match after.get(1) {
            _ if !is_word(after.first(), "pub") => 0,
            Some(TokenTree::Group(_)) => 2,
            _ => 1,
        };
        let start = (visibility..after.len()).find(|&at| !is_qualifier(&after[at..]))?;
        let rest = &after[start..];
        let has_body =
            !["use", "const", "static", "type"].iter().any(|it| is_word(rest.first(), it));
        let is_end = |&at: &usize| is_punct(rest.get(at), ';') || has_body && is_body(&rest[at..]);
        let length = (0..rest.len()).find(is_end).map_or(rest.len(), |end| end + 1);
        let tokens = &tokens[..attributes.len() + start + length];
        Some(Item {
            tokens,
            attributes,
            is_private: visibility == 0,
            public: after.first().filter(|_| visibility == 1),
            rest: &rest[..length],
        })
    }

    pub fn range(&self) -> Range<usize> {
        range_of(self.tokens)
    }

    pub fn keyword(&self) -> String {
        match &self.rest[0] {
            TokenTree::Ident(word) => word.to_string(),
            _ => String::new(),
        }
    }

    pub fn is_macro_call(&self) -> bool {
        let is_in_path =
            |token: &&TokenTree| matches!(token, TokenTree::Ident(_)) || is_punct(Some(token), ':');
        let mut after_path = self.rest.iter().skip_while(is_in_path);
        self.keyword() != "impl"
            && is_punct(after_path.next(), '!')
            && matches!(after_path.next(), Some(TokenTree::Group(_)))
    }

    /// The identifier after the keyword. There is none if a macro variable stands there.
    pub fn identifier(&self) -> Option<&'a Ident> {
        let is_skipped = is_word(self.rest.get(1), "mut") || self.keyword() == "macro_rules";
        match self.rest.get(1 + usize::from(is_skipped)) {
            Some(TokenTree::Ident(name)) => Some(name),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<String> {
        self.identifier().map(name_of)
    }

    /// The last pair of brackets: the body of an item, or the arguments of a macro call.
    pub fn body(&self) -> Option<&'a Group> {
        self.rest.iter().rev().take(2).find_map(|token| match token {
            TokenTree::Group(group) => Some(group),
            _ => None,
        })
    }

    /// The tokens inside [`Item::body`].
    pub fn contents(&self) -> Vec<TokenTree> {
        self.body().map_or(Vec::new(), |body| tokens::list(body.stream()))
    }

    /// The attributes with this name, each with its `#`.
    pub fn attributes<'b>(
        &self,
        name: &'b str,
    ) -> impl Iterator<Item = &'a [TokenTree]> + use<'a, 'b> {
        self.attributes.chunks(2).filter(move |pair| match &pair[1] {
            TokenTree::Group(meta) => is_word(meta.stream().into_iter().next().as_ref(), name),
            _ => false,
        })
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes(name).next().is_some()
    }
}

/// Whether `tokens` start with a word that comes before an item's keyword, as in `const fn`.
fn is_qualifier(tokens: &[TokenTree]) -> bool {
    let next = tokens.get(1);
    match &tokens[0] {
        TokenTree::Ident(word) if word == "const" => {
            ["fn", "unsafe", "async", "extern"].iter().any(|it| is_word(next, it))
        }
        TokenTree::Ident(word) if word == "extern" => {
            tokens.iter().skip(1).take(2).any(|token| is_word(Some(token), "fn"))
        }
        TokenTree::Ident(word) => word == "unsafe" || word == "async",
        token => matches!(token, TokenTree::Literal(_)),
    }
}

/// Whether `tokens` start with a block that is not a generic argument, as in `Matrix<{ N }>`.
pub fn is_body(tokens: &[TokenTree]) -> bool {
    is_block(&tokens[0]) && !is_punct(tokens.get(1), '>') && !is_punct(tokens.get(1), ',')
}

/// The rules of a `macro_rules!`, each with its bytes and the tokens that it expands to.
pub fn macro_rules(rules: &[TokenTree]) -> Vec<(Range<usize>, Vec<TokenTree>)> {
    let rule = |rule: &[TokenTree]| match rule.get(3)? {
        TokenTree::Group(body) if body.delimiter() != Delimiter::None => {
            Some((range_of(rule), tokens::list(body.stream())))
        }
        _ => None,
    };
    rules.split_inclusive(|token| is_punct(Some(token), ';')).filter_map(rule).collect()
}
