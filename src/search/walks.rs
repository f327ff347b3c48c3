//! The k cheapest walks: Dijkstra's algorithm, where a state may be settled k times.

use super::engine::Search;
use super::go::{backwards, Go};
use super::kind::{add, Frontier, Summed};
use super::labels::{restored, UNLABELLED};
use super::radix::RadixHeap;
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
/// The time of `dijkstra` on `k` times the moves, and 12 bytes a walk besides the queue.
#[track_caller]
pub fn cheapest_walks<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
    k: usize,
) -> Walks<S, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, CheapestWalks>),
{
    let mut search = Search::new(space, moves);
    search.go.kind.k = k;
    Walks(search.starting_at(starts, 0))
}

/// A [`cheapest_walks`] search in progress: an iterator of each walk's last state and cost,
/// cheapest first.
#[must_use = "a search does nothing until it is asked"]
pub struct Walks<S, M>(Search<S, CheapestWalks, M>);

impl<S: Space, M> Walks<S, M> {
    /// The states of the walk just yielded. Linear in the walk.
    ///
    /// # Panics
    /// If no walk was just yielded.
    #[track_caller]
    pub fn path(&self) -> Vec<S::State> {
        backwards(self.prefixes().map(|walk| self.0.go.space.state(walk.end)))
    }

    /// The labels that [`Go::via`] put on its moves. Otherwise as [`path`](Walks::path).
    #[track_caller]
    pub fn labels(&self) -> Vec<usize> {
        backwards(self.prefixes().filter_map(|walk| restored(walk.label)))
    }

    #[track_caller]
    fn prefixes(&self) -> impl Iterator<Item = &Walk> {
        self.0.just_yielded();
        let settled = &self.0.go.kind.settled;
        std::iter::successors(settled.last(), |walk| settled.get(walk.prefix as usize))
    }
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, CheapestWalks>)> Iterator for Walks<S, M> {
    type Item = (S::State, u64);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.expand();
        let end = self.0.pop()?;
        Some((self.0.go.space.state(end), self.0.go.cost()))
    }
}

impl<S, M> Debug for Walks<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Walks").field(&self.0).finish()
    }
}

#[derive(Clone, Copy, Debug)]
struct Walk {
    end: u32,
    /// The place in `settled` of this walk without its last move.
    prefix: u32,
    label: u32,
}

/// The walks that end at one state.
#[derive(Clone, Copy, Debug, Default)]
struct Arrivals {
    settled: u32,
    queued: u32,
    /// The dearest of the first `k` queued. Later ones have to beat it.
    dearest: u64,
}

/// The kind of search that [`cheapest_walks`] makes.
#[derive(Debug)]
pub struct CheapestWalks {
    k: usize,
    heap: RadixHeap<Walk>,
    arrivals: Table<Arrivals>,
    settled: Vec<Walk>,
    cost: u64,
}

impl Frontier for CheapestWalks {
    type Cost = u64;

    fn new(size: usize) -> Self {
        let (k, heap, settled, cost) = Default::default();
        CheapestWalks { k, heap, arrivals: Table::new(size, Arrivals::default()), settled, cost }
    }

    #[inline(always)]
    fn offer(&mut self, end: u32, cost: u64, label: Option<u32>) -> bool {
        let arrivals = self.arrivals.get_mut(end);
        if (arrivals.queued as usize) < self.k {
            arrivals.queued += 1;
            arrivals.dearest = arrivals.dearest.max(cost);
        } else if cost >= arrivals.dearest {
            return false;
        }
        let prefix = (self.settled.len() as u32).wrapping_sub(1);
        self.heap.insert(cost, Walk { end, prefix, label: label.unwrap_or(UNLABELLED) });
        true
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        assert!(self.settled.len() < NOWHERE as usize, "there are too many walks");
        loop {
            let (walk, cost) = self.heap.take()?;
            let arrivals = self.arrivals.get_mut(walk.end);
            if (arrivals.settled as usize) < self.k {
                arrivals.settled += 1;
                if arrivals.settled as usize == self.k {
                    arrivals.dearest = 0;
                }
                self.cost = cost;
                self.settled.push(walk);
                return Some(walk.end);
            }
        }
    }

    #[inline(always)]
    fn current(&self) -> u64 {
        self.cost
    }
}

impl Summed for CheapestWalks {
    type Step = u64;

    #[inline(always)]
    fn after(&self, step: u64) -> Result<u64, &'static str> {
        add(self.cost, step)
    }
}
