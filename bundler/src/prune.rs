//! Cuts out of a crate what is not reached, and makes the rest fit to be a module of the bundle.

use crate::edits::Edits;
use crate::fastout;
use crate::index::Index;
use crate::project::{Role, SOLUTION};
use crate::reach::{Change, Reached};
use crate::resolve::Head;
use crate::scan::ItemPath;
use crate::unit::{Id, Kind, Unit};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

/// `names` has each crate's name in the bundle.
pub fn prune(
    index: &Index,
    reached: &Reached,
    names: &BTreeMap<usize, String>,
    krate: usize,
) -> String {
    let text = &index.contents[krate].source.text;
    let mut pruner = Pruner { index, reached, names, krate, text, edits: Edits::new(text) };
    pruner.remove_dead_items();
    pruner.remove_dead_imports();
    pruner.turn_extern_crates_into_imports();
    pruner.apply_changes();
    if krate == SOLUTION {
        return pruner.edits.apply();
    }
    pruner.edits.remove(0..index.contents[krate].header_end);
    let exports = pruner.rename_exported_macros();
    pruner.edits.apply() + &exports
}

struct Pruner<'a> {
    index: &'a Index<'a>,
    reached: &'a Reached,
    names: &'a BTreeMap<usize, String>,
    krate: usize,
    text: &'a str,
    edits: Edits<'a>,
}

impl<'a> Pruner<'a> {
    /// The crate's units that stay, or those that go.
    fn units(&self, are_live: bool) -> impl Iterator<Item = &'a Unit> {
        let (index, reached) = (self.index, self.reached);
        let ids = index.contents[self.krate].units.clone();
        ids.filter(move |id| reached.live.contains(id) == are_live).map(move |id| &index[id])
    }

    fn remove_dead_items(&mut self) {
        for unit in self.units(false).filter(|unit| unit.import().is_none()) {
            self.edits.remove(unit.range.clone());
        }
    }

    /// A branch of a `use` goes when every leaf on it does.
    fn remove_dead_imports(&mut self) {
        let branches = |are_live| -> HashSet<&Range<usize>> {
            self.units(are_live).filter_map(Unit::import).flat_map(|it| &it.branches).collect()
        };
        for &branch in branches(false).difference(&branches(true)) {
            let space =
                self.text[..branch.end].ends_with(',') && self.text[branch.end..].starts_with(' ');
            self.edits.remove(branch.start..branch.end + usize::from(space));
        }
    }

    fn turn_extern_crates_into_imports(&mut self) {
        for unit in self.units(true) {
            if let Some(keywords) = unit.import().and_then(|import| import.extern_keywords.clone())
            {
                let visibility = if unit.parent == SOLUTION { "" } else { "pub(crate) " };
                self.edits.replace(keywords, format!("{}{visibility}use ", unit.conditions));
            }
        }
    }

    fn apply_changes(&mut self) {
        for (_, change) in self.reached.changes.range((self.krate, 0)..(self.krate + 1, 0)) {
            match change {
                Change::Head { unit, path, head } => self.redirect(*unit, path, *head),
                Change::CrateVisibility(_) if self.krate == SOLUTION => {}
                // Or the solution would see what was the crate's own.
                Change::CrateVisibility(range) => {
                    self.edits.replace(range.clone(), format!("in {}", self.path_to(self.krate)))
                }
                Change::Fastout { attribute, body } => {
                    self.edits.remove(attribute.clone());
                    self.edits.replace(*body..*body, fastout::PROLOGUE.trim_end());
                }
            }
        }
    }

    fn redirect(&mut self, id: Id, path: &ItemPath, head: Head) {
        let (unit, first) = (&self.index[id], &path.segments[0]);
        let written = self.text[path.head.clone()].trim_start_matches(':').trim_start();
        let new = match head {
            Head::Standard(name) if name == first => return,
            Head::Standard(name) => format!("::{name}"),
            Head::Inside(SOLUTION) if !path.is_absolute && path.segments.len() == 1 => return,
            Head::Inside(krate) => format!("{}::{written}", self.path_to(krate)),
            Head::Crate(krate) if self.finds_by_name(unit, path, krate) => return,
            Head::Crate(krate) => self.path_to(krate),
        };
        self.edits.replace(path.head.clone(), new);
        // `use name;` has to keep its name when its path changes.
        let rename_at = unit.import().and_then(|import| import.rename_at);
        if let Some(at) = rename_at.filter(|_| path.segments.len() == 1) {
            self.edits.replace(at..at, format!(" as {written}"));
        }
    }

    /// Whether the name that a path gives a crate still finds it.
    fn finds_by_name(&self, unit: &Unit, path: &ItemPath, krate: usize) -> bool {
        // A macro's body may end up anywhere.
        let is_in_place = !matches!(unit.kind, Kind::Macro(_));
        let is_beside_modules =
            unit.module == SOLUTION && !path.is_absolute && !path.is_in_hidden_module;
        let is_provided = self.index.crates[krate].role == Role::Provided;
        self.names.get(&krate) == path.segments.first()
            && is_in_place
            && (is_provided || is_beside_modules)
    }

    fn path_to(&self, krate: usize) -> String {
        match self.index.crates[krate].role {
            Role::Solution => "crate".into(),
            Role::Provided => format!("::{}", self.names[&krate]),
            _ => format!("crate::{}", self.names[&krate]),
        }
    }

    /// `#[macro_export]` puts a macro at the root of the bundle, where names can clash. So each
    /// gets a name of its own there, and this gives the imports that bring it back to its crate.
    fn rename_exported_macros(&mut self) -> String {
        let mut imports = BTreeSet::new();
        for Unit { kind, name, conditions, .. } in self.units(true) {
            let Kind::Macro(Some(export)) = kind else { continue };
            let unique = format!("__{}_{}", self.names[&self.krate], name.trim_start_matches("r#"));
            imports.insert(format!("\n{conditions} pub use crate::{unique} as {name};"));
            self.edits.replace(export.attribute.clone(), "#[macro_export]");
            self.edits.replace(export.name.clone(), unique);
        }
        imports.into_iter().collect()
    }
}
