//! Makes code of an older edition compile on edition 2024 too, with the fixes that rustc suggests.

use crate::judge::Build;
use crate::text::edits::Edits;
use crate::toolchain::compiler::{diagnostics, Compiler, SOURCE_NAME};
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use cargo_metadata::Edition;

/// Lints that became errors in edition 2024, and whose fixes work on every compiler.
const PORTABLE: [&str; 3] = ["rust_2024_incompatible_pat", "keyword_idents_2024", STATIC_MUT];

/// The fixes for these need Rust 1.82, which is newer than some judges of edition 2021.
const RECENT: [&str; 3] =
    ["missing_unsafe_on_extern", "unsafe_attr_outside_unsafe", "impl_trait_overcaptures"];

/// Edition 2024 only turned this warning into an error, so allowing it is the fix.
const STATIC_MUT: &str = "static_mut_refs";

/// `build` is the failed build of edition 2024. `is_only_build` is true if no other must work.
pub fn migrate(
    file: &str,
    compiler: &Compiler,
    build: Build,
    is_only_build: bool,
) -> Result<String> {
    let lints = [PORTABLE, RECENT][..if is_only_build { 2 } else { 1 }].concat();
    let (mut rustc, _folder) = compiler.rustc(file, Build { edition: Edition::E2021, ..build })?;
    rustc.args(["--emit=metadata", "--error-format=json"]);
    let output = rustc.args(lints.iter().map(|lint| format!("--force-warn={lint}"))).output()?;

    let mut edits = Edits::new(file);
    for diagnostic in diagnostics(&output.stderr) {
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
    for span in spans.filter(|span| span.file_name == SOURCE_NAME) {
        if let (Some(fix), Some(Applicability::MachineApplicable)) =
            (span.suggested_replacement, span.suggestion_applicability)
        {
            edits.replace(span.byte_start as usize..span.byte_end as usize, fix);
        }
    }
}
