//! A fast source for proconio's `input!`.
//!
//! It keeps no input between calls. It copies from the buffer of std's own stdin, and consumes only
//! what it has used, so the next reader finds the rest.

use super::buffered::flush;
use super::tokens::{blank_prefix, blank_wide_spaces, is_space, token_end};
use proconio::source::Source;
use std::cell::Cell;
use std::io::{BufRead, StdinLock};

/// Reads variables from standard input. It is [proconio's `input!`](proconio::input!), with the
/// same syntax and [markers](crate::marker), on a faster source. After `with`, it takes the graphs
/// and grids of [`read`](crate::read).
///
/// It waits only for the values that it reads, so it works at a terminal and with an interactive
/// judge. What it has not used stays in `std::io::stdin()`.
///
/// ```no_run
/// use state_search::{input, marker::Usize1, read};
///
/// input! {
///     n: usize, m: usize, start: Usize1,
///     prices: [u64; n],
///     roads: with read::undirected::<Usize1, u64>(n, m),
/// }
/// ```
///
/// # Panics
/// If the input ends early, is not UTF-8, or holds a word that is not of the given type.
/// It also panics after proconio 0.5's own `input!`, since that reads ahead. It cannot detect that
/// another version of proconio, or your own `BufReader`, has read ahead. Use those only at the end.
#[macro_export]
macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        $crate::__input! { from $source, $($rest)* }
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::__Stdin::lock();
        $crate::__input! { from &mut stdin, $($rest)* }
        drop(stdin);
    };
}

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
    Stdin::lock().is_empty()
}

/// Most calls read a short line, and should not pay for copying a whole buffer.
const FIRST_PIECE: usize = 32;

/// A read that returns this much comes from a file or a full pipe, not from someone who waits.
const LARGE_READ: usize = 4096;

/// What is known about std's buffer, which cannot be inspected without the risk of waiting.
#[derive(Clone, Copy, Debug)]
struct Waiting {
    bytes: usize,
    was_large: bool,
}

thread_local! {
    static WAITING: Cell<Waiting> = const { Cell::new(Waiting { bytes: 0, was_large: false }) };
    static LINE_BREAK: Cell<bool> = const { Cell::new(false) };
}

/// Whether `is_empty` has skipped a line break since the last call. proconio's `Source` has no
/// method for this.
pub fn take_line_break() -> bool {
    LINE_BREAK.replace(false)
}

/// Standard input, for the length of one `input!`.
#[derive(Debug)]
pub struct Stdin {
    lock: StdinLock<'static>,
    /// Whole tokens. Those from `at` on are unread.
    text: String,
    at: usize,
    /// How many bytes at the end of `text` are still in std's buffer.
    borrowed: usize,
    piece: usize,
    waiting: Waiting,
}

impl Stdin {
    /// Reads nothing yet.
    #[inline]
    #[track_caller]
    pub fn lock() -> Self {
        assert!(
            proconio::STDIN_SOURCE.get().is_none(),
            "proconio has read ahead in standard input: use state_search::input! throughout"
        );
        let (lock, waiting) = (std::io::stdin().lock(), WAITING.get());
        Stdin { lock, text: String::new(), at: 0, borrowed: 0, piece: FIRST_PIECE, waiting }
    }

    /// Skips white space, and returns whether the text has a token left.
    #[inline(always)]
    fn has_token(&mut self) -> bool {
        while self.text.as_bytes().get(self.at).is_some_and(|&byte| is_space(byte)) {
            self.at += 1;
        }
        self.at < self.text.len()
    }

    fn buffer(&mut self) -> &[u8] {
        // An interactive judge has to see the output before we wait for its reply.
        if self.waiting.bytes == 0 || !self.waiting.was_large {
            flush();
        }
        let buffer = self.lock.fill_buf().expect("cannot read standard input");
        self.waiting.bytes = buffer.len();
        self.waiting.was_large |= buffer.len() >= LARGE_READ;
        buffer
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.lock.consume(count);
        self.waiting.bytes = self.waiting.bytes.saturating_sub(count);
    }

    fn release(&mut self) {
        let borrowed = std::mem::take(&mut self.borrowed);
        self.consume(borrowed);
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
            if ends_line || !self.waiting.was_large {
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
        loop {
            let (taken, most) = (bytes.len(), self.piece);
            let buffer = self.buffer();
            bytes.extend_from_slice(&buffer[..buffer.len().min(most)]);
            self.piece = most.saturating_mul(4);
            blank_wide_spaces(&mut bytes[taken.saturating_sub(2)..]);
            if let Some(last) = bytes[taken..].iter().rposition(|&byte| is_space(byte)) {
                self.borrowed = last + 1;
                bytes.truncate(taken + self.borrowed);
                break;
            } else if bytes.len() == taken {
                break;
            }
            self.consume(bytes.len() - taken);
        }
        (self.text, self.at) = (String::from_utf8(bytes).expect("the input is not UTF-8"), 0);
        (!self.text.is_empty()).then_some(())
    }
}

impl Source<StdinLock<'static>> for Stdin {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        while !self.has_token() {
            self.refill()?;
        }
        let start = self.at;
        self.at = token_end(self.text.as_bytes(), start);
        Some(&self.text[start..self.at])
    }

    /// It consumes no part of a token, since the caller may not read one.
    fn is_empty(&mut self) -> bool {
        let gap = self.at;
        let has_token = self.has_token();
        LINE_BREAK.set(self.text[gap..self.at].contains(['\n', '\r']));
        if has_token {
            return false;
        }
        self.release();
        loop {
            let buffer = self.buffer();
            let length = blank_prefix(buffer);
            LINE_BREAK.set(
                LINE_BREAK.get() || buffer[..length].iter().any(|byte| b"\n\r".contains(byte)),
            );
            if length == 0 {
                return buffer.is_empty();
            }
            self.consume(length);
        }
    }
}

impl Drop for Stdin {
    /// The end of the last token's line goes with it, so that `read_line` gives the next line.
    #[inline]
    fn drop(&mut self) {
        let unread = self.text.len() - self.at;
        self.consume(self.borrowed.saturating_sub(unread));
        if unread > 0 {
            self.finish_line();
        }
        WAITING.set(self.waiting);
    }
}
