//! Compiles a text to LLVM IR, to learn what is unused and which functions are instantiated.

use super::fingerprint::Fingerprint;
use super::selection::Selection;
use super::units::{Id, Units};
use crate::judge::Build;
use crate::text::edits::Edits;
use crate::toolchain::compiler::{diagnostics, Compiler, SOURCE_NAME};
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::collections::HashSet;
use std::fs;
use std::ops::Range;

const LINTS: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];

/// Without optimisation, the debug records list every function that rustc instantiates.
const FLAGS: [&str; 8] = [
    "--emit=llvm-ir",
    "--error-format=json",
    "--cap-lints=allow",
    "-Cdebuginfo=line-tables-only",
    "-Cno-prepopulate-passes",
    "-Cdebug-assertions=off",
    "-Ccodegen-units=1",
    // This is a quarter faster. It hides only the calls of destructors, and those always stay.
    "-Cpanic=abort",
];

/// A unit that defines only impls is put inside a constant with this name and its number. The
/// debug records of its functions then contain that name, even if a macro defines them.
const MARKER: &str = "MARKED_UNIT_";

pub enum Probe {
    Compiled(Report),
    Failed(Vec<Message>),
}

pub struct Report {
    pub warnings: Vec<Message>,
    /// The units with a [`MARKER`] that have an instantiated function.
    pub instantiated: HashSet<Id>,
    /// The names of the instantiated functions of std.
    pub std_functions: HashSet<String>,
    pub fingerprint: Fingerprint,
}

/// An error or a warning.
pub struct Message {
    /// The name of the lint, or the code of the error.
    pub code: String,
    /// The bytes that it is about. Those in a macro are left out, because the same code may be fine
    /// in another call of the macro.
    pub spans: Vec<Range<usize>>,
    /// The first byte of the code that causes it. For code in a macro, this is the outermost call.
    pub call_site: Option<usize>,
    pub text: String,
    /// Its labels and notes.
    pub details: String,
}

impl Probe {
    /// `text` has the code of `selection`, at the same positions as in the inlined text.
    pub fn new(
        text: &str,
        units: &Units,
        selection: &Selection,
        compiler: &Compiler,
        build: Build,
    ) -> Result<Probe> {
        let mut edits = Edits::new(text);
        for id in selection.ids() {
            let (unit, Range { start, end }) = (&units[id], units[id].range.clone());
            if unit.has_removable_impls() && unit.defined_names().is_empty() {
                edits.replace(
                    start..start,
                    format!(" const _: () = {{ const {MARKER}{id}: () = {{ "),
                );
                edits.replace(end - 1..end, format!("{} }}; }};", &text[end - 1..end]));
            }
            // rustc counts a public item at the root as used, with every type in its signature.
            if let Some(public) =
                unit.public.clone().filter(|_| unit.parent == Some(units.solution))
            {
                edits.replace(public, "pub(crate)");
            }
        }
        let (mut rustc, folder) = compiler.rustc(&edits.apply_within(0..text.len()), build)?;
        let output =
            rustc.args(FLAGS).args(LINTS.map(|lint| format!("--force-warn={lint}"))).output()?;
        let messages = |level| {
            let found = diagnostics(&output.stderr).filter(|it| it.level == level);
            found.map(|it| Message::new(it, &edits)).collect()
        };
        if !output.status.success() {
            return Ok(Probe::Failed(messages(DiagnosticLevel::Error)));
        }
        let ir = fs::read_to_string(folder.path().join(SOURCE_NAME).with_extension("ll"))?;
        Ok(Probe::Compiled(Report {
            warnings: messages(DiagnosticLevel::Warning),
            instantiated: ir.lines().filter_map(marked_unit).collect(),
            std_functions: std_functions(&ir),
            fingerprint: Fingerprint::new(&ir),
        }))
    }
}

impl Message {
    /// `markers` are the edits that were applied to the text before rustc read it.
    fn new(diagnostic: Diagnostic, markers: &Edits) -> Message {
        let is_direct = |span: &&DiagnosticSpan| {
            span.is_primary && span.file_name == SOURCE_NAME && span.expansion.is_none()
        };
        let original = |position: u32| markers.original_position(position as usize);
        let spans = diagnostic
            .spans
            .iter()
            .filter(is_direct)
            .map(|it| original(it.byte_start)..original(it.byte_end));
        let labels = diagnostic.spans.iter().filter_map(|span| span.label.as_deref());
        let notes = diagnostic.children.iter().map(|note| note.message.as_str());
        let primary = diagnostic.spans.iter().find(|span| span.is_primary);
        let outermost =
            std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span)).last();
        Message {
            call_site: outermost
                .filter(|it| it.file_name == SOURCE_NAME)
                .map(|it| original(it.byte_start)),
            spans: spans.collect(),
            details: Vec::from_iter(labels.chain(notes)).join("\n"),
            code: diagnostic.code.map_or(String::new(), |it| it.code),
            text: diagnostic.message,
        }
    }
}

fn std_functions(ir: &str) -> HashSet<String> {
    let own_file = format!(" = !DIFile(filename: \"{SOURCE_NAME}\"");
    let files = ir.lines().filter_map(|record| record.split_once(&own_file));
    let own_fields = Vec::from_iter(files.map(|(number, _)| format!("file: {number},")));
    let name = |record: &str| {
        let (name, fields) =
            record.split_once("!DISubprogram(name: \"")?.1.split_once(['"', '<'])?;
        (!own_fields.iter().any(|it| fields.contains(it))).then(|| name.to_string())
    };
    ir.lines().filter_map(name).collect()
}

fn marked_unit(record: &str) -> Option<Id> {
    let (name, _) = record.split_once("!DINamespace(name: \"")?.1.split_once('"')?;
    name.strip_prefix(MARKER)?.parse().ok()
}
