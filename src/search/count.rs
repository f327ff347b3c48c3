//! Counting cheapest paths.
//!
//! Free moves let states of one cost feed each other in any order. So moves are held back until
//! every state of their cost is settled, and the free ones are then added up in topological order.

use super::dijkstra::Cheapest;
use super::engine::{Frontier, Go, Search, Weighted};
use super::labels::Labels;
use super::radix::Radix;
use super::space::{Space, NOWHERE};
use super::table::Table;
use std::fmt;

/// Searches as [`dijkstra`](crate::dijkstra) does, and also counts the cheapest paths: ask
/// [`count_to`](Search::count_to), after [`modulo`](Search::modulo) if the count is large.
///
/// Every call of `go.to` is a way of its own, even where two lead to the same state. Each
/// distinct start begins one path. Free moves are counted exactly.
///
/// ```
/// use state_search::{count_paths, Clipped, CountError};
///
/// let lattice = || {
///     count_paths(Clipped((0..=40, 0..=40)), [(0, 0)], |(x, y), go| {
///         go.to((x + 1, y), 1);
///         go.to((x, y + 1), 1);
///     })
/// };
/// assert_eq!(lattice().count_to((2, 2)), Ok(6));
/// assert_eq!(lattice().count_to((40, 40)), Err(CountError::Overflow));
/// assert_eq!(lattice().modulo(1000).count_to((40, 40)), Ok(620));
/// ```
///
/// # Panics
/// As `dijkstra`.
///
/// # Complexity
/// That of `dijkstra`, and sorting the free moves. The counts take 16 more bytes a state.
pub fn count_paths<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Counting, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Counting>),
{
    Search::new(space, starts, moves, |size| Counting {
        labels: Labels::new(size, Radix::new()),
        tallies: Table::new(size),
        free: Vec::new(),
        paid: Vec::new(),
        open: 0,
        modulus: None,
        goal: NOWHERE,
        beyond: None,
    })
}

/// Why the number of cheapest paths to a state is not a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    /// It exceeds `u64::MAX`. This cannot happen under [`modulo`](Search::modulo).
    Overflow,
    /// A cheapest path touches a cycle of free moves, and can go round it any number of times.
    Infinite,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            CountError::Overflow => "the number of paths overflows u64",
            CountError::Infinite => "a cycle of free moves makes the number of paths infinite",
        })
    }
}

impl std::error::Error for CountError {}

impl<S: Space, M: FnMut(S::State, &mut Go<S, Counting>)> Search<S, Counting, M> {
    /// Makes a [`count_paths`] search count modulo `modulus`. O(1).
    ///
    /// # Panics
    /// If `modulus` is zero, or the search has already advanced.
    pub fn modulo(mut self, modulus: u64) -> Self {
        assert!(modulus > 0, "the modulus is zero");
        assert!(self.go.from == NOWHERE, "call modulo before the search advances");
        self.go.frontier.modulus = Some(modulus);
        self
    }

    /// The number of cheapest paths to `goal` in a [`count_paths`] search; 0 if there is no way.
    ///
    /// # Errors
    /// If this count is too large or infinite. The counts of other states do not matter.
    ///
    /// # Panics
    /// If `goal` is outside an unclipped space.
    ///
    /// # Complexity
    /// The search through every state that costs no more than `goal`; O(1) after that.
    pub fn count_to(&mut self, goal: S::State) -> Result<u64, CountError> {
        let Some(id) = self.reach(goal) else {
            return Ok(0);
        };
        let counting = &self.go.frontier;
        match counting.tallies.get(id) {
            (count, EXACT, _) => Ok(counting.modulus.map_or(count, |modulus| count % modulus)),
            (_, OVERFLOWED, _) => Err(CountError::Overflow),
            _ => Err(CountError::Infinite),
        }
    }
}

/// A count, how good it is, and how many free moves into the state are yet to be added.
type Tally = (u64, u8, u32);

