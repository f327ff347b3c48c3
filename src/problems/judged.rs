//! The side of a problem that only the binaries use. It cannot be named outside the crate, which
//! seals [`Problem`].

use super::Problem;
use crate::error::Result;
use crate::reader::Input;
use std::fmt::Display;

/// Is told what is known so far, many times a second, by a solver that may take long.
pub type Report<'a> = &'a mut dyn FnMut(&dyn Display);

pub trait Judged: Sized {
    /// Reads one case, and says whether it was a row of a table, which more rows may follow.
    fn read(input: &mut Input) -> Result<(Self, bool)>;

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
