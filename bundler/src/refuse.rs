//! Names what the solution reaches and one file cannot hold.

use crate::index::Index;
use crate::project::{Crate, SOLUTION};
use crate::reach::Reached;
use crate::tokens::{self, is_punct, is_word};
use crate::unit::Kind;
use anyhow::{bail, ensure, Result};
use proc_macro2::TokenTree;
use std::ops::Range;

pub fn procedural_macros(index: &Index, reached: &Reached) -> Result<()> {
    let mut units = reached.live.iter().map(|&id| &index[id]);
    match units.find(|unit| matches!(unit.kind, Kind::ProcMacro)) {
        Some(unit) => bail!(
            "{} is a procedural macro crate, which cannot be inlined: do without `{}`",
            index.crates[unit.krate].package.name,
            unit.name
        ),
        None => Ok(()),
    }
}

/// Refuses `text`, what stays of a crate, if it needs something that only Cargo would supply.
pub fn what_cargo_decides(index: &Index, krate: usize, text: &str) -> Result<()> {
    let levels = tokens::levels(syn::parse_str(text)?);
    let refusal = format!("{} cannot be inlined:", index.crates[krate].package.name);
    let features = [krate, SOLUTION].map(|krate| &index.crates[krate].features[..]).concat();
    if let Some(test) = levels.iter().find_map(|level| unsettled_feature(level, &features)) {
        bail!("{refusal} a macro hides whether `cfg({})` holds", &text[test]);
    }

    let Crate { package, .. } = &index.crates[krate];
    let Some(script) = package.targets.iter().find(|target| target.is_custom_build()) else {
        return Ok(());
    };
    let script = std::fs::read_to_string(&script.src_path)?;
    ensure!(package.links.is_none(), "{refusal} its build script links a native library");
    ensure!(!text.contains("\"OUT_DIR\""), "{refusal} its build script generates code");
    let is_tested = |name: &str| levels.iter().flatten().any(|token| is_word(Some(token), name));
    let mut names = index.contents[krate].source.unsettled.iter().filter(|name| !is_built_in(name));
    match names.find(|name| script.contains(*name) && is_tested(name)) {
        Some(name) => bail!("{refusal} its build script decides `cfg({name})`"),
        None => Ok(()),
    }
}

fn is_built_in(cfg: &str) -> bool {
    cfg.starts_with("target_") || ["unix", "windows", "panic"].contains(&cfg)
}

/// A test of a feature that may be on, where the judge would take it to be off.
fn unsettled_feature(level: &[TokenTree], features: &[String]) -> Option<Range<usize>> {
    let mut parts = level.split(|token| is_punct(Some(token), ','));
    let test = parts.find(|part| {
        let may_be_on = |value: &TokenTree, feature: &String| {
            is_punct(Some(value), '$') || value.to_string().trim_matches('"') == feature
        };
        is_word(part.first(), "feature")
            && is_punct(part.get(1), '=')
            && part.get(2).is_some_and(|value| features.iter().any(|it| may_be_on(value, it)))
    })?;
    Some(tokens::range_of(test))
}
