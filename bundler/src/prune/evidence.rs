//! Turns rustc's warnings, errors and instantiated functions into verdicts on units.

use super::fingerprint::Fingerprint;
use super::probe::{Message, Report};
use super::selection::Selection;
use super::units::{Id, Kind, Units};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The code of the error "the trait bound is not satisfied".
const UNSATISFIED_BOUND: &str = "E0277";

/// What rustc has shown about a unit.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// A lint reports it.
    Unused,
    /// It is an impl or a macro call, and none of its functions is compiled into the program.
    /// The type checker may still need it.
    NotInstantiated,
    /// It is an import or an impl, and it refers to something that is not there.
    Dangling,
}

#[derive(Default)]
pub struct Evidence {
    pub verdicts: HashMap<Id, Verdict>,
    /// For each unit, the units that did not compile without it. This overrides its verdict.
    pub needed_by: HashMap<Id, Vec<Id>>,
    /// Set when removing the units that are not instantiated has gone wrong.
    pub trusts_only_lints: bool,
    /// The names of the functions of std that the last accepted selection instantiates.
    pub std_functions: HashSet<String>,
    /// The fingerprint of the last selection that was accepted.
    fingerprint: Option<Fingerprint>,
}

impl Evidence {
    pub fn is_unused(&self, id: Id) -> bool {
        self.verdicts.get(&id) == Some(&Verdict::Unused)
    }

    fn add(&mut self, id: Id, verdict: Verdict) {
        self.verdicts.entry(id).or_insert(verdict);
    }

    /// From now on only the lints remove code, which cannot change what the program does.
    pub fn trust_only_lints(&mut self) {
        self.trusts_only_lints = true;
        self.verdicts.retain(|_, verdict| *verdict == Verdict::Unused);
    }

    /// Whether a selection may behave differently from the last one. The lints are safe, although
    /// they change the fingerprint when they remove a method of a `dyn Trait`.
    pub fn shows_other_program(&self, report: &Report) -> bool {
        !self.trusts_only_lints
            && self.fingerprint.as_ref().is_some_and(|it| *it != report.fingerprint)
    }

    pub fn add_report(&mut self, units: &Units, kept: &Selection, report: Report) {
        (self.fingerprint, self.std_functions) = (Some(report.fingerprint), report.std_functions);
        for warning in &report.warnings {
            for span in &warning.spans {
                let is_reported = |&id: &Id| {
                    let unit = &units[id];
                    match (warning.code.as_str(), &unit.kind) {
                        ("unused_imports", Kind::Import { .. }) => {
                            unit.range.start < span.end && span.start < unit.range.end
                        }
                        ("unused_macro_rules", Kind::Rule { .. }) => unit.range.start == span.start,
                        ("dead_code" | "unused_macros", _) => {
                            unit.name_position == Some(span.start)
                        }
                        _ => false,
                    }
                };
                kept.ids().filter(is_reported).for_each(|id| self.add(id, Verdict::Unused));
            }
        }
        // If no impl in a rule is instantiated, the calls of the macro are removed instead. The
        // rule stays whole, in case a call is put back.
        let is_in_unused_rule = |id: Id| {
            units[id].parent.is_some_and(|rule| {
                matches!(units[rule].kind, Kind::Rule { .. })
                    && !units[rule].children.iter().any(|it| report.instantiated.contains(it))
            })
        };
        for id in kept.ids() {
            if matches!(units[id].kind, Kind::Rule { is_error: true }) {
                self.add(id, Verdict::Unused);
            } else if !self.trusts_only_lints
                && units[id].has_removable_impls()
                && !report.instantiated.contains(&id)
                && !is_in_unused_rule(id)
            {
                self.add(id, Verdict::NotInstantiated);
            }
        }
    }

    /// Removes the code that causes an error if it is only left over. Otherwise puts back those of
    /// `candidates` that match the error best.
    pub fn add_errors(
        &mut self,
        units: &Units,
        kept: &Selection,
        candidates: &[Id],
        errors: &[Message],
    ) {
        let mut requests = Vec::new();
        for error in errors {
            let place = error.spans.first().and_then(|span| units.at(span.start));
            if let Some(id) = place.and_then(|id| self.left_over(units, kept, id)) {
                self.verdicts.insert(id, Verdict::Dangling);
                continue;
            }
            let user = error.call_site.and_then(|at| units.at(at)).unwrap_or(units.solution);
            let crates = &units.visible_crates[&units[user].root];
            let may_help = |id: &Id| !kept.contains(*id) && crates.contains(&units[*id].root);
            let removed = &Vec::from_iter(candidates.iter().copied().filter(may_help));
            let mut matches = self.best_matches(units, removed, error);
            // A repetition in a macro must not become empty.
            matches.extend(
                removed.iter().filter(|&&id| {
                    error.spans.iter().any(|it| it.contains(&units[id].range.start))
                }),
            );
            requests.push((matches, user));
        }
        // An error with many matches is often fixed by the one match of a more exact error.
        requests.sort_by_key(|(matches, _)| matches.len());
        let mut restored = HashSet::new();
        for (mut matches, user) in requests {
            if matches.iter().any(|id| restored.contains(id)) {
                matches.retain(|id| restored.contains(id));
            }
            restored.extend(matches.iter().copied());
            matches.into_iter().for_each(|id| self.needed_by.entry(id).or_default().push(user));
        }
    }

