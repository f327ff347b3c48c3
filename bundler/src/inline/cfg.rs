//! Evaluates the `cfg`s that Cargo decides, in macros too, and leaves the others to the judge.
//!
//! A true predicate becomes `all()` and a false one `any()`, which are valid in any position.

use crate::text::edits::Edits;
use crate::text::tokens::{self, is_punct, is_word, range_of, Brackets};
use proc_macro2::{Group, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

/// The attribute that marks disabled code.
pub const DISABLED: &str = "#[cfg(any())]";

/// Attributes that do not change the compiled program.
const INERT_ATTRIBUTES: [&str; 10] = [
    "doc",
    "must_use",
    "deprecated",
    "warn",
    "deny",
    "forbid",
    "expect",
    "rustfmt",
    "diagnostic",
    "non_exhaustive",
];

/// An `allow` of these lints is not needed, because the module of each crate has its own `allow`.
const ALLOWED_LINTS: [&str; 3] = ["clippy", "unused", "dead_code"];

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub features: &'a [String],
    /// An exported macro tests the features of the crate that calls it.
    pub solution_features: &'a [String],
    pub keeps_inert_attributes: bool,
}

/// Evaluates `text`, and adds the names that are left to the judge to `unknown_cfgs`.
pub fn evaluate(
    text: &str,
    settings: Settings,
    unknown_cfgs: &mut BTreeSet<String>,
) -> syn::Result<String> {
    let edits = Edits::new(text);
    let mut evaluator = Evaluator { text, edits, settings, unknown_cfgs, has_unwrapped: false };
    evaluator.stream(text.parse()?, Place::default());
    let evaluated = evaluator.edits.apply();
    if evaluator.has_unwrapped {
        return evaluate(&evaluated, settings, unknown_cfgs);
    }
    Ok(evaluated)
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// In a macro's arguments, where every attribute has to stay for its patterns to match.
    is_in_arguments: bool,
    is_exported: bool,
}

struct Evaluator<'a> {
    text: &'a str,
    edits: Edits<'a>,
    settings: Settings<'a>,
    unknown_cfgs: &'a mut BTreeSet<String>,
    /// Whether a `cfg_attr` was replaced by its attributes. They need another pass.
    has_unwrapped: bool,
}

