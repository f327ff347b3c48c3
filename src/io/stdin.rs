//! A fast source for proconio's `input!`.
//!
//! It keeps no buffer between calls. It copies from the buffer of std's own stdin, and tells that
//! buffer only of what it has used, so whoever reads next finds the rest.

use super::tokens::{blank_wide_spaces, is_blank, is_space, token_end};
use proconio::source::Source;
use std::io::{BufRead, StdinLock};

/// Reads variables from standard input. It is [proconio's `input!`](proconio::input!), with the
/// same syntax and [markers](crate::marker), on a faster source. After `with`, it takes the graphs
/// and grids of [`read`](crate::read).
///
/// It waits for no more than the values asked for, so it suits a terminal or an interactive judge.
/// What it has not used stays in `std::io::stdin()`.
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
/// If the input ends early, is not UTF-8, or holds a word that is not of the type asked for.
/// Also once proconio 0.5's own `input!` has been used, since that reads ahead. Reading ahead by
/// another version, or by a `BufReader` of your own, cannot be noticed: do that last.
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

/// Standard input, for the length of one `input!`.
#[derive(Debug)]
pub struct Stdin {
    lock: StdinLock<'static>,
    /// Whole tokens. Those from `at` on are unread.
    text: String,
    at: usize,
    /// How many bytes at the end of `text` std has yet to be told of.
    borrowed: usize,
    piece: usize,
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
        let lock = std::io::stdin().lock();
        Stdin { lock, text: String::new(), at: 0, borrowed: 0, piece: FIRST_PIECE }
    }

    /// Passes over white space, and says whether the text has a token left.
    #[inline(always)]
    fn has_token(&mut self) -> bool {
        while self.text.as_bytes().get(self.at).is_some_and(|&byte| is_space(byte)) {
            self.at += 1;
        }
        self.at < self.text.len()
    }

    fn buffer(&mut self) -> &[u8] {
        self.lock.fill_buf().expect("cannot read standard input")
    }

    /// Replaces the text with a piece that ends in white space, or at the end of the input. Only a
    /// part of its first token is ever taken from std for good.
    #[inline(never)]
    fn refill(&mut self) -> Option<()> {
        self.lock.consume(std::mem::take(&mut self.borrowed));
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
            self.lock.consume(bytes.len() - taken);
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

    /// It takes no part of a token, since none may be asked for.
    fn is_empty(&mut self) -> bool {
        if self.has_token() {
            return false;
        }
        self.lock.consume(std::mem::take(&mut self.borrowed));
        loop {
            let buffer = self.buffer();
            match String::from_utf8_lossy(&buffer[..buffer.len().min(3)]).chars().next() {
                Some(next) if is_blank(next) => self.lock.consume(next.len_utf8()),
                next => return next.is_none(),
            }
        }
    }
}

impl Drop for Stdin {
    /// A line break after the last token goes with it, so that `read_line` gives the next line.
    #[inline]
    fn drop(&mut self) {
        let unread = self.text.len() - self.at;
        self.lock.consume(self.borrowed.saturating_sub(unread));
        if unread == 0 {
            return;
        }
        // A wide space may have been cut in two, with its first part taken already.
        while self.buffer().first().is_some_and(|byte| byte.leading_ones() == 1) {
            self.lock.consume(1);
        }
        for byte in *b"\r\n" {
            if self.buffer().first() == Some(&byte) {
                self.lock.consume(1);
            }
        }
    }
}
