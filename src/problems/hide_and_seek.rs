//! Baekjoon 1697: get from one position to another by steps of one and by doubling.
//!
//! Searched backwards, the moves are nearly forced: halve an even position, and step off an odd
//! one. Any other steps are best made first, before a doubling has multiplied the distance. So a
//! best route is a straight walk to one of under 200 positions, then that position's BFS path.

use super::{Following, Judged, Problem};
use crate::problems::error::{within, Result};
use crate::problems::reader::Input;
use crate::{bfs, Bfs, Go, Hashed, Search};

/// The largest position.
pub const MAX_POSITION: u64 = 1_000_000_000_000_000_000;

type Positions = Hashed<u64>;
type Moves = Go<Positions, Bfs>;

/// A start and a target.
///
/// ```
/// use state_search::problems::hide_and_seek::Walk;
///
/// let route = Walk::new(5, 17)?.solve();
/// assert_eq!(route.seconds(), 4);
/// assert!(route.positions().eq([5, 10, 9, 18, 17]));
/// # Ok::<(), state_search::problems::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    start: u64,
    target: u64,
}

/// A fastest way from the start to the target.
#[derive(Clone, Debug)]
pub struct Route {
    start: u64,
    /// The positions from the end of the straight walk to the target.
    leaps: Vec<u64>,
}

impl Walk {
    /// Checks the positions. O(1).
    ///
    /// # Errors
    /// If either is above [`MAX_POSITION`].
    pub fn new(start: u64, target: u64) -> Result<Walk> {
        within("N", start, 0..=MAX_POSITION)?;
        within("K", target, 0..=MAX_POSITION)?;
        Ok(Walk { start, target })
    }

    /// A fastest route. O(log target), however long the route is.
    pub fn solve(&self) -> Route {
        let mut search = self.search_back();
        let (_, turn) = self.fastest(&mut search);
        let mut leaps = search.path_to(turn).expect("the search has been there");
        leaps.reverse();
        Route { start: self.start, leaps }
    }

    fn search_back(&self) -> Search<Positions, Bfs, impl FnMut(u64, &mut Moves)> {
        let start = self.start;
        bfs(Hashed::new(), [self.target], move |x, go| {
            if x > start && x % 2 == 0 {
                go.to(x / 2);
            } else if x > start {
                go.to(x - 1);
                go.to(x + 1);
            }
        })
    }

    /// The least time, and where its straight walk ends: on a tie, nearest to the start.
    fn fastest(&self, positions: impl Iterator<Item = (u64, u64)>) -> (u64, u64) {
        let routes = positions.map(|(x, steps)| (x.abs_diff(self.start) + steps, x));
        let best = routes.min_by_key(|&(seconds, x)| (seconds, x.abs_diff(self.start)));
        best.expect("the target is one of the positions")
    }
}

impl Route {
    /// The number of moves. O(1).
    pub fn seconds(&self) -> u64 {
        self.straight() + self.leaps.len() as u64 - 1
    }

    /// How many of the first moves are steps in one direction; under 130 follow them. O(1).
    pub fn straight(&self) -> u64 {
        self.start.abs_diff(self.leaps[0])
    }

    /// The position at each second, from 0 on. O(1) each, from either end.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        let forward = self.start < self.leaps[0];
        let after = move |steps| if forward { self.start + steps } else { self.start - steps };
        (0..self.straight()).map(after).chain(self.leaps.iter().copied())
    }
}

impl Judged for Walk {
    fn read(input: &mut Input) -> Result<(Walk, Following)> {
        let start = input.number("N", 0..=MAX_POSITION)?;
        let target = input.number("K", 0..=MAX_POSITION)?;
        Ok((Walk { start, target }, Following::Nothing))
    }
}

impl Problem for Walk {
    fn answer(&self) -> Option<u64> {
        Some(self.fastest(self.search_back()).0)
    }
}
