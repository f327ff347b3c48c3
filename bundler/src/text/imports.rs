//! Reads the tree of a `use` declaration.

use super::tokens::{self, is_punct, is_word, name_of, range_of};
use proc_macro2::TokenTree;
use std::ops::Range;

/// A part of a `use` tree, with the comma after it.
pub struct Branch {
    pub range: Range<usize>,
    /// The segments from the root of the tree to the end of this branch.
    pub path: Vec<String>,
    pub end: End,
}

pub enum End {
    /// The name that the import defines.
    Name(String),
    Glob,
    Group(Vec<Branch>),
}

impl Branch {
    /// Reads the tokens that follow the keyword `use`.
    pub fn parse(tokens: &[TokenTree]) -> Branch {
        Branch::under(Vec::new(), tokens)
    }

    fn under(mut path: Vec<String>, tokens: &[TokenTree]) -> Branch {
        let mut end = None;
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Ident(word) if is_word(tokens[..at].last(), "as") => {
                    end = Some(End::Name(name_of(word)))
                }
                TokenTree::Ident(word) if word == "as" || word == "self" && !path.is_empty() => {}
                TokenTree::Ident(word) => path.push(name_of(word)),
                TokenTree::Group(group) => {
                    let inside = tokens::list(group.stream());
                    let parts = inside.split_inclusive(|token| is_punct(Some(token), ','));
                    let branches = parts.map(|part| Branch::under(path.clone(), part));
                    end = Some(End::Group(branches.collect()));
                }
                _ if is_punct(Some(token), '*') => end = Some(End::Glob),
                _ => {}
            }
        }
        let end = end.unwrap_or_else(|| End::Name(path.last().cloned().unwrap_or_default()));
        Branch { range: range_of(tokens), path, end }
    }

    /// The branches that end in a name or a glob.
    pub fn leaves(self) -> Vec<Branch> {
        match self.end {
            End::Group(branches) => branches.into_iter().flat_map(Branch::leaves).collect(),
            _ => vec![self],
        }
    }
}

/// Whether `tokens` start with a `use` declaration, and not with the `use<...>` of an `impl Trait`.
pub fn starts_import(tokens: &[TokenTree]) -> bool {
    is_word(tokens.first(), "use") && tokens.len() > 1 && !is_punct(tokens.get(1), '<')
}
