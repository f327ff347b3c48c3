//! Standard input, as `input!` reads it.
//!
//! It keeps no input between calls. It copies from the buffer of std's own stdin, and consumes only
//! what it has used, so the next reader finds the rest.

use super::buffered::flush;
use super::field::Input;
use super::tokens::{blank_prefix, blank_wide_spaces, is_space, short_integer, token_end, PADDING};
use proconio::source::Source;
use std::cell::Cell;
use std::io::{BufRead, StdinLock};

/// Whether only white space is left in standard input. At a terminal, it waits to find out.
///
/// ```no_run
/// use state_search::{input, is_stdin_empty};
///
/// while !is_stdin_empty() {
///     input! { a: i64, b: i64 }
///     println!("{}", a + b);
/// }
/// ```
#[track_caller]
pub fn is_stdin_empty() -> bool {
    Stdin::lock().is_at_new_line().is_none()
}

/// Most calls read a short line, and should not pay for copying a whole buffer.
const FIRST_PIECE: usize = 32;

/// A read that returns this much comes from a file or a full pipe, not from someone who waits.
const LARGE_READ: usize = 4096;

/// After this many right predictions of std's buffer, no other reader is using it.
const ENOUGH_PREDICTIONS: usize = 64;

/// What is known about std's buffer, which cannot be inspected without the risk of waiting.
#[derive(Clone, Copy, Debug, Default)]
struct StdBuffer {
    length: usize,
    was_large: bool,
    right_predictions: usize,
}

impl StdBuffer {
    fn may_wait(&self) -> bool {
        self.length == 0 || !self.was_large || self.right_predictions < ENOUGH_PREDICTIONS
    }

    fn observe(&mut self, length: usize) {
        let is_right = self.length == 0 || self.length == length;
        self.right_predictions = if is_right { self.right_predictions + 1 } else { 0 };
        (self.length, self.was_large) = (length, self.was_large || length >= LARGE_READ);
    }
}

thread_local! {
    /// What one `input!` leaves for the next. The string is only there for its memory.
    static KEPT: Cell<(StdBuffer, String)> = Cell::default();
}

/// Standard input, for the length of one `input!`.
#[derive(Debug)]
pub struct Stdin {
    lock: StdinLock<'static>,
    /// A space, whole tokens up to `end`, and padding. The unread part begins with the space at `at`.
    text: String,
    at: usize,
    end: usize,
    /// How many bytes before `end` are still in std's buffer.
    unconsumed: usize,
    piece: usize,
    known: StdBuffer,
}

impl Stdin {
    /// Reads nothing yet.
    #[track_caller]
    pub fn lock() -> Self {
        assert!(
            proconio::STDIN_SOURCE.get().is_none(),
            "proconio has read ahead in standard input: use state_search::input! throughout"
        );
        let (lock, (known, mut text)) = (std::io::stdin().lock(), KEPT.take());
        text.clear();
        Stdin { lock, text, at: 0, end: 0, unconsumed: 0, piece: FIRST_PIECE, known }
    }

    fn unread(&self) -> &[u8] {
        self.text.as_bytes().get(self.at..self.end).unwrap_or_default()
    }

    /// The number of spaces before the next token, if the text has one.
    fn gap(&self) -> Option<usize> {
        self.unread().iter().position(|&byte| !is_space(byte))
    }

    /// The position of the next token. It reads more input if it has to.
    fn find_token(&mut self) -> Option<usize> {
        loop {
            match self.gap() {
                Some(gap) => return Some(self.at + gap),
                None => self.refill()?,
            }
        }
    }

    fn buffer(&mut self) -> &[u8] {
        // An interactive judge has to see the output before we wait for its reply.
        if self.known.may_wait() {
            flush();
        }
        let buffer = self.lock.fill_buf().expect("cannot read standard input");
        self.known.observe(buffer.len());
        buffer
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.lock.consume(count);
        self.known.length = self.known.length.saturating_sub(count);
    }

    fn release(&mut self) {
        let unconsumed = std::mem::take(&mut self.unconsumed);
        self.consume(unconsumed);
    }

    /// Consumes the rest of the line, if it is blank.
    fn finish_line(&mut self) {
        loop {
            let buffer = self.buffer();
            let length = blank_prefix(buffer);
            let ends_line = buffer[..length].ends_with(b"\n");
            if length == 0 || (!ends_line && length < buffer.len()) {
                return;
            }
            self.consume(length);
            if ends_line || !self.known.was_large {
                return;
            }
        }
    }

    /// Replaces the text with a piece that ends in white space, or at the end of the input. It
    /// consumes at most a part of the first token.
    #[inline(never)]
    fn refill(&mut self) -> Option<()> {
        self.release();
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        bytes.push(b' ');
        loop {
            let (taken, most) = (bytes.len(), self.piece);
            let buffer = self.buffer();
            bytes.extend_from_slice(&buffer[..buffer.len().min(most)]);
            self.piece = most.saturating_mul(4);
            blank_wide_spaces(&mut bytes[taken.saturating_sub(2)..]);
            if let Some(last) = bytes[taken..].iter().rposition(|&byte| is_space(byte)) {
                self.unconsumed = last + 1;
                bytes.truncate(taken + self.unconsumed);
                break;
            } else if bytes.len() == taken {
                break;
            }
            self.consume(bytes.len() - taken);
        }
        (self.at, self.end) = (0, bytes.len());
        bytes.extend([b' '; PADDING]);
        self.text = String::from_utf8(bytes).expect("the input is not UTF-8");
        (self.end > 1).then_some(())
    }
}

impl Input for Stdin {
    fn token(&mut self) -> Option<&str> {
        let start = self.find_token()?;
        self.at = token_end(self.text.as_bytes(), start);
        Some(&self.text[start..self.at])
    }

    #[inline(always)]
    fn quick_integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        let is_signed = T::try_from(-1).is_ok();
        let window: &[u8; PADDING] = loop {
            let window = self.text.as_bytes().get(self.at..)?.get(..PADDING)?;
            if !is_space(window[1]) {
                break window.try_into().ok()?;
            }
            self.at += 1;
        };
        let (value, length) = short_integer(window, is_signed)?;
        let value = value.try_into().ok()?;
        self.at += length;
        Some(value)
    }

    /// It consumes no part of a token, since the caller may not read one.
    fn is_at_new_line(&mut self) -> Option<bool> {
        let has_line_break = |gap: &[u8]| gap.iter().any(|byte| b"\n\r".contains(byte));
        let (unread, gap) = (self.unread(), self.gap());
        let mut is_new_line = has_line_break(&unread[..gap.unwrap_or(unread.len())]);
        if gap.is_some() {
            return Some(is_new_line);
        }
        self.at = self.end;
        self.release();
        loop {
            let buffer = self.buffer();
            let length = blank_prefix(buffer);
            if length == 0 {
                return (!buffer.is_empty()).then_some(is_new_line);
            }
            is_new_line |= has_line_break(&buffer[..length]);
            self.consume(length);
        }
    }
}

impl Source<StdinLock<'static>> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        self.token()
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_new_line().is_none()
    }
}

impl Drop for Stdin {
    /// The end of the last token's line goes with it, so that `read_line` gives the next line.
    fn drop(&mut self) {
        let unread = self.unread().len();
        self.consume(self.unconsumed.saturating_sub(unread));
        if unread > 0 {
            self.finish_line();
        }
        KEPT.set((self.known, std::mem::take(&mut self.text)));
    }
}
