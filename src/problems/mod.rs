//! Three judge problems, solved with this library's searches.
//!
//! Each problem is a type whose constructor checks the input. [`Problem::answer`] returns only the
//! number. The type's own `solve` also returns the shortest path or the cameras' orientations.

pub mod cctv;
mod error;
pub mod hide_and_seek;
mod judged;
mod reader;
pub mod trap_maze;

use error::within;
pub use error::Error;
pub(crate) use error::Result;
pub(crate) use judged::{Following, Judged, Report};
pub(crate) use reader::Input;
use std::io::{BufRead, BufReader};

const MAX_CASES: u64 = 1000;

/// A problem that is read from text and answered with one number. The trait is sealed: only the
/// three problems here implement it.
pub trait Problem: Judged {
    /// The maximum size of the input, in MiB.
    const MAX_MIB: usize = 1;

    /// The answer, or `None` where the judge expects `-1`. It takes no longer than the type's
    /// `solve`.
    ///
    /// # Panics
    /// Only when [`Office::solve`](cctv::Office::solve) does: if it reaches its limit of work.
    fn answer(&self) -> Option<u64>;

    /// Parses text as the problem's binary does, in linear time. Returns one case, unless the text
    /// lists several mazes.
    ///
    /// ```
    /// use state_search::problems::{hide_and_seek::Walk, Problem};
    ///
    /// assert_eq!(Walk::from_text("5 17")?[0].answer(), Some(4));
    /// assert!(Walk::from_text("5 17 3").is_err());
    /// # Ok::<(), state_search::problems::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text breaks the problem's format, rules or limits.
    fn from_text(text: impl AsRef<[u8]>) -> Result<Vec<Self>> {
        read_all(BufReader::new(text.as_ref()))
    }
}

pub(crate) fn read_all<P: Problem>(mut reader: impl BufRead) -> Result<Vec<P>> {
    let input = &mut Input::new(&mut reader, P::MAX_MIB);
    let (mut case, mut following) = P::read_first(input)?;
    let mut cases = Vec::new();
    loop {
        if following != Following::Nothing {
            input.skip_titles(P::data_in)?;
        }
        if input.peek()?.is_empty() {
            cases.push(case);
            return Ok(cases);
        } else if following == Following::Nothing {
            return Err(input.unexpected(&case.expected_end()));
        }
        cases.push(case);
        (case, following) = P::read(input)?;
        input.locate(within("the number of cases", cases.len() as u64 + 1, 1..=MAX_CASES))?;
    }
}
