//! Stage 3: removes the code that the program does not use.
//!
//! The first selection keeps every unit that the solution leads to by names. Then each round
//! compiles the selection, removes what rustc finds unused, and puts back what its errors ask for.
//! A smaller selection is accepted only if it compiles to the same program.

mod evidence;
mod expansion;
mod fingerprint;
mod header;
mod mentions;
mod paths;
mod polyfills;
mod probe;
mod select;
mod selection;
mod units;

pub use selection::Selection;
pub use units::Units;

use crate::judge::Build;
use crate::text::edits::Edits;
use crate::toolchain::compiler::Compiler;
use anyhow::Result;
use evidence::Evidence;
use paths::Paths;
use probe::Probe;
use std::ops::Range;
use units::{Id, Kind};

/// Each round runs rustc once. Most programs need fewer than half of these.
const MAX_ROUNDS: usize = 16;

pub struct Pruner<'a> {
    text: &'a str,
    units: &'a Units,
    paths: Paths<'a>,
    /// A `cfg` that is set both here and on the judge.
    known_cfg: Option<&'a str>,
}

impl<'a> Pruner<'a> {
    pub fn new(text: &'a str, units: &'a Units, known_cfg: Option<&'a str>) -> Self {
        Pruner { text, units, paths: Paths::new(units), known_cfg }
    }

    /// What the solution leads to by names alone.
    pub fn select_by_names(&self) -> Selection {
        self.select(&Evidence::default(), &Vec::from_iter(self.units.ids()))
    }

    fn select(&self, evidence: &Evidence, candidates: &[Id]) -> Selection {
        select::select(self.units, &self.paths, evidence, candidates, self.known_cfg)
    }

    /// Everything in the text.
    pub fn select_all(&self) -> Selection {
        Selection::full(self.units.list.len())
    }

    /// Starts from the result of [`Pruner::select_by_names`]. Returns the selections that compile,
    /// from the largest to the smallest. Gives up if none of the first `attempts` compiles.
    pub fn prune(
        &self,
        mut selection: Selection,
        attempts: usize,
        compiler: &Compiler,
        build: Build,
    ) -> Result<Vec<Selection>> {
        let mut evidence = Evidence::default();
        let mut candidates = Vec::from_iter(self.units.ids());
        let mut accepted = Vec::new();
        for round in 1..=MAX_ROUNDS {
            let text = self.blanked(&selection);
            let is_accepted = match Probe::new(&text, self.units, &selection, compiler, build)? {
                Probe::Failed(errors) => {
                    evidence.add_errors(self.units, &selection, &candidates, &errors);
                    false
                }
                Probe::Compiled(report) if evidence.shows_other_program(&report) => false,
                Probe::Compiled(report) => {
                    evidence.add_report(self.units, &selection, report);
                    polyfills::keep(self.units, &self.paths, &selection, &mut evidence);
                    candidates = selection.ids().collect();
                    accepted.push(selection.clone());
                    true
                }
            };
            if accepted.is_empty() && round == attempts {
                break;
            }
            let mut next = self.select(&evidence, &candidates);
            if next.has_same_units(&selection) {
                if is_accepted || accepted.is_empty() || evidence.trusts_only_lints {
                    break;
                }
                // This selection is wrong, and no error says what to put back.
                evidence.trust_only_lints();
                next = self.select(&evidence, &candidates);
            }
            selection = next;
        }
        Ok(accepted)
    }

    /// The byte of the solution that leads to the kept code at `position`.
    pub fn origin(&self, selection: &Selection, position: usize) -> Option<usize> {
        selection.origin(self.units.at(position)?)
    }

    /// The outermost units that are not selected.
    fn removed<'s>(&'s self, selection: &'s Selection) -> impl Iterator<Item = Range<usize>> + 's {
        let is_removed = |&id: &Id| {
            let unit = &self.units[id];
            let is_users =
                unit.is_top_level && !matches!(unit.kind, Kind::Import { .. } | Kind::ImportGroup);
            !selection.contains(id)
                && !is_users
                && unit.parent.is_none_or(|it| selection.contains(it))
        };
        self.units.ids().filter(is_removed).map(|id| self.units[id].range.clone())
    }

    /// The text with spaces in place of what is removed. Every byte and line keeps its number.
    pub fn blanked(&self, selection: &Selection) -> String {
        let mut edits = Edits::new(self.text);
        for range in self.removed(selection) {
            let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
            edits.replace(range.clone(), String::from_iter(self.text[range].bytes().map(blank)));
        }
        edits.apply()
    }

    /// The edits that remove from the text what is not selected.
    pub fn removals(&self, selection: &Selection) -> Edits<'a> {
        let mut edits = Edits::new(self.text);
        for Range { start, end } in self.removed(selection) {
            let has_space = self.text[..end].ends_with(',') && self.text[end..].starts_with(' ');
            edits.remove(start..end + usize::from(has_space));
        }
        edits
    }
}
