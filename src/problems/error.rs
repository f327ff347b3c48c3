//! The error type of the three problems.

use std::fmt::{self, Display};

/// The input breaks a problem's format, rules or limits, or is too hard to solve. The message gives
/// the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub type Result<T> = std::result::Result<T, Error>;

pub type Limits = std::ops::RangeInclusive<u64>;

pub fn within(what: impl Display, value: u64, range: Limits) -> Result<u64> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error(format!("{what} is {value}, but must be {} to {}", range.start(), range.end())))
}
