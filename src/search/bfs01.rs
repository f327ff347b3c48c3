//! 0-1 BFS: a queue of two stacks, one for the current cost and one for the next.

use crate::engine::{Go, Integers, Queue, Search, Weighted};
use crate::space::Space;

/// 0-1 BFS: shortest paths from `starts` when each move costs 0 or 1.
///
/// `moves(state, go)` calls `go.to(next, cost)` for each move out of the state.
///
/// ```
/// use state_search::bfs01;
///
/// // The fewest one-way streets that must be reversed to get from 0 to 3.
/// let streets = [(0, 1), (2, 1), (2, 3), (3, 0), (3, 1)];
/// let mut search = bfs01(0..4, [0], |corner, go| {
///     for (from, to) in streets {
///         if from == corner {
///             go.to(to, 0);
///         } else if to == corner {
///             go.to(from, 1);
///         }
///     }
/// });
/// assert_eq!(search.cost_to(3), Some(1));
/// ```
///
/// # Panics
/// If a start is outside the space, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(states + moves) that it visits.
#[doc(alias = "0-1 bfs", alias = "zero one bfs")]
#[track_caller]
pub fn bfs01<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Bfs01, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Bfs01>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

/// The kind of search that [`bfs01`] makes.
pub type Bfs01 = Weighted<TwoStacks>;

#[derive(Debug, Default)]
pub struct TwoStacks {
    /// The states at `cost`, and those at one more.
    now: Vec<u32>,
    next: Vec<u32>,
    cost: u64,
}

impl Queue for TwoStacks {
    type Costs = Integers<u16>;

    #[inline]
    fn new(_: usize) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: u64) {
        if cost == self.cost { &mut self.now } else { &mut self.next }.push(id);
    }

    #[inline(always)]
    fn pop(&mut self, _: &Self::Costs) -> Option<(u32, u64)> {
        if self.now.is_empty() {
            std::mem::swap(&mut self.now, &mut self.next);
            self.cost += 1;
        }
        Some((self.now.pop()?, self.cost))
    }

    #[inline]
    fn check(&self, &step: &u64) -> Result<(), &'static str> {
        if step > 1 {
            return Err("a move of bfs01 costs 0 or 1");
        }
        Ok(())
    }
}
