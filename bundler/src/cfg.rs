//! Settles the `cfg`s that Cargo would settle, in macros too, and leaves the platform to the judge.
//!
//! A true predicate becomes `all()` and a false one `any()`, which is right wherever it stands.

use crate::edits::Edits;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

/// What stands on code that is switched off.
pub const NEVER: &str = "#[cfg(any())]";

/// Attributes that only talk to the crate's own developers.
const CHATTER: [&str; 7] = ["doc", "must_use", "deprecated", "warn", "deny", "forbid", "expect"];

pub struct Settler<'a> {
    pub edits: Edits<'a>,
    pub features: &'a [String],
    pub keep_chatter: bool,
    /// Collects the names that are left to the judge.
    pub unsettled: &'a mut BTreeSet<String>,
}

impl Settler<'_> {
    pub fn settle(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let is = |back: usize, text: &str| {
                at >= back
                    && !matches!(tokens[at - back], TokenTree::Group(_))
                    && tokens[at - back].to_string() == text
            };
            let inner = is(1, "!") && is(2, "#");
            if group.delimiter() == Delimiter::Bracket && (inner || is(1, "#")) {
                let start = tokens[at - 1 - inner as usize].span().byte_range().start;
                self.attribute(group, start..group.span().byte_range().end, inner);
            } else if is(1, "!") && is(2, "cfg") {
                self.substitute(&group.stream().into_iter().collect::<Vec<_>>());
            } else {
                self.settle(group.stream());
            }
        }
    }

    fn attribute(&mut self, brackets: &Group, whole: Range<usize>, inner: bool) {
        let tokens: Vec<_> = brackets.stream().into_iter().collect();
        let name = tokens.first().map(ToString::to_string).unwrap_or_default();
        // In a macro, `#[doc = $text]` may be all that a repetition holds.
        let has_variable = || {
            tokens.iter().any(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == '$'))
        };
        let is_chatter = || {
            CHATTER.contains(&name.as_str())
                || name == "allow" && brackets.to_string().contains("clippy")
        };
        match &tokens[..] {
            [_, TokenTree::Group(arguments)] if name == "cfg" || name == "cfg_attr" => {
                let predicate = split(arguments).into_iter().next().unwrap_or_default();
                match (name.as_str(), self.substitute(&predicate)) {
                    ("cfg", Some(true)) | ("cfg_attr", Some(false)) => self.edits.remove(whole),
                    ("cfg", Some(false)) if !inner => self.edits.replace(whole, NEVER),
                    _ => {}
                }
            }
            _ if !self.keep_chatter && is_chatter() && !has_variable() => self.edits.remove(whole),
            _ => {}
        }
    }

    /// Replaces the known parts of a predicate, and gives its value if that is known.
    fn substitute(&mut self, predicate: &[TokenTree]) -> Option<bool> {
        let name = predicate.first()?.to_string();
        let value = match (name.as_str(), predicate) {
            ("all" | "any" | "not", [_, TokenTree::Group(parts)]) => {
                let values: Vec<_> =
                    split(parts).iter().map(|part| self.substitute(part)).collect();
                let decisive = name == "any";
                return match name.as_str() {
                    "not" => values.first()?.map(|value| !value),
                    _ if values.contains(&Some(decisive)) => Some(decisive),
                    _ => (!values.contains(&None)).then_some(!decisive),
                };
            }
            ("feature", [_, _, feature]) => {
                self.features.iter().any(|on| format!("{on:?}") == feature.to_string())
            }
            ("submission", [_]) => true,
            ("test" | "doc" | "doctest" | "debug_assertions", [_]) => false,
            _ => {
                self.unsettled.insert(name);
                return None;
            }
        };
        let range =
            predicate[0].span().byte_range().start..predicate.last()?.span().byte_range().end;
        self.edits.replace(range, if value { "all()" } else { "any()" });
        Some(value)
    }
}

/// The parts of a group between its commas.
fn split(group: &Group) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = group.stream().into_iter().collect();
    let parts = tokens.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}
