//! The answer and its orientations, or the bounds that were proved within a budget of work.

use super::groups::groups;
use super::node::Node;
use super::office::{directions, Camera, Facing, Office, FLOOR};
use super::search::Search;
use crate::problems::error::Error;
use crate::problems::Report;
use std::fmt::{self, Display};

/// The limit of work for [`Office::solve`] and the binary: about 20 seconds in a release build.
pub const DEFAULT_BUDGET: u64 = 8_000_000_000;

/// More passes would prove a narrower range when the budget runs out, but would repeat more work.
const PASSES: u64 = 4;

/// An optimal orientation for every camera.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The number of floor cells that no camera watches.
    pub blind: u64,
    /// Each camera and its orientation, in row-major order.
    pub facings: Vec<(Camera, Facing)>,
    /// For each row, a bit for each watched floor cell; bit 0 is the leftmost.
    pub watched: Vec<u64>,
}

/// The proved lower and upper bounds on the answer, when the search has not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unproved {
    /// The lower bound: no solution has fewer blind cells.
    pub at_least: u64,
    /// The upper bound: a solution with this many blind cells was found.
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
        Error(format!("the search reached its limit of work; it proved only that {range}"))
    }
}

impl Office {
    /// Finds an optimal orientation for every camera.
    ///
    /// # Panics
    /// If [`DEFAULT_BUDGET`] is not enough to prove the answer. That happens only with dozens of
    /// cameras and almost no walls. The message gives the proved range;
    /// [`solve_within`](Office::solve_within) returns it instead.
    ///
    /// # Complexity
    /// Exponential in the number of cameras in the worst case. Most offices of any size take
    /// milliseconds.
    #[track_caller]
    pub fn solve(&self) -> Solution {
        match self.solve_within(DEFAULT_BUDGET) {
            Ok(solution) => solution,
            Err(range) => panic!("{}", Error::from(range)),
        }
    }

    /// Like [`solve`](Office::solve), but stops after `budget` units of work. One unit is about one
    /// visit to one cell. Work is counted, not timed, so a call gives the same result every time.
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
    /// If the budget runs out before the answer is proved.
    pub fn solve_within(&self, budget: u64) -> Result<Solution, Unproved> {
        self.solve_reporting(budget, &mut |_| ())
    }

    /// Like `solve_within`, but calls `report` with the proved range before each node of the
    /// search.
    pub(crate) fn solve_reporting(
        &self,
        budget: u64,
        report: Report,
    ) -> Result<Solution, Unproved> {
        let whole = Node::new(self);
        let groups = groups(&whole.relaxation).into_iter();
        let mut searches: Vec<Search> =
            groups.map(|group| Search::new(whole.with(group))).collect();
        // The groups take turns, one pass each, so that a hard group cannot use the whole budget
        // before the others start.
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
            searches.iter().fold(whole.fixed[index], |all, search| all | search.best[index])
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

/// The proved range and the work done, summed over all groups.
fn total<'a>(searches: impl Iterator<Item = &'a Search>) -> (Unproved, u64) {
    let (mut at_least, mut at_most, mut work) = (0, 0, 0);
    for search in searches {
        at_least += search.lower_bound;
        at_most += search.upper_bound;
        work += search.work;
    }
    (Unproved { at_least, at_most }, work)
}
