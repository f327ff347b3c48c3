//! Turns rustc's warnings, errors and instantiated functions into verdicts on units.

use super::mentions::Namespace;
use super::probe::{Message, Report};
use super::select::{Evidence, Selection, Verdict};
use super::units::{Id, Kind, Unit, Units};
use std::collections::{BTreeSet, HashSet};

/// Whether a unit is kept only for its impls, and so can go if none of their functions is used.
/// A destructor always stays: the program would still compile without it.
fn has_removable_impls(unit: &Unit) -> bool {
    let is_removable = match &unit.kind {
        Kind::Impl { header, .. } => {
            !header.is_inherent
                && !header.is_drop()
                && (!unit.children.is_empty()
                    || unit.mentions.list.iter().any(|it| it.namespace == Namespace::Macro))
        }
        Kind::Call(it) => !it.impls.is_empty() && !it.impls.iter().any(|it| it.is_drop()),
        _ => false,
    };
    is_removable && !unit.is_conditional && !unit.is_top_level
}

/// Whether rustc can show that the functions of a unit are used. It must define no names, because
/// it is moved into a block for that.
pub fn can_watch(unit: &Unit) -> bool {
    has_removable_impls(unit)
        && !matches!(&unit.kind, Kind::Call(it) if it.is_open || !it.names.is_empty())
}

impl Evidence {
    fn add(&mut self, id: Id, verdict: Verdict) {
        self.verdicts.entry(id).or_insert(verdict);
    }

    pub fn add_report(&mut self, units: &Units, kept: &Selection, report: &Report) {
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
        // Then the calls of the macro are removed, and its rule stays whole in case one is put back.
        let is_in_unused_rule = |id: Id| {
            units[id].parent.is_some_and(|rule| {
                matches!(units[rule].kind, Kind::Rule { .. })
                    && !units[rule].children.iter().any(|it| report.instantiated.contains(it))
            })
        };
        for id in kept.ids() {
            if matches!(units[id].kind, Kind::Rule { is_error: true }) {
                self.add(id, Verdict::Unused);
            } else if has_removable_impls(&units[id])
                && !report.instantiated.contains(&id)
                && !is_in_unused_rule(id)
            {
                self.add(id, Verdict::NotInstantiated);
            }
        }
    }

    /// Removes the code that causes an error if it is only left over. Otherwise puts back those of
    /// `removed` that match the error best.
    pub fn add_errors(
        &mut self,
        units: &Units,
        kept: &Selection,
        removed: &[Id],
        errors: &[Message],
    ) {
        for error in errors {
            let place = error.spans.first().and_then(|span| units.at(span.start));
            if let Some(id) = place.and_then(|id| self.left_over(units, kept, id)) {
                self.verdicts.insert(id, Verdict::Dangling);
                continue;
            }
            let mut matches = self.best_matches(units, removed, &quoted_words(&error.text));
            if matches.is_empty() {
                matches = self.best_matches(units, removed, &quoted_words(&error.details));
            }
            // A repetition in a macro must not become empty.
            matches.extend(
                removed.iter().filter(|&&id| {
                    error.spans.iter().any(|it| it.contains(&units[id].range.start))
                }),
            );
            let user = error.call_site.and_then(|at| units.at(at)).unwrap_or(units.solution);
            matches.into_iter().for_each(|id| self.needed_by.entry(id).or_default().push(user));
        }
    }

    /// The import or impl around `place`, if it is kept only because it shares a name with other code.
    fn left_over(&self, units: &Units, kept: &Selection, place: Id) -> Option<Id> {
        let is_kept_unused =
            |id: Id| kept.contains(id) && self.verdicts.get(&id) == Some(&Verdict::Unused);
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

    fn best_matches(&self, units: &Units, removed: &[Id], words: &HashSet<&str>) -> Vec<Id> {
        let score = |id: Id| {
            let count =
                keywords(units, id).iter().filter(|word| words.contains(word.as_str())).count();
            (count, self.verdicts.contains_key(&id))
        };
        let best = removed.iter().map(|&id| score(id)).max().filter(|&(count, _)| count > 0);
        removed.iter().copied().filter(|&id| Some(score(id)) == best).collect()
    }
}

/// The words that an error about a missing unit would quote. The name of a trait counts twice.
fn keywords(units: &Units, id: Id) -> Vec<&String> {
    let unit = &units[id];
    match &unit.kind {
        Kind::Impl { header, .. } if !header.is_inherent => {
            let methods = unit.children.iter().map(|&it| &units[it].name);
            BTreeSet::from_iter(header.words.iter().chain(methods))
                .into_iter()
                .chain(&header.trait_name)
                .collect()
        }
        Kind::Call(expansion) => {
            let traits = BTreeSet::from_iter(expansion.impls.iter().flat_map(|it| &it.trait_name));
            let words = expansion.impls.iter().flat_map(|it| &it.words).chain(&expansion.arguments);
            let words =
                BTreeSet::from_iter(words.chain(&expansion.names).chain(&expansion.impl_methods));
            words.into_iter().chain(traits).collect()
        }
        Kind::Member => match units.header_around(id) {
            Some(header) if header.is_inherent => vec![&unit.name],
            Some(_) => Vec::new(),
            None => vec![&unit.name],
        },
        Kind::Trait { methods } => methods.iter().chain([&unit.name]).collect(),
        _ => vec![&unit.name],
    }
}

/// The identifiers between backticks.
fn quoted_words(message: &str) -> HashSet<&str> {
    let quotes = message.split('`').skip(1).step_by(2);
    let words = quotes.flat_map(|quote| quote.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| !word.is_empty()).collect()
}