// The worse of two spreads along a move.
const EXACT: u8 = 0;
const OVERFLOWED: u8 = 1;
const INFINITE: u8 = 2;

pub struct Counting {
    labels: Cheapest,
    tallies: Table<Tally>,
    /// Held-back free moves: from and to.
    free: Vec<(u32, u32)>,
    /// The other held-back moves: from, to, and the total cost.
    paid: Vec<(u32, u32, u64)>,
    /// The counts of all cheaper states are complete.
    open: u64,
    modulus: Option<u64>,
    goal: u32,
    /// The state whose cost showed the goal's count to be complete. It has yet to be passed on.
    beyond: Option<(u32, u64)>,
}

impl Counting {
    #[inline]
    fn add(&mut self, from: u32, to: u32) {
        let (more, its_status, _) = self.tallies.get(from);
        let (count, status, waiting) = self.tallies.get(to);
        let (mut sum, mut overflowed) = count.overflowing_add(more);
        if let Some(modulus) = self.modulus.filter(|&modulus| overflowed || sum >= modulus) {
            (sum, overflowed) = (sum.wrapping_sub(modulus), false);
        }
        let status = status.max(its_status).max(overflowed as u8 * OVERFLOWED);
        self.tallies.set(to, (sum, status, waiting));
    }

    /// Changes how many free moves `id` waits for, and says whether that is now none.
    fn wait(&mut self, id: u32, change: i32) -> bool {
        let (count, status, waiting) = self.tallies.get(id);
        let waiting = waiting.wrapping_add_signed(change);
        self.tallies.set(id, (count, status, waiting));
        waiting == 0
    }

    fn add_free_moves(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.sort_unstable();
        for &(_, to) in &free {
            self.wait(to, 1);
        }
        let mut ready = free.clone();
        ready.retain(|&(from, _)| self.tallies.get(from).2 == 0);
        while let Some((from, to)) = ready.pop() {
            self.add(from, to);
            if self.wait(to, -1) {
                let onward = &free[free.partition_point(|&(from, _)| from < to)..];
                ready.extend(onward.iter().take_while(|&&(from, _)| from == to));
            }
        }
        // What still waits lies on a cycle, or after one.
        for (_, to) in free {
            if self.tallies.get(to).2 > 0 {
                self.tallies.set(to, (0, INFINITE, 0));
            }
        }
    }

    fn add_held_moves(&mut self) {
        if !self.free.is_empty() {
            self.add_free_moves();
        }
        while let Some((from, to, cost)) = self.paid.pop() {
            if cost == self.labels.best(to) {
                self.add(from, to);
            }
        }
    }
}

impl Weighted for Counting {}

impl<S> Frontier<S> for Counting {
    #[inline(always)]
    fn offer(&mut self, space: &S, id: u32, parent: u32, cost: u64) {
        let best = self.labels.best(id);
        if cost < best {
            self.labels.relax(space, id, parent, cost);
            self.tallies.set(id, ((parent == NOWHERE) as u64, EXACT, 0));
        }
        if cost <= best && parent != NOWHERE {
            if cost == self.open {
                self.free.push((parent, id));
            } else {
                self.paid.push((parent, id, cost));
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, space: &mut S) -> Option<(u32, u64)> {
        let settled = self.beyond.take().or_else(|| self.labels.settle(space));
        let cost = settled.map_or(u64::MAX, |(_, cost)| cost);
        if cost > self.open {
            self.add_held_moves();
            self.open = cost;
            if self.labels.best(self.goal) < cost {
                (self.goal, self.beyond) = (NOWHERE, settled);
                return None;
            }
        }
        settled
    }

    fn aim(&mut self, _: &mut S, goal: u32) {
        self.goal = goal;
    }

    fn is_final(&self, id: u32) -> bool {
        self.labels.best(id) < self.open
    }

    fn final_cost(&mut self, id: u32) -> u64 {
        self.labels.best(id)
    }

    fn parent(&mut self, id: u32) -> u32 {
        Frontier::<S>::parent(&mut self.labels, id)
    }
}
