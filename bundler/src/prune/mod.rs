//! Stage 3: removes the code that the program does not use.
//!
//! The first selection keeps every unit that the solution leads to by names. Then each round
//! compiles the selection, removes what rustc finds unused, and puts back what its errors ask for.
//! A smaller selection is accepted only if it instantiates the same functions as the first.

mod evidence;
mod expansion;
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

/// Two selections that compile.
pub struct Pruned {
    pub smallest: Selection,
    /// Nothing was removed from it on rustc's advice, which can depend on the edition.
    pub first: Selection,
    /// The functions that both of them instantiate.
    functions: Vec<String>,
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

    /// Starts from the result of [`Pruner::select_by_names`]. Returns `None` if none of the first
    /// `attempts` selections compiles.
    pub fn prune(
        &self,
        mut selection: Selection,
        attempts: usize,
        compiler: &Compiler,
        build: Build,
    ) -> Result<Option<Pruned>> {
        let (mut evidence, mut candidates) =
            (Evidence::default(), Vec::from_iter(self.units.ids()));
        let mut pruned: Option<Pruned> = None;
        for round in 1..=MAX_ROUNDS {
            let t = std::time::Instant::now(); //DEBUG
            let probe =
                Probe::new(&self.blanked(&selection), self.units, &selection, compiler, build)?;
            debug(round, &self.blanked(&selection), &probe, t); //DEBUG
            let mut is_accepted = false;
            match probe {
                Probe::Failed(errors) => {
                    evidence.add_errors(self.units, &selection, &candidates, &errors)
                }
                Probe::Compiled(report)
                    if pruned.as_ref().is_some_and(|it| it.functions != report.functions) => {}
                Probe::Compiled(report) => {
                    evidence.add_report(self.units, &selection, &report);
                    polyfills::keep(self.units, &self.paths, &selection, &mut evidence);
                    (candidates, is_accepted) = (selection.ids().collect(), true);
                    let first = pruned.map_or(selection.clone(), |it| it.first);
                    pruned = Some(Pruned {
                        smallest: selection.clone(),
                        first,
                        functions: report.functions,
                    });
                }
            }
            let mut next = self.select(&evidence, &candidates);
            if !is_accepted && next.has_same_units(&selection) {
                evidence.distrusts_instances = true;
                next = self.select(&evidence, &candidates);
            }
            if next.has_same_units(&selection) || pruned.is_none() && round == attempts {
                break;
            }
            selection = next;
        }
        Ok(pruned)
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

fn debug(round: usize, text: &str, probe: &Probe, t: std::time::Instant) {
    if std::env::var_os("BUNDLER_DEBUG").is_none() {
        return;
    }
    std::fs::write(
        format!("/tmp/bt/round{round}.rs"),
        text.lines().filter(|l| !l.trim().is_empty()).collect::<Vec<_>>().join("\n"),
    )
    .unwrap();
    let size: usize = text.split_whitespace().map(str::len).sum();
    match probe {
        Probe::Compiled(r) => {
            eprintln!("round {round}: {size} ok, {} fns {:?}", r.functions.len(), t.elapsed())
        }
        Probe::Failed(errors) => {
            eprintln!("round {round}: {size} FAILED {} {:?}", errors.len(), t.elapsed());
            for e in errors.iter().take(7) {
                eprintln!(
                    "    {} @ {}",
                    e.text,
                    e.spans.first().map_or("", |s| text[s.start..].lines().next().unwrap_or(""))
                );
            }
        }
    }
}
