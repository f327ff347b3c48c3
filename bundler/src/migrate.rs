//! Makes code of an older edition fit edition 2024 too, with the fixes that rustc suggests.

use crate::compile::Compiler;
use crate::edits::Edits;
use crate::judge::Build;
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use cargo_metadata::Edition;

/// What became an error in 2024, and has a fix that means the same to every compiler.
const PORTABLE: [&str; 3] = ["rust_2024_incompatible_pat", "keyword_idents_2024", STATIC_MUT];

/// The fixes for these need Rust 1.82, which some judges of edition 2021 lack.
const RECENT: [&str; 3] =
    ["missing_unsafe_on_extern", "unsafe_attr_outside_unsafe", "impl_trait_overcaptures"];

/// Edition 2024 only turned this warning into an error, so allowing it is the fix.
const STATIC_MUT: &str = "static_mut_refs";

/// `build` is the one of edition 2024 that failed, and `is_alone` if no other has to work.
pub fn migrate(file: &str, compiler: &Compiler, build: Build, is_alone: bool) -> Result<String> {
    let lints = [PORTABLE, RECENT][..if is_alone { 2 } else { 1 }].concat();
    let (mut rustc, _folder) = compiler.rustc(file, Build { edition: Edition::E2021, ..build })?;
    rustc.args(["--emit=metadata", "--error-format=json"]);
    let output = rustc.args(lints.iter().map(|lint| format!("--force-warn={lint}"))).output()?;

    let mut edits = Edits::new(file);
    let diagnostics =
        serde_json::Deserializer::from_slice(&output.stderr).into_iter::<Diagnostic>();
    for diagnostic in diagnostics.flatten() {
        match diagnostic.code.as_ref().map(|code| code.code.as_str()) {
            Some(STATIC_MUT) => edits.replace(0..0, format!("#![allow({STATIC_MUT})]\n")),
            Some(lint) if lints.contains(&lint) => apply_fixes(diagnostic, &mut edits),
            _ => {}
        }
    }
    Ok(edits.apply())
}

fn apply_fixes(diagnostic: Diagnostic, edits: &mut Edits) {
    let spans = diagnostic.children.into_iter().flat_map(|help| help.spans);
    for span in spans.filter(|span| span.file_name == "main.rs") {
        if let (Some(fix), Some(Applicability::MachineApplicable)) =
            (span.suggested_replacement, span.suggestion_applicability)
        {
            edits.replace(span.byte_start as usize..span.byte_end as usize, fix);
        }
    }
}
