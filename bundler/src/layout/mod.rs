//! Stage 4: lays out the file: the solution, then the libraries, then other people's crates.

mod format;
mod licence;

use crate::inline::{Inlined, Section};
use crate::project::Role;
use crate::text::edits::Edits;
use crate::text::tokens::{self, is_punct, is_word};
use anyhow::{Context, Result};
use std::collections::HashSet;

pub struct Layout {
    pub file: String,
    /// Whether the libraries are minified too. Other people's crates always are.
    pub is_minified: bool,
    /// The name and the size in bytes of the largest part.
    pub largest: (String, usize),
}

impl Layout {
    /// Formats the libraries, unless that takes more than `max_bytes`. `removals` prune the text.
    pub fn new(inlined: &Inlined, mut removals: Edits, max_bytes: usize) -> Result<Layout> {
        let mut modules = Vec::from_iter(
            inlined.modules.iter().map(|it| (it, removals.apply_within(it.range.clone()))),
        );
        modules.retain(|(_, code)| !code.trim().is_empty());
        modules.sort_by_key(|(section, _)| section.krate.role);
        let header = &inlined.text[inlined.header.clone()];
        let body = removals.apply_within(inlined.solution.range.clone());
        let parts = Parts { header, body: &body, modules };
        let formatted = parts.join(false)?;
        let has_libraries = parts.modules.iter().any(|(it, _)| it.krate.role == Role::Library);
        if formatted.file.len() > max_bytes && has_libraries {
            parts.join(true)
        } else {
            Ok(formatted)
        }
    }
}

struct Parts<'a> {
    /// The inner attributes of the solution, and the rest of it.
    header: &'a str,
    body: &'a str,
    modules: Vec<(&'a Section<'a>, String)>,
}

impl Parts<'_> {
    fn join(&self, is_minified: bool) -> Result<Layout> {
        let solution = format!("{}{}", self.header, self.body).trim().to_string() + "\n";
        let mut largest = ("the solution itself".to_string(), solution.len());
        let (mut crates, mut notices) = (String::new(), licence::Notices::default());
        for (Section { krate, files, .. }, code) in &self.modules {
            let is_library = krate.role == Role::Library;
            let module =
                format!("#[allow({})]\n{code}", if is_library { "unused" } else { "warnings" });
            let print =
                if is_library && !is_minified { format::formatted } else { format::minified };
            let module =
                print(&module).with_context(|| format!("cannot inline {}", krate.package.name))?;
            let part = format!("\n{}{module}", notices.of(&krate.package, files));
            if part.len() > largest.1 {
                largest = (krate.package.name.to_string(), part.len());
            }
            crates += &part;
        }
        let file = match hides_macro(&solution, &crates)? {
            true => format!("{}{crates}{}", self.header, self.body),
            false => solution + &crates,
        };
        Ok(Layout { file, is_minified, largest })
    }
}

/// Whether the solution defines a macro with the name of one that the crates use. It would hide
/// theirs in all code after it, so the crates must come first.
fn hides_macro(solution: &str, crates: &str) -> Result<bool> {
    let [solution, crates] =
        [solution, crates].map(|code| syn::parse_str(code).map(tokens::levels));
    let (solution, crates) = (solution?, crates?);
    let definitions = solution
        .iter()
        .flat_map(|level| level.windows(3))
        .filter(|it| is_word(it.first(), "macro_rules"));
    let names: HashSet<String> = definitions.map(|it| it[2].to_string()).collect();
    let mut calls =
        crates.iter().flat_map(|level| level.windows(2)).filter(|it| is_punct(it.last(), '!'));
    Ok(calls.any(|call| names.contains(&call[0].to_string())))
}
