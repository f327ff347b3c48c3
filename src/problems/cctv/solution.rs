//! The answer and the orientations behind it, or as much as a budget of work could prove.

use super::groups::groups;
use super::node::Node;
use super::office::{directions, Camera, Facing, Office, FLOOR};
use super::search::Search;
use crate::problems::error::Error;
use crate::problems::Report;
use std::fmt::{self, Display};

/// The work that [`Office::solve`] and the binary may do: about 20 seconds of a release build.
pub const DEFAULT_BUDGET: u64 = 8_000_000_000;

/// More passes would prove a closer range when the budget runs out, but repeat more work.
const PASSES: u64 = 4;

/// A best way to turn the cameras.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The number of floor cells that no camera watches.
    pub blind: u64,
    /// Each camera, in reading order, and the ways that it looks.
    pub facings: Vec<(Camera, Facing)>,
    /// For each row, a bit for each watched floor cell; bit 0 is the leftmost.
    pub watched: Vec<u64>,
}

/// The range in which the answer is proved to lie, when the work has not yet closed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unproved {
    /// No orientation leaves fewer cells blind.
    pub at_least: u64,
    /// Some orientation leaves this many.
    pub at_most: u64,
}

impl Display for Unproved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "between {} and {} cells are blind", self.at_least, self.at_most)
    }
}

impl std::error::Error for Unproved {}

impl From<Unproved> for Error {
    fn from(range: Unproved) -> Error {
        Error(format!("the search reached its limit of work, having proved only that {range}"))
    }
}

impl Office {
    /// A best way to turn the cameras.
    ///
    /// # Panics
    /// If [`DEFAULT_BUDGET`] does not prove it, which takes dozens of cameras and hardly a wall. The
    /// message gives the range; [`solve_within`](Office::solve_within) returns it instead.
    ///
    /// # Complexity
    /// Exponential in the number of cameras at worst; milliseconds on most offices of any size.
    #[track_caller]
    pub fn solve(&self) -> Solution {
        match self.solve_within(DEFAULT_BUDGET) {
            Ok(solution) => solution,
            Err(range) => panic!("{}", Error::from(range)),
        }
    }

    /// As [`solve`](Office::solve), but stops once it has done `budget` work. A unit is about one
    /// look at one cell. It is counted, not timed, so a call gives the same result every time.
    ///
    /// ```
    /// use state_search::problems::cctv::{Office, DEFAULT_BUDGET};
    ///
    /// let office = Office::new([[1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 0]])?;
    /// assert_eq!(office.solve_within(DEFAULT_BUDGET)?.blind, 2);
    ///
    /// let range = office.solve_within(0).unwrap_err();
    /// assert!(range.at_least <= 2 && 2 <= range.at_most);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the work runs out before the answer is proved.
    pub fn solve_within(&self, budget: u64) -> Result<Solution, Unproved> {
        self.solve_reporting(budget, &mut |_| ())
    }

    /// As `solve_within`, and gives `report` the range before each node of the search.
    pub(crate) fn solve_reporting(
        &self,
        budget: u64,
        report: Report,
    ) -> Result<Solution, Unproved> {
        let whole = Node::new(self);
        let groups = groups(&whole.relaxation).into_iter();
        let mut searches: Vec<Search> =
            groups.map(|group| Search::new(whole.with(group))).collect();
        // Each group has its pass before any has the next, so that a hard one starves no other.
        for passes_left in (1..=PASSES).rev() {
            for index in 0..searches.len() {
                let mut search = searches.remove(index);
                search.pass(passes_left, |search| {
                    let (range, work) = total(searches.iter().chain([search]));
                    report(&range);
                    work < budget
                });
                searches.insert(index, search);
            }
        }
        let (range, _) = total(searches.iter());
        if range.at_least < range.at_most {
            return Err(range);
        }
        let facing = |index: usize| {
            searches.iter().fold(whole.turned[index], |all, search| all | search.best[index])
        };
        let facings: Vec<(Camera, Facing)> = self.cameras().zip((0..).map(facing)).collect();
        Ok(Solution { blind: range.at_most, watched: self.watched(&facings), facings })
    }

    fn watched(&self, facings: &[(Camera, Facing)]) -> Vec<u64> {
        let mut watched = vec![0; self.grid.height()];
        for &(camera, facing) in facings {
            let cells = directions(facing).flat_map(|direction| self.ray(camera, direction));
            for (row, column) in cells.filter(|&cell| self.grid[cell] == FLOOR) {
                watched[row] |= 1 << column;
            }
        }
        watched
    }
}

/// The range for all the groups together, and the work that it took.
fn total<'a>(searches: impl Iterator<Item = &'a Search>) -> (Unproved, u64) {
    let (mut at_least, mut at_most, mut work) = (0, 0, 0);
    for search in searches {
        at_least += search.at_least;
        at_most += search.at_most;
        work += search.work;
    }
    (Unproved { at_least, at_most }, work)
}
