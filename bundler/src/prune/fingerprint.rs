//! Tells whether two texts compile to the same program, without running them.
//!
//! A text can still compile without an impl, and then call another method or use another constant.

use std::collections::HashMap;

/// How often each function and each constant occurs in the LLVM IR of a program.
#[derive(PartialEq)]
pub struct Fingerprint(HashMap<String, usize>);

impl Fingerprint {
    pub fn new(ir: &str) -> Fingerprint {
        let mut counts = HashMap::new();
        for line in ir.lines() {
            let entry = match line.bytes().next() {
                Some(b'!') => function(line),
                Some(b'@') => data(line),
                Some(b' ') => Some(operands(line)),
                _ => None,
            };
            entry.into_iter().for_each(|entry| *counts.entry(entry).or_default() += 1);
        }
        Fingerprint(counts)
    }
}

/// The line of a function, and its name with type arguments.
fn function(record: &str) -> Option<String> {
    let (name, fields) = record.split_once("distinct !DISubprogram(name: \"")?.1.split_once('"')?;
    let line = fields.split(", ").find(|field| field.starts_with("line: ")).unwrap_or_default();
    // The numbers in `{impl#2}` change when other impls are removed.
    let parts = name.split('#').map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit()));
    Some(format!("{line} {}", String::from_iter(parts)))
}

/// The bytes of a global. One with a pointer may be a source location, which pruning can change.
fn data(global: &str) -> Option<String> {
    let (declaration, rest) = global.split_once(" c\"")?;
    let (bytes, _) = rest.split_once('"')?;
    (!declaration.contains("ptr")).then(|| bytes.into())
}

/// The numbers and booleans in an instruction.
fn operands(instruction: &str) -> String {
    let is_constant = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            || ["true", "false"].contains(word)
    };
    Vec::from_iter(instruction.split([' ', ',', ')']).filter(is_constant)).join(" ")
}
