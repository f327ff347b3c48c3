//! Baekjoon 1697: the shortest path from one position to another, where a move is +1, -1 or ×2.
//!
//! Searching backwards from the target leaves few choices: halve an even position, and add or
//! subtract 1 at an odd one. Any other steps of 1 are best made before the first doubling. So a
//! shortest path is a *straight walk* (steps of 1 in one direction) to one of fewer than 200
//! positions, followed by the BFS path from that position to the target.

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

/// A shortest path from the start to the target.
#[derive(Clone, Debug)]
pub struct Route {
    start: u64,
    /// The positions from the end of the straight walk to the target.
    rest: Vec<u64>,
}

impl Walk {
    /// Builds the problem, and checks both positions. O(1).
    ///
    /// # Errors
    /// If either is above [`MAX_POSITION`].
    pub fn new(start: u64, target: u64) -> Result<Walk> {
        within("N", start, 0..=MAX_POSITION)?;
        within("K", target, 0..=MAX_POSITION)?;
        Ok(Walk { start, target })
    }

    /// A shortest path. O(log target), however long the path is.
    #[doc(alias = "shortest path")]
    pub fn solve(&self) -> Route {
        let mut search = self.search_backwards();
        let (_, straight_end) = self.shortest(&mut search);
        let mut rest = search.path_to(straight_end).expect("the search reached this position");
        rest.reverse();
        Route { start: self.start, rest }
    }

    fn search_backwards(&self) -> Search<Positions, Bfs, impl FnMut(u64, &mut Moves)> {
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

    /// The shortest time, and the position where its straight walk ends. A tie goes to the position
    /// nearest to the start.
    fn shortest(&self, positions: impl Iterator<Item = (u64, u64)>) -> (u64, u64) {
        let routes = positions.map(|(x, steps)| (x.abs_diff(self.start) + steps, x));
        let best = routes.min_by_key(|&(seconds, x)| (seconds, x.abs_diff(self.start)));
        best.expect("the target is one of the positions")
    }
}

impl Route {
    /// The number of moves. O(1).
    pub fn seconds(&self) -> u64 {
        self.straight() + self.rest.len() as u64 - 1
    }

    /// The length of the straight walk: the steps of 1 in one direction that begin the route. Fewer
    /// than 130 moves follow it. O(1).
    pub fn straight(&self) -> u64 {
        self.start.abs_diff(self.rest[0])
    }

    /// The position at each second, starting at second 0. O(1) each, from either end.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        let forward = self.start < self.rest[0];
        let after = move |steps| if forward { self.start + steps } else { self.start - steps };
        (0..self.straight()).map(after).chain(self.rest.iter().copied())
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
        Some(self.shortest(self.search_backwards()).0)
    }
}
