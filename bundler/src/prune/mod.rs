//! Stage 3: removes the code that the program does not use.
//!
//! The first selection keeps every unit that the solution leads to by names. Then each round
//! compiles the selection, removes what rustc finds unused, and puts back what its errors ask for.
//! A smaller selection is accepted only if it instantiates the same functions as the first.

mod evidence;
mod expansion;
mod header;
mod mentions;
mod probe;
mod select;
mod units;

use crate::inline::Inlined;
use crate::judge::Build;
use crate::text::edits::Edits;
use crate::toolchain::compiler::Compiler;
use anyhow::Result;
use probe::Probe;
use select::Evidence;
pub use select::Selection;
use std::ops::Range;
use units::{Id, Kind, Units};

/// Each round runs rustc once. Most programs need fewer than half of these.
const MAX_ROUNDS: usize = 16;

/// If the first selection still has errors after this many rounds, they are probably the user's.
const MAX_FIRST_ROUNDS: usize = 4;

pub struct Pruner<'a> {
    text: &'a str,
    units: Units,

    /// A `cfg` that is set both here and on the judge.
    known_cfg: Option<&'a str>,
}

/// Two selections that compile.
pub struct Pruned {
    pub smallest: Selection,
    /// It does not depend on the edition or on the `cfg`s that rustc was run with.
    pub first: Selection,
}

impl<'a> Pruner<'a> {
    pub fn new(inlined: &'a Inlined, known_cfg: Option<&'a str>) -> Result<Self> {
        Ok(Pruner { text: &inlined.text, units: Units::new(inlined)?, known_cfg })
    }

    /// What the solution leads to by names alone.
    pub fn select_by_names(&self) -> Selection {
        Selection::new(
            &self.units,
            &Evidence::default(),
            &Vec::from_iter(self.units.ids()),
            self.known_cfg,
        )
    }

    /// Returns `None` if no selection compiles.
    pub fn prune(&self, compiler: &Compiler, build: Build) -> Result<Option<Pruned>> {
        let (mut evidence, mut candidates) =
            (Evidence::default(), Vec::from_iter(self.units.ids()));
        let mut accepted: Option<(Pruned, Vec<String>)> = None;
        let mut previous = String::new();
        for round in 0..MAX_ROUNDS {
            let selection = Selection::new(&self.units, &evidence, &candidates, self.known_cfg);
            let text = self.blanked(&selection);
            if text == previous && accepted.is_some() && !evidence.distrusts_instances {
                evidence.distrusts_instances = true;
                continue;
            } else if text == previous || accepted.is_none() && round == MAX_FIRST_ROUNDS {
                break;
            }
            let watched = selection.ids().filter(|&id| evidence::can_watch(&self.units[id]));
            let watched = Vec::from_iter(watched.map(|id| (id, self.units[id].range.clone())));
            let t = std::time::Instant::now(); //DEBUG
            let probe = Probe::new(&text, &watched, compiler, build)?;
            debug(round, &text, &probe, t); //DEBUG
            match probe {
                Probe::Failed(errors) => {
                    let removed = Vec::from_iter(
                        candidates.iter().copied().filter(|&id| !selection.contains(id)),
                    );
                    evidence.add_errors(&self.units, &selection, &removed, &errors)
                }
                Probe::Compiled(report)
                    if accepted.as_ref().is_some_and(|(_, first)| *first != report.functions) => {}
                Probe::Compiled(report) => {
                    evidence.add_report(&self.units, &selection, &report);
                    candidates = selection.ids().collect();
                    let first = accepted.map_or(selection.clone(), |(pruned, _)| pruned.first);
                    let next = Selection::new(&self.units, &evidence, &candidates, self.known_cfg);
                    let is_final = next.ids().eq(selection.ids());
                    accepted = Some((Pruned { smallest: selection, first }, report.functions));
                    if is_final {
                        break;
                    }
                }
            }
            previous = text;
        }
        Ok(accepted.map(|(pruned, _)| pruned))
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
