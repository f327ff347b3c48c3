//! Three judge problems, solved with the engines.
//!
//! Each has a type that is valid by construction. [`Problem::answer`] gives just the number; the
//! type's own `solve` also gives the route or the orientations behind it.

pub mod cctv;
pub mod hide_and_seek;
pub mod trap_maze;

pub use crate::error::Error;
use crate::error::{within, Result};
use crate::input::Input;

const MAX_TABLE_ROWS: u64 = 1000;

/// A problem that is read from text and answered with one number.
pub trait Problem: Sized {
    /// The longest input, in MiB.
    const MAX_MIB: usize = 1;

    /// Reads one case, and says whether it was a row of a table, which more rows may follow.
    #[doc(hidden)]
    fn read(input: &mut Input) -> Result<(Self, bool)>;

    /// The number that the judge asks for, or `None` where it asks for `-1`. It never panics, and
    /// takes no longer than the type's `solve`.
    fn answer(&self) -> Option<u64>;

    /// Reads text as the problem's binary does, in linear time. There is one case, unless the
    /// text is a table of mazes.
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
        let mut cases = Vec::new();
        let mut reader = std::io::BufReader::new(text.as_ref());
        read_cases(&mut Input::new(&mut reader, Self::MAX_MIB), false, |case| cases.push(case))?;
        Ok(cases)
    }
}

/// Typed input ends with the line that completes it, and a typed table with an empty line.
pub(crate) fn read_cases<P: Problem>(
    input: &mut Input,
    typed: bool,
    mut take: impl FnMut(P),
) -> Result<()> {
    input.skip_titles()?;
    for row in 1.. {
        input.locate(within("the number of rows in the table", row, 1..=MAX_TABLE_ROWS))?;
        let (case, in_table) = P::read(input)?;
        if !typed && !in_table {
            input.peek()?;
        }
        if input.peek_in_line()?.is_some() {
            return Err(input
                .unexpected("no more data (is a count wrong, or a number written with a comma?)"));
        }
        take(case);
        if !in_table {
            break;
        }
        input.skip();
        if !typed {
            input.peek()?;
        }
        if input.peek_in_line()?.is_none() {
            break;
        }
    }
    Ok(())
}
