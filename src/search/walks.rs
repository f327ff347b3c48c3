//! The k cheapest walks: Dijkstra's algorithm on the tree of all walks, which it leaves at a
//! state's k-th visit.

use super::dijkstra::Dijkstra;
use super::engine::Search;
use super::go::Go;
use crate::space::{Space, Table, NOWHERE};
use std::fmt::{self, Debug};

/// Searches as [`dijkstra`](crate::dijkstra) does, but visits each state up to `k` times: once for
/// each of its `k` cheapest walks.
///
/// A walk may repeat states. Every call of `go.to` makes a walk of its own, and so does each start.
///
/// ```
/// use state_search::{cheapest_walks, Graph};
///
/// let flights = Graph::directed(3, [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 3)]);
/// let mut trips = cheapest_walks(0..3, [0], flights.moves(), 3);
/// let prices = trips.by_ref().filter(|&(city, _)| city == 2).map(|(_, price)| price);
/// assert!(prices.take(3).eq([2, 3, 4]));
/// assert_eq!(trips.path(), [0, 1, 0, 1, 2]);
/// ```
///
/// # Panics
/// As `dijkstra`.
///
/// # Complexity
/// The time of `dijkstra` on `k` times the moves, and up to 20 bytes for each of those.
#[track_caller]
pub fn cheapest_walks<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    k: usize,
) -> Walks<S, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<Unfolded<S>, Dijkstra>),
{
    assert!(space.capacity() <= NOWHERE as usize, "the space is too large: use Hashed");
    let visits = Table::new(space.capacity(), 0);
    let space = Unfolded { space, ends: Vec::new(), visits, k };
    Walks(Search::new(space, moves).from(starts, 0))
}

/// A [`cheapest_walks`] search in progress: an iterator of each walk's last state and cost,
/// cheapest first.
#[must_use = "a search does nothing until it is asked"]
pub struct Walks<S, M>(Search<Unfolded<S>, Dijkstra, M>);

impl<S: Space, M> Walks<S, M> {
    /// The states of the walk just yielded. Linear in the walk.
    ///
    /// # Panics
    /// If no walk was just yielded.
    #[track_caller]
    pub fn path(&self) -> Vec<S::State> {
        self.0.go.path(self.0.just_yielded())
    }

    /// The labels that [`Go::via`] put on its moves. Otherwise as [`path`](Walks::path).
    #[track_caller]
    pub fn labels(&self) -> Vec<usize> {
        self.0.go.path_labels(self.0.just_yielded())
    }
}

impl<S: Space, M: FnMut(S::State, &mut Go<Unfolded<S>, Dijkstra>)> Iterator for Walks<S, M> {
    type Item = (S::State, u64);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.expand();
        while let Some(walk) = self.0.pop() {
            let Unfolded { ends, visits, k, .. } = &mut self.0.go.space;
            let visits = visits.get_mut(ends[walk as usize]);
            if (*visits as usize) < *k {
                *visits += 1;
                return Some((self.0.go.space.state(walk), self.0.go.cost()));
            }
            self.0.unexpanded = false;
        }
        None
    }
}

impl<S, M> Debug for Walks<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Walks").field(&self.0).finish()
    }
}

/// The space that [`cheapest_walks`] makes of `S`, with a new number for every walk.
#[derive(Debug)]
pub struct Unfolded<S> {
    space: S,
    /// The last state of each walk.
    ends: Vec<u32>,
    visits: Table<u32>,
    k: usize,
}

impl<S> Unfolded<S> {
    #[inline(always)]
    fn walk_to(&mut self, end: u32) -> u32 {
        assert!(self.ends.len() < NOWHERE as usize, "there are too many walks");
        self.ends.push(end);
        self.ends.len() as u32 - 1
    }
}

impl<S: Space> Space for Unfolded<S> {
    type State = S::State;

    fn capacity(&self) -> usize {
        0
    }

    #[inline(always)]
    fn id(&mut self, state: S::State) -> Option<u32> {
        let end = self.space.id(state)?;
        ((*self.visits.get(end) as usize) < self.k).then(|| self.walk_to(end))
    }

    #[inline(always)]
    fn state(&self, walk: u32) -> S::State {
        self.space.state(self.ends[walk as usize])
    }

    fn endpoint(&mut self, state: S::State) -> Option<u32> {
        let end = self.space.endpoint(state)?;
        Some(self.walk_to(end))
    }

    fn describe(&self, walk: u32) -> String {
        self.space.describe(self.ends[walk as usize])
    }
}