impl Evaluator<'_> {
    fn stream(&mut self, stream: TokenStream, place: Place) {
        let tokens = tokens::list(stream);
        let mut saw_export = false;
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            match Brackets::of(group, &tokens[..at]) {
                Brackets::Attribute => {
                    let meta = tokens::list(group.stream());
                    saw_export |= is_word(meta.first(), "macro_export");
                    self.attribute(&meta, "#", &tokens[at - 1..=at], place);
                }
                Brackets::InnerAttribute => {
                    let meta = tokens::list(group.stream());
                    self.attribute(&meta, "#!", &tokens[at - 2..=at], place);
                }
                Brackets::Arguments if is_word(tokens.get(at - 2), "cfg") => {
                    self.first_predicate(group, place);
                }
                Brackets::Plain if place.is_in_arguments && is_condition(tokens[..at].last()) => {
                    self.first_predicate(group, place);
                    self.stream(group.stream(), place);
                }
                Brackets::Arguments => {
                    self.stream(group.stream(), Place { is_in_arguments: true, ..place })
                }
                Brackets::Rules => {
                    let is_exported = std::mem::take(&mut saw_export) || place.is_exported;
                    self.stream(tokens::expansions(group.stream()), Place { is_exported, ..place });
                }
                Brackets::Module | Brackets::Plain => self.stream(group.stream(), place),
            }
        }
    }

    fn attribute(&mut self, meta: &[TokenTree], mark: &str, whole: &[TokenTree], place: Place) {
        self.stream(meta.iter().cloned().collect(), Place { is_in_arguments: true, ..place });
        let name = meta.first().map(ToString::to_string).unwrap_or_default();
        let condition = match meta {
            [_, TokenTree::Group(arguments)] if is_condition(meta.first()) => {
                self.first_predicate(arguments, place).map(|value| (value, arguments))
            }
            _ => None,
        };
        let whole = range_of(whole);
        let written = &self.text[whole.clone()];
        // A repetition in a macro needs a variable, and this may be its only one.
        if place.is_in_arguments || has_variable(meta) {
            return;
        }
        let is_inert = INERT_ATTRIBUTES.contains(&name.as_str())
            || name == "allow" && written.split(',').all(is_allowed_already);
        match (name.as_str(), condition) {
            ("cfg", Some((true, _))) | ("cfg_attr", Some((false, _))) => self.edits.remove(whole),
            ("cfg", Some((false, _))) if mark == "#" => self.edits.replace(whole, DISABLED),
            ("cfg_attr", Some((true, arguments))) => self.unwrap(arguments, mark, whole),
            _ if is_inert && !self.settings.keeps_inert_attributes => self.edits.remove(whole),
            _ => {}
        }
    }

    fn unwrap(&mut self, arguments: &Group, mark: &str, whole: Range<usize>) {
        let attribute = |meta: &Vec<TokenTree>| format!("{mark}[{}]", &self.text[range_of(meta)]);
        let attributes: Vec<_> = split(arguments)[1..].iter().map(attribute).collect();
        self.edits.replace(whole, attributes.join(" "));
        self.has_unwrapped = true;
    }

    fn first_predicate(&mut self, arguments: &Group, place: Place) -> Option<bool> {
        self.predicate(split(arguments).first()?, place)
    }

    /// Replaces the known parts of a predicate, and gives its value if that is known.
    fn predicate(&mut self, predicate: &[TokenTree], place: Place) -> Option<bool> {
        let name = predicate[0].to_string();
        let value = match (name.as_str(), predicate) {
            ("not", [_, TokenTree::Group(part)]) => {
                return self.first_predicate(part, place).map(|value| !value)
            }
            ("all" | "any", [_, TokenTree::Group(parts)]) => {
                let values: Vec<_> =
                    split(parts).iter().map(|part| self.predicate(part, place)).collect();
                let decisive = name == "any";
                if values.contains(&Some(decisive)) {
                    return Some(decisive);
                }
                return (!values.contains(&None)).then_some(!decisive);
            }
            ("feature", [_, _, feature]) => self.feature(&feature.to_string(), place)?,
            ("submission", [_]) => true,
            ("test" | "doc" | "docsrs" | "doctest" | "debug_assertions", [_]) => false,
            _ => {
                self.unknown_cfgs.insert(name);
                return None;
            }
        };
        self.edits.replace(range_of(predicate), if value { "all()" } else { "any()" });
        Some(value)
    }

    fn feature(&self, literal: &str, place: Place) -> Option<bool> {
        let is_on = |features: &[String]| features.iter().any(|on| on == literal.trim_matches('"'));
        match (is_on(self.settings.features), is_on(self.settings.solution_features)) {
            (own, _) if !place.is_exported => Some(own),
            // The macro would mean one thing in its own crate and another in the solution.
            (true, false) => None,
            (_, in_solution) => Some(in_solution),
        }
    }
}

fn is_allowed_already(lint: &str) -> bool {
    ALLOWED_LINTS.iter().any(|allowed| lint.contains(allowed))
}

fn is_condition(word: Option<&TokenTree>) -> bool {
    is_word(word, "cfg") || is_word(word, "cfg_attr")
}

fn has_variable(meta: &[TokenTree]) -> bool {
    let levels = tokens::levels(meta.iter().cloned().collect());
    levels.iter().flatten().any(|token| is_punct(Some(token), '$'))
}

/// The parts of a group between its commas.
fn split(group: &Group) -> Vec<Vec<TokenTree>> {
    let tokens = tokens::list(group.stream());
    let parts = tokens.split(|token| is_punct(Some(token), ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}
