//! proconio's tokens, with errors that give a line in place of panics.
//!
//! Text reaches proconio a chunk at a time, so memory stays small and a terminal is never asked
//! for more than the problem needs. On the way, brackets are set apart and commas become spaces,
//! which frees the comma to stand for a line break.

use crate::error::{within, Error, Limits, Result};
use proconio::source::{once::OnceSource, Source};
use std::fmt::Display;
use std::io::{BufRead, Cursor};

const LINE_BREAK: &str = ",";

pub struct Input<'a> {
    reader: &'a mut dyn BufRead,
    max_mib: usize,
    size: usize,
    after_cr: bool,
    ended: bool,
    /// The start of a token that the last chunk cut off.
    partial: Vec<u8>,
    tokens: OnceSource<Cursor<String>>,
    /// The next token, if it has been fetched.
    token: String,
    breaks: usize,
    /// The line of the last token that is not a line break.
    line: usize,
}

impl<'a> Input<'a> {
    pub fn new(reader: &'a mut dyn BufRead, max_mib: usize) -> Self {
        Input {
            reader,
            max_mib,
            size: 0,
            after_cr: false,
            ended: false,
            partial: Vec::new(),
            tokens: OnceSource::new(Cursor::default()),
            token: String::new(),
            breaks: 0,
            line: 1,
        }
    }

    fn read_chunk(&mut self) -> Result<()> {
        let chunk = self.reader.fill_buf().map_err(|error| Error(error.to_string()))?;
        let (length, text) = (chunk.len(), &mut self.partial);
        let older = text.len();
        for &byte in chunk {
            match byte {
                b'\n' if self.after_cr => {}
                b'\n' | b'\r' => text.extend(b" , "),
                b',' | b'\t' => text.push(b' '),
                b'[' | b']' | b'{' | b'}' => text.extend([b' ', byte, b' ']),
                _ => text.push(byte),
            }
            self.after_cr = byte == b'\r';
        }
        self.reader.consume(length);
        (self.size, self.ended) = (self.size + length, length == 0);
        if self.size > self.max_mib << 20 {
            return Err(Error(format!("the input is over the limit of {} MiB", self.max_mib)));
        }
        let whole = match text[older..].iter().rposition(|&byte| byte == b' ') {
            Some(space) => older + space,
            None if self.ended => older,
            None => return Ok(()),
        };
        let rest = text.split_off(whole);
        let mut text = String::from_utf8(std::mem::replace(text, rest)).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = self.breaks + 1 + valid.iter().filter(|&&byte| byte == b',').count();
            Error(format!("line {line}: the input is not UTF-8; save it as UTF-8"))
        })?;
        // Every chunk but the first begins with a space.
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        self.tokens = OnceSource::new(Cursor::new(text));
        Ok(())
    }

    /// The next token on this line, which stays next until it is skipped.
    pub fn peek_in_line(&mut self) -> Result<Option<&str>> {
        while self.token.is_empty() {
            match self.tokens.next_token() {
                Some(token) => self.token.push_str(token),
                None if self.ended => return Ok(None),
                None => self.read_chunk()?,
            }
        }
        if self.token == LINE_BREAK {
            return Ok(None);
        }
        self.line = self.breaks + 1;
        Ok(Some(&self.token))
    }

    /// The next token on any line; empty at the end of the input.
    pub fn peek(&mut self) -> Result<&str> {
        while self.peek_in_line()?.is_none() && !self.token.is_empty() {
            self.skip();
        }
        Ok(&self.token)
    }

    pub fn skip(&mut self) {
        self.breaks += (self.token == LINE_BREAK) as usize;
        self.token.clear();
    }

    /// Skips the next token if it is one of these.
    pub fn skip_if(&mut self, tokens: [&str; 2]) -> Result<bool> {
        Ok(tokens.contains(&self.peek()?).then(|| self.skip()).is_some())
    }

    /// Skips the lines that start with a letter.
    pub fn skip_titles(&mut self) -> Result<()> {
        let mut title = None;
        while self.peek()?.starts_with(char::is_alphabetic) {
            title.get_or_insert_with(|| self.unexpected("data").0);
            while self.peek_in_line()?.is_some() {
                self.skip();
            }
        }
        let title = title.filter(|_| self.token.is_empty());
        title.map_or(Ok(()), |title| Err(Error(title + ", and skipped that line as a title")))
    }

    /// A number, whatever its value. `range` is only for the message if there is none.
    pub fn any_number(&mut self, what: impl Display, range: &Limits) -> Result<u64> {
        let Ok(number) = self.peek()?.parse() else {
            let (low, high) = (range.start(), range.end());
            return Err(self.unexpected(&format!("{what}, a whole number from {low} to {high}")));
        };
        self.token.clear();
        Ok(number)
    }

    pub fn number(&mut self, what: &str, range: Limits) -> Result<u64> {
        let number = self.any_number(what, &range)?;
        self.locate(within(what, number, range))
    }

    /// Puts the current line in front of an error.
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| Error(format!("line {}: {error}", self.line)))
    }

    /// Says that the token last peeked at is not what was `expected`.
    pub fn unexpected(&self, expected: &str) -> Error {
        let found = match self.token.as_str() {
            "" => "the end of the input".into(),
            token @ ("]" | "}") => format!("{token} (is a number or a bracket missing?)"),
            token => format!("{:?}", String::from_iter(token.chars().take(40))),
        };
        Error(format!("line {}: expected {expected}, found {found}", self.line))
    }
}
