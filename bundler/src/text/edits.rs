//! Changes to a text, given by byte ranges. Editing the text keeps a solution's comments.

use std::cmp::Reverse;
use std::ops::Range;

pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Edits { text, changes: Vec::new() }
    }

    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.changes.push((range, with.into()));
    }

    /// Removes `range`, and its lines if nothing else is on them.
    pub fn remove(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].strip_prefix('\n');
        match after.filter(|_| before.is_empty() || before.ends_with('\n')) {
            Some(_) => self.replace(before.len()..range.end + 1, ""),
            None => self.replace(range, ""),
        }
    }

    /// A part of the text, with the changes in it. A change inside another change is ignored.
    pub fn apply_within(&mut self, part: Range<usize>) -> String {
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        // rustc reports a fix in a macro once for each call of the macro.
        self.changes.dedup();
        let (mut result, mut done) = (String::new(), part.start);
        for (range, with) in &self.changes {
            if range.start >= done && range.end <= part.end {
                result += &self.text[done..range.start];
                result += with;
                done = range.end;
            }
        }
        result + &self.text[done..part.end]
    }

    /// Where a byte of the changed text was before. The changes must be applied and not overlap.
    pub fn original_position(&self, mut position: usize) -> usize {
        for (range, with) in &self.changes {
            if position <= range.start {
                break;
            }
            position = (position + range.len()).saturating_sub(with.len()).max(range.start);
        }
        position
    }

    pub fn apply(mut self) -> String {
        self.apply_within(0..self.text.len())
    }
}
