//! Reads which trait an `impl` implements, and for which type.

use crate::text::tokens::{self, is_punct, is_word, name_of};
use proc_macro2::TokenTree;

#[derive(Clone)]
pub struct Header {
    pub is_inherent: bool,
    /// `None` if a macro variable stands there.
    pub trait_path: Option<Vec<String>>,
    /// `None` for a type parameter, a macro variable, a tuple or a slice.
    pub type_path: Option<Vec<String>>,
    /// Every identifier in the trait and the type, except the impl's type parameters.
    pub words: Vec<String>,
    /// Whether a macro variable stands for the trait or the type.
    pub has_variable: bool,
}

impl Header {
    /// Reads the tokens between `impl` and its body.
    pub fn new(tokens: &[TokenTree]) -> Header {
        let mut parameters = Vec::new();
        let (mut depth, mut start, mut keyword_for, mut end) = (0, 0, None, tokens.len());
        let mut is_in_parameters = is_punct(tokens.first(), '<');
        for (at, token) in tokens.iter().enumerate() {
            let previous = tokens[..at].last();
            let starts_parameter =
                is_punct(previous, '<') || is_punct(previous, ',') || is_word(previous, "const");
            match token {
                TokenTree::Ident(name) if is_in_parameters && depth == 1 && starts_parameter => {
                    parameters.push(name_of(name))
                }
                TokenTree::Ident(word) if depth == 0 && word == "for" && at < end => {
                    keyword_for = keyword_for.or(Some(at))
                }
                TokenTree::Ident(word) if depth == 0 && word == "where" => end = end.min(at),
                _ if is_punct(Some(token), '<') => depth += 1,
                _ if is_punct(Some(token), '>') && !is_punct(previous, '-') => depth -= 1,
                _ => {}
            }
            if is_in_parameters && depth == 0 {
                (is_in_parameters, start) = (false, at + 1);
            }
        }
        let is_named = |name: &String| !parameters.contains(name) && name != "for";
        let type_start = keyword_for.map_or(start, |at| at + 1);
        Header {
            has_variable: tokens[start..end].iter().any(|token| is_punct(Some(token), '$')),
            is_inherent: keyword_for.is_none(),
            trait_path: keyword_for.and_then(|at| first_path(&tokens[start..at])),
            type_path: first_path(&tokens[type_start..end]).filter(|path| is_named(&path[0])),
            words: tokens::words(tokens[start..end].iter().cloned().collect())
                .into_iter()
                .filter(is_named)
                .collect(),
        }
    }

    pub fn trait_name(&self) -> Option<&String> {
        self.trait_path.as_ref()?.last()
    }

    /// A destructor runs without any code that names it, so a missing one causes no error.
    pub fn is_drop(&self) -> bool {
        self.trait_name().is_some_and(|name| name == "Drop")
    }
}

/// The first path in a type. For `&'a mut io::Lines<B>`, it is `io::Lines`.
fn first_path(tokens: &[TokenTree]) -> Option<Vec<String>> {
    for (at, token) in tokens.iter().enumerate() {
        let previous = tokens[..at].last();
        match token {
            TokenTree::Ident(word) if tokens::is_keyword(word) || is_punct(previous, '\'') => {}
            TokenTree::Ident(word) if is_punct(previous, '$') && word != "crate" => break,
            TokenTree::Ident(_) => return Some(tokens::path_at(&tokens[at..]).0),
            TokenTree::Punct(punct) if punct.as_char() != '<' => {}
            _ => break,
        }
    }
    None
}
