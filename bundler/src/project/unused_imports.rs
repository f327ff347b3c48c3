//! Asks Cargo which of the solution's imports are unused.
//!
//! An unused import can bring in code that cannot be inlined. Then the inlined text does not
//! compile, and rustc reports nothing as unused. Cargo can still compile the real crates, but that
//! is slow the first time, so it is done only after a failure.

use crate::project::program::Program;
use crate::text::edits::Edits;
use crate::toolchain::stdout_of;
use anyhow::Result;
use cargo_metadata::Message;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The files of the solution that have unused imports, each with its text without them.
pub fn without_unused_imports(
    program: &Program,
    workspace: &Path,
    cfg: Option<&str>,
) -> Result<HashMap<PathBuf, String>> {
    let mut check = program.cargo("rustc");
    check.arg(if program.target.is_example() { "--example" } else { "--bin" });
    check.args([&program.target.name, "--profile=check", "--message-format=json", "--"]);
    check.args(["--force-warn=unused_imports", "--cap-lints=allow", "-Cdebug-assertions=off"]);
    check.args(["submission"].into_iter().chain(cfg).map(|name| format!("--cfg={name}")));

    let mut by_file = HashMap::<PathBuf, Vec<Range<usize>>>::new();
    for message in Message::parse_stream(stdout_of(&mut check)?.as_bytes()) {
        let Message::CompilerMessage(found) = message? else { continue };
        let is_unused = found.message.code.is_some_and(|lint| lint.code == "unused_imports");
        if !is_unused || found.target != program.target {
            continue;
        }
        for span in found.message.spans.iter().filter(|it| it.is_primary && it.expansion.is_none())
        {
            let leaves =
                by_file.entry(workspace.join(&span.file_name).canonicalize()?).or_default();
            leaves.push(span.byte_start as usize..span.byte_end as usize);
        }
    }
    let rewrite = |(file, leaves): (PathBuf, Vec<Range<usize>>)| {
        let text = std::fs::read_to_string(&file)?;
        let mut edits = Edits::new(&text);
        for Range { start, end } in leaves {
            // For a trait, rustc leaves a `::*` or an `as _` out of the span.
            let rest = text[end..].find([',', '}', ';']).unwrap_or(0);
            // An empty group is valid in the place of any import, and is pruned later.
            edits.replace(start..end + rest, "{}");
        }
        Ok((file, edits.apply()))
    };
    by_file.into_iter().map(rewrite).collect()
}