    /// The import or impl around `place`, if it is kept only because of a shared name.
    fn left_over(&self, units: &Units, kept: &Selection, place: Id) -> Option<Id> {
        let is_kept_unused = |id: Id| kept.contains(id) && self.is_unused(id);
        let is_left_over = |&id: &Id| match &units[id].kind {
            Kind::Import { .. } => true,
            Kind::Impl { header, .. } if !header.is_inherent && !units[id].is_top_level => {
                let is_unused = units[id].children.is_empty() || self.verdicts.contains_key(&id);
                // Code that rustc did not count may need the impls of a type that it names.
                is_unused
                    && !header.words.iter().flat_map(|it| units.definitions(it)).any(is_kept_unused)
            }
            _ => false,
        };
        units.ancestors(place).find(is_left_over).filter(|id| !self.needed_by.contains_key(id))
    }

    /// The units that share most words with the bounds that the error quotes, such as `T: Copy`,
    /// then with its text, and then with its notes.
    fn best_matches(&self, units: &Units, removed: &[Id], error: &Message) -> Vec<Id> {
        let bounds =
            quotes(&error.text).chain(quotes(&error.details)).filter(|it| it.contains(": "));
        let quoted = [words(bounds), words(quotes(&error.text)), words(quotes(&error.details))];
        let score = |&id: &Id| {
            let keywords = keywords(units, id, &quoted[1]);
            let counts = quoted
                .each_ref()
                .map(|words| keywords.iter().filter(|it| words.contains(*it)).count());
            let is_impl = matches!(units[id].kind, Kind::Impl { .. } | Kind::Call(_));
            (counts, self.verdicts.contains_key(&id), is_impl == (error.code == UNSATISFIED_BOUND))
        };
        let scores = Vec::from_iter(removed.iter().map(score));
        let best = scores.iter().max().filter(|(counts, ..)| *counts != [0; 3]);
        removed
            .iter()
            .zip(&scores)
            .filter(|(_, score)| Some(*score) == best)
            .map(|(&id, _)| id)
            .collect()
    }
}

/// The words that an error about a missing unit may quote.
fn keywords<'a>(units: &'a Units, id: Id, quoted: &HashSet<&str>) -> BTreeSet<&'a str> {
    let unit = &units[id];
    let mut words = BTreeSet::from_iter(unit.methods().chain(unit.defined_names()));
    match &unit.kind {
        Kind::Impl { header, .. } if !header.is_inherent => {
            let methods = unit.children.iter().map(|&it| &units[it].name);
            words.extend(
                header.words.iter().chain(methods).chain(units.arguments(id)).map(String::as_str),
            );
        }
        Kind::Call(it) => {
            let headers = it.impls.iter().flat_map(|header| &header.words);
            words.extend(headers.chain(&it.impl_methods).map(String::as_str));
        }
        // A member of a trait's impl comes back with its declaration.
        _ if units.declares_member(id) => {
            let owner = units
                .header_around(id)
                .map_or(unit.parent.map(|it| &units[it].name), |it| it.type_path.as_ref()?.last());
            let owner = owner.filter(|_| quoted.contains(unit.name.as_str()));
            words.extend(owner.into_iter().chain([&unit.name]).map(String::as_str));
        }
        _ => {}
    }
    words
}

/// The parts of a message between backticks.
fn quotes(message: &str) -> impl Iterator<Item = &str> {
    message.split('`').skip(1).step_by(2)
}

/// The identifiers in `quotes`, except type parameters such as `T`, which most impls have.
fn words<'a>(quotes: impl Iterator<Item = &'a str>) -> HashSet<&'a str> {
    let words = quotes.flat_map(|quote| quote.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| word.len() > 1 || word.starts_with(char::is_lowercase)).collect()
}
