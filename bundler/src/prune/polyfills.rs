//! Keeps the user's trait methods that an older compiler would call.
//!
//! A library can add `isqrt` to `u64` for a judge whose std does not have it. A newer rustc calls
//! the method of std instead, and reports the user's method as unused.

use super::evidence::{Evidence, Verdict};
use super::mentions::Usage;
use super::paths::Paths;
use super::selection::Selection;
use super::units::{Id, Kind, Units};

/// Records that the callers of each such method need it, with its imports and its impls.
pub fn keep(units: &Units, paths: &Paths, kept: &Selection, evidence: &mut Evidence) {
    let is_unused =
        |id: Id| units.ancestors(id).any(|it| evidence.verdicts.get(&it) == Some(&Verdict::Unused));
    let is_declaration = |&id: &Id| {
        matches!(units[id].kind, Kind::Member)
            && units.header_around(id).is_none_or(|it| it.is_inherent)
    };
    let (unused, used): (Vec<Id>, Vec<Id>) =
        kept.ids().filter(is_declaration).partition(|&id| is_unused(id));
    let mut needs = Vec::new();
    for method in unused.into_iter().filter(|&id| units.libraries.contains(&units[id].root)) {
        let (name, Some(owner)) = (&units[method].name, units[method].parent) else { continue };
        let impls = Vec::from_iter(kept.ids().filter(|&id| extends_std(units, paths, id, owner)));
        if impls.is_empty() || used.iter().any(|&id| units[id].name == *name) {
            continue;
        }
        let calls = |id: Id| {
            units[id]
                .mentions
                .list
                .iter()
                .any(|it| it.usage == Usage::Member && it.path[0] == *name)
        };
        for caller in kept.ids().filter(|&id| calls(id) && !is_unused(id)) {
            for target in
                paths.in_scope(units.module_at(caller)).iter().filter(|it| it.unit == Some(owner))
            {
                needs.extend(
                    target.route.iter().chain(&impls).chain([&method]).map(|&id| (id, caller)),
                );
            }
        }
    }
    needs
        .into_iter()
        .for_each(|(id, caller)| evidence.needed_by.entry(id).or_default().push(caller));
}

/// Whether a unit implements the trait for a type that is not defined in the text.
fn extends_std(units: &Units, paths: &Paths, id: Id, extension: Id) -> bool {
    let is_defined = |path: &Vec<String>| {
        paths.resolve(units.module_at(id), path, Usage::Value).iter().any(|it| it.unit.is_some())
    };
    let headers = match &units[id].kind {
        Kind::Impl { header, .. } => std::slice::from_ref(header),
        Kind::Call(expansion) => &expansion.impls,
        _ => &[],
    };
    headers.iter().any(|it| {
        it.trait_name() == Some(&units[extension].name) && !it.type_path.iter().any(is_defined)
    })
}
