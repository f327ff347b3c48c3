//! A tokeniser for typed or pasted text. Its errors give the line number.
//!
//! White space and commas separate tokens, and each bracket is a token. More lines are read only
//! when the buffer is used up, so the reader never waits at a terminal for input that the problem
//! does not need.

use crate::problems::error::{within, Error, Limits, Result};
use std::fmt::Display;
use std::io::{BufRead, Read};

pub struct Input<'a> {
    reader: &'a mut dyn BufRead,
    max_mib: usize,
    size: usize,
    /// The buffer. It holds only whole lines.
    text: String,
    /// The next token is `text[at..end]`, once it has been peeked at.
    at: usize,
    end: usize,
    /// The number of line breaks skipped so far.
    breaks: usize,
    /// The line of the last token peeked at.
    line: usize,
}

const BREAKS: [char; 2] = ['\n', '\r'];

/// Whether `byte` separates tokens within a line. `read_lines` has already replaced non-ASCII white
/// space with spaces.
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'\t' | 0x0b | 0x0c)
}

fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}')
}

fn is_in_token(byte: u8) -> bool {
    byte.is_ascii_digit()
        || !(is_separator(byte) || is_bracket(byte) || matches!(byte, b'\n' | b'\r'))
}

impl<'a> Input<'a> {
    pub fn new(reader: &'a mut dyn BufRead, max_mib: usize) -> Self {
        Input { reader, max_mib, size: 0, text: String::new(), at: 0, end: 0, breaks: 0, line: 1 }
    }

    /// Replaces the buffer with the lines that are available. Waits for at least one.
    fn read_lines(&mut self) -> Result<()> {
        let failed = |error: std::io::Error| Error(error.to_string());
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        bytes.extend(self.reader.fill_buf().map_err(failed)?);
        self.reader.consume(bytes.len());
        let limit = self.max_mib << 20;
        if bytes.last().is_some_and(|&last| last != b'\n') {
            self.reader.take(limit as u64).read_until(b'\n', &mut bytes).map_err(failed)?;
        }
        if self.size + bytes.len() > limit {
            return Err(Error(format!("the input is over the limit of {} MiB", self.max_mib)));
        }
        self.text = String::from_utf8(bytes).map_err(|error| {
            let valid =
                String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            let line = self.breaks + 1 + valid.replace("\r\n", "\n").matches(BREAKS).count();
            Error(format!("line {line}: the input is not UTF-8; save it as UTF-8"))
        })?;
        let is_first = self.size == 0;
        (self.at, self.end, self.size) = (0, 0, self.size + self.text.len());
        if !self.text.is_ascii() {
            let without_bom = self.text.strip_prefix('\u{feff}').filter(|_| is_first);
            let is_unicode_space = |next: char| next.is_whitespace() && !next.is_ascii();
            self.text = without_bom.unwrap_or(&self.text).replace(is_unicode_space, " ");
        }
        Ok(())
    }

    fn token(&self) -> &str {
        &self.text[self.at..self.end]
    }

    /// The next token on this line. It is not consumed until `skip` is called.
    #[inline(always)]
    pub fn peek_in_line(&mut self) -> Result<Option<&str>> {
        if self.at == self.text.len() {
            self.read_lines()?;
        }
        if self.at == self.end {
            let bytes = self.text.as_bytes();
            self.at += bytes[self.at..].iter().take_while(|&&byte| is_separator(byte)).count();
            let length = match bytes[self.at..] {
                [first, ..] if is_bracket(first) => 1,
                ref rest => rest.iter().take_while(|&&byte| is_in_token(byte)).count(),
            };
            self.end = self.at + length;
            if length == 0 {
                return Ok(None);
            }
            self.line = self.breaks + 1;
        }
        Ok(Some(self.token()))
    }

    /// The next token on any line; empty at the end of the input.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<&str> {
        while self.peek_in_line()?.is_none() && !self.text.is_empty() {
            self.skip();
        }
        Ok(self.token())
    }

    /// Skips the token, or the line break, that was last peeked at.
    #[inline]
    pub fn skip(&mut self) {
        if self.at == self.end {
            let rest = &self.text[self.at..];
            self.end += if rest.starts_with("\r\n") { 2 } else { rest.starts_with(BREAKS).into() };
            self.breaks += (self.end > self.at) as usize;
        }
        self.at = self.end;
    }

    /// Skips the next token if it is one of these.
    pub fn skip_if(&mut self, tokens: [&str; 2]) -> Result<bool> {
        Ok(tokens.contains(&self.peek()?).then(|| self.skip()).is_some())
    }

    pub fn skip_rest_of_line(&mut self) {
        self.skip_bytes(self.rest_of_line().len());
    }

    pub fn rest_of_line(&self) -> &str {
        self.text[self.at..].split(BREAKS).next().unwrap_or_default()
    }

    fn skip_bytes(&mut self, count: usize) {
        self.at += count;
        self.end = self.at;
    }

    /// Skips title lines until data begins. `data_in(line)` returns the offset of the data, or
    /// `None` for a title. If only titles remain, this returns `Ok(Some(error))`, and the caller
    /// decides whether that is an error.
    pub fn skip_titles(&mut self, data_in: fn(&str) -> Option<usize>) -> Result<Option<Error>> {
        let mut title = None;
        while !self.peek()?.is_empty() {
            if let Some(start) = data_in(self.rest_of_line()) {
                self.skip_bytes(start);
                return Ok(None);
            }
            title.get_or_insert_with(|| self.unexpected("data").0);
            self.skip_rest_of_line();
        }
        Ok(title.map(|title| Error(title + ", and skipped that line as a title")))
    }

    /// Reads a number without checking its range. `range` is used only in the error for a token
    /// that is not a number.
    #[inline]
    pub fn any_number(&mut self, what: impl Display, range: &Limits) -> Result<u64> {
        let Ok(number) = self.peek()?.parse() else {
            let (low, high) = (range.start(), range.end());
            return Err(self.unexpected(&format!("{what}, a whole number from {low} to {high}")));
        };
        self.skip();
        Ok(number)
    }

    pub fn number(&mut self, what: &str, range: Limits) -> Result<u64> {
        let number = self.any_number(what, &range)?;
        self.locate(within(what, number, range))
    }

    /// Whether no token follows on this line.
    pub fn ends_line(&mut self) -> Result<bool> {
        Ok(self.peek_in_line()?.is_none())
    }

    /// The line of the last token, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Adds the current line number to the start of an error.
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| Error(format!("line {}: {error}", self.line)))
    }

    /// The error for when the token last peeked at is not what was `expected`.
    pub fn unexpected(&self, expected: &str) -> Error {
        let found = match self.token() {
            "" => "the end of the input".into(),
            token @ ("]" | "}") => format!("{token} (is a number or a bracket missing?)"),
            token => format!("{:?}", String::from_iter(token.chars().take(40))),
        };
        Error(format!("line {}: expected {expected}, found {found}", self.line))
    }
}
