//! The k shortest walks: Dijkstra's algorithm, where a state may be popped k times.

use crate::engine::{reversed, Frontier, Go, Label, Length, RadixHeap, Schedule, Search, Summed};
use crate::space::{Space, Table, NOWHERE};
use std::fmt::{self, Debug};

/// The `k` shortest walks to each state. Like [`dijkstra`](crate::dijkstra), but it yields each state
/// up to `k` times.
///
/// A walk is a path that may repeat states. Two calls of `go.to` make two different walks, and so do
/// two starts.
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
/// Where `dijkstra` does.
///
/// # Complexity
/// The time of `dijkstra` on `k` times the moves. Memory is O(k × states), however many moves there are.
#[doc(alias = "k shortest", alias = "k shortest paths", alias = "second shortest path")]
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
    search.go_mut().kind_mut().k = k;
    Walks(search.starting_at(starts, 0))
}

/// A [`cheapest_walks`] search in progress: an iterator of each walk's last state and cost,
/// shortest first.
#[must_use = "a search does nothing until it gets a query"]
pub struct Walks<S, M>(Search<S, CheapestWalks, M>);

impl<S: Space, M> Walks<S, M> {
    /// The states of the walk just yielded. Linear in the walk.
    ///
    /// # Panics
    /// If no walk was just yielded.
    #[track_caller]
    pub fn path(&self) -> Vec<S::State> {
        reversed(self.prefixes().map(|walk| self.0.go().space().state(walk.end)))
    }

    /// The labels that [`Go::via`] put on its moves. Otherwise like [`path`](Walks::path).
    #[track_caller]
    pub fn labels(&self) -> Vec<usize> {
        reversed(self.prefixes().filter_map(|walk| walk.label.get()))
    }

    #[track_caller]
    fn prefixes(&self) -> impl Iterator<Item = &Walk> {
        self.0.just_yielded();
        let settled = &self.0.go().kind().settled;
        std::iter::successors(settled.last(), |walk| settled.get(walk.prefix as usize))
    }
}

impl<S: Space, M: FnMut(S::State, &mut Go<S, CheapestWalks>)> Iterator for Walks<S, M> {
    type Item = (S::State, u64);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.expand();
        let end = self.0.pop()?;
        Some((self.0.go().space().state(end), self.0.go().cost()))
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
    /// The position in `settled` of this walk without its last move.
    prefix: u32,
    label: Label,
}

/// The walks that end at one state.
#[derive(Clone, Copy, Debug, Default)]
struct Arrivals {
    settled: u32,
    /// The walks that are settled or queued, up to `k`.
    accepted: u32,
    /// The most expensive of those `k`. A later walk has to cost less.
    worst: u64,
}

/// The kind of search that [`cheapest_walks`] makes.
#[derive(Debug)]
pub struct CheapestWalks {
    k: usize,
    heap: RadixHeap<Walk>,
    /// The queued walks that can still be settled, and those that a shorter one has replaced.
    useful: usize,
    useless: usize,
    arrivals: Table<Arrivals>,
    settled: Vec<Walk>,
    cost: u64,
}

impl CheapestWalks {
    #[inline(always)]
    fn push(&mut self, walk: Walk, cost: u64) {
        let arrivals = self.arrivals.get_mut(walk.end);
        if (arrivals.accepted as usize) < self.k {
            arrivals.accepted += 1;
            arrivals.worst = arrivals.worst.max(cost);
            self.useful += 1;
        } else if cost < arrivals.worst {
            self.useless += 1;
        } else {
            return;
        }
        self.heap.push(cost, walk);
    }

    /// Pushes all queued walks again, shortest first, so that each state keeps only its best.
    #[cold]
    fn remove_useless_walks(&mut self) {
        let mut heap = std::mem::take(&mut self.heap);
        let walks = Vec::from_iter(std::iter::from_fn(move || heap.pop()));
        for (walk, _) in &walks {
            let arrivals = self.arrivals.get_mut(walk.end);
            (arrivals.accepted, arrivals.worst) = (arrivals.settled, 0);
        }
        (self.useful, self.useless) = (0, 0);
        walks.into_iter().for_each(|(walk, cost)| self.push(walk, cost));
    }
}

impl Frontier for CheapestWalks {
    type Cost = u64;

    fn new(size: usize) -> Self {
        let (k, heap, useful, useless, settled, cost) = Default::default();
        let arrivals = Table::new(size, Arrivals::default());
        CheapestWalks { k, heap, useful, useless, arrivals, settled, cost }
    }

    #[inline(always)]
    fn relax(&mut self, end: u32, total: u64, label: Label) {
        self.push(Walk { end, prefix: self.settled.len() as u32 - 1, label }, total);
    }

    #[inline]
    fn current(&self) -> u64 {
        self.cost
    }
}

impl Schedule for CheapestWalks {
    fn start(&mut self, end: u32, cost: u64) {
        self.push(Walk { end, prefix: NOWHERE, label: Label::NONE }, cost);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        assert!(self.settled.len() < NOWHERE as usize, "there are too many walks");
        if self.useless > self.useful + 4096 {
            self.remove_useless_walks();
        }
        loop {
            let (walk, cost) = self.heap.pop()?;
            let arrivals = self.arrivals.get_mut(walk.end);
            if arrivals.settled as usize == self.k {
                self.useless -= 1;
                continue;
            }
            arrivals.settled += 1;
            if arrivals.settled as usize == self.k {
                arrivals.worst = 0;
            }
            (self.cost, self.useful) = (cost, self.useful - 1);
            self.settled.push(walk);
            return Some(walk.end);
        }
    }
}

impl Summed for CheapestWalks {
    type Step = u64;

    #[inline]
    fn after(&self, step: u64) -> Result<u64, &'static str> {
        self.cost.plus(step)
    }
}
