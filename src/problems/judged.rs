//! The side of a problem that only the binaries use. It cannot be named outside the crate, which
//! seals [`Problem`].

use super::Problem;
use crate::problems::error::Result;
use crate::problems::reader::Input;
use std::fmt::Display;

/// Is told what is known so far, many times a second, by a solver that may take long.
pub type Report<'a> = &'a mut dyn FnMut(&dyn Display);

/// What may follow a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Following {
    Nothing,
    /// More cases, in a file. A terminal is not asked for them.
    Cases,
    /// More rows of a table. At a terminal, an empty line ends them.
    Rows,
}

pub trait Judged: Sized {
    /// Reads one case, and says what may follow it.
    fn read(input: &mut Input) -> Result<(Self, Following)>;

    /// Where the data begins in a line, unless the line is a title.
    fn data_in(line: &str) -> Option<usize> {
        (!line.starts_with(char::is_alphabetic)).then_some(0)
    }

    /// Reads the first case, below any titles.
    fn read_first(input: &mut Input) -> Result<(Self, Following)> {
        input.skip_titles(Self::data_in)?.map_or_else(|| Self::read(input), Err)
    }

    /// What was expected, for the message when more data follows this case.
    fn expected_end(&self) -> String {
        "no more data (is a count wrong, or a comma inside a number?)".into()
    }

    /// As [`Problem::answer`], but a solver that gives up does so with an error.
    fn try_answer(&self, _report: Report) -> Result<Option<u64>>
    where
        Self: Problem,
    {
        Ok(self.answer())
    }
}
