//! The methods of a problem that only the binaries use. Their trait cannot be named outside the
//! crate, which seals [`Problem`].

use super::Problem;
use crate::problems::error::Result;
use crate::problems::reader::Input;
use std::fmt::Display;

/// A progress callback. A slow solver calls it many times a second with what it has proved so far.
pub type Report<'a> = &'a mut dyn FnMut(&dyn Display);

/// What may follow a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Following {
    Nothing,
    /// More cases, unless the input is a terminal.
    Cases,
    /// More rows of a table. At a terminal, an empty line ends them.
    Rows,
}

pub trait Judged: Sized {
    /// Reads one case. Also returns what may follow it.
    fn read(input: &mut Input) -> Result<(Self, Following)>;

    /// The byte offset where the data begins in `line`, or `None` if the line is a title.
    fn data_in(line: &str) -> Option<usize> {
        (!line.starts_with(char::is_alphabetic)).then_some(0)
    }

    /// Skips any titles, then reads the first case.
    fn read_first(input: &mut Input) -> Result<(Self, Following)> {
        input.skip_titles(Self::data_in)?.map_or_else(|| Self::read(input), Err)
    }

    /// The text after "expected" in the error for extra data after this case.
    fn expected_end(&self) -> String {
        "no more data (is a count wrong, or a comma inside a number?)".into()
    }

    /// Like [`Problem::answer`], but returns an error instead of panicking at the limit of work.
    fn try_answer(&self, _report: Report) -> Result<Option<u64>>
    where
        Self: Problem,
    {
        Ok(self.answer())
    }
}
