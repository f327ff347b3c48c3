//! Keeps the user's trait methods that an older compiler would call.
//!
//! A library can add `isqrt` to `u64` for a judge whose std does not have it. A newer rustc calls
//! the method of std instead, so it finds the user's method, impl or import unused.

use super::evidence::Evidence;
use super::mentions::{Mention, Usage};
use super::paths::Paths;
use super::selection::Selection;
use super::units::{Id, Kind, Units};
use std::collections::HashSet;

/// Takes each trait that the user implements for a type of std. If std may hide a member of it, code
/// that names the member is recorded as needing it, with the trait's imports and those impls.
pub fn keep(units: &Units, paths: &Paths, kept: &Selection, evidence: &mut Evidence) {
    let is_users_trait = |&id: &Id| {
        matches!(units[id].kind, Kind::Trait { .. }) && units.users_crates.contains(&units[id].root)
    };
    let is_used = |id: Id| !units.ancestors(id).any(|it| evidence.is_unused(it));
    let used = kept.ids().filter(|&id| units.declares_member(id) && is_used(id));
    let used_names = HashSet::<_>::from_iter(used.map(|id| &units[id].name));
    // If no used member has the name, a call of it goes to std, even if that is not instantiated.
    let may_be_hidden = |&&id: &&Id| {
        evidence.std_functions.contains(&units[id].name) || !used_names.contains(&units[id].name)
    };
    let mut needs = Vec::new();
    for owner in kept.ids().filter(is_users_trait) {
        let impls = Vec::from_iter(kept.ids().filter(|&id| extends_std(units, paths, id, owner)));
        if impls.is_empty() {
            continue;
        }
        for &member in units[owner].children.iter().filter(may_be_hidden) {
            let calls =
                |id: Id| units[id].mentions.list.iter().any(|it| names(it, &units[member].name));
            for caller in kept.ids().filter(|&id| calls(id) && is_used(id)) {
                let scope = paths.in_scope(units.module_at(caller));
                for target in scope.iter().filter(|it| it.unit == Some(owner)) {
                    let needed = target.route.iter().chain(&impls).chain([&member]);
                    needs.extend(needed.map(|&id| (id, caller)));
                }
            }
        }
    }
    for (id, caller) in needs {
        evidence.needed_by.entry(id).or_default().push(caller);
    }
}

/// Whether it is `.member()` or `Type::member`.
fn names(mention: &Mention, member: &String) -> bool {
    mention.path.last() == Some(member)
        && (mention.usage == Usage::Member || mention.path.len() > 1)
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
