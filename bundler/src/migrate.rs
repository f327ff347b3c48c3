//! Makes code of an older edition fit edition 2024 too, with the fixes that rustc suggests.

use crate::edits::Edits;
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use std::process::Command;

/// What became an error in 2024, and has a fix that means the same in every edition.
const LINTS: [&str; 4] = [
    "rust_2024_incompatible_pat",
    "keyword_idents_2024",
    "missing_unsafe_on_extern",
    "unsafe_attr_outside_unsafe",
];

pub fn migrate(file: &str) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    std::fs::write(scratch.path().join("main.rs"), file)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--emit=metadata", "--error-format=json", "main.rs"]);
    let output = rustc
        .args(LINTS.map(|lint| format!("--force-warn={lint}")))
        .current_dir(&scratch)
        .output()?;

    let mut edits = Edits::new(file);
    let diagnostics =
        serde_json::Deserializer::from_slice(&output.stderr).into_iter::<Diagnostic>().flatten();
    for diagnostic in diagnostics
        .filter(|found| found.code.as_ref().is_some_and(|code| LINTS.contains(&code.code.as_str())))
    {
        for span in diagnostic.children.into_iter().flat_map(|help| help.spans) {
            if let (Some(fix), Some(Applicability::MachineApplicable)) =
                (span.suggested_replacement, span.suggestion_applicability)
            {
                edits.replace(span.byte_start as usize..span.byte_end as usize, fix);
            }
        }
    }
    Ok(edits.apply())
}
