//! 0-1 BFS: the loop on two stacks, one for the current cost and one for the next.

use super::engine::{Go, Search};
use super::labels::{Labels, Queue};
use super::space::Space;

/// Searches from `starts` when each move costs 0 or 1.
///
/// `moves(state, go)` calls `go.to(next, cost)` for each move out of the state.
///
/// ```
/// use state_search::bfs01;
///
/// // The fewest one-way streets that must be turned round to get from 0 to 3.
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
/// O(states + moves) visited. It holds 12 bytes a state besides its queue.
pub fn bfs01<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Labels<ZeroOne>, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Labels<ZeroOne>>),
{
    Search::new(space, starts, moves, |size| Labels::new(size, ZeroOne::default()))
}

#[derive(Default)]
pub struct ZeroOne {
    /// The states of even cost, and those of odd cost.
    stacks: [Vec<u32>; 2],
    cost: u64,
}

impl<S> Queue<S> for ZeroOne {
    #[inline(always)]
    fn push(&mut self, _: &S, id: u32, cost: u64) {
        assert!(cost - self.cost <= 1, "a move of bfs01 costs 0 or 1");
        self.stacks[cost as usize % 2].push(id);
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        if self.stacks[self.cost as usize % 2].is_empty() {
            self.cost += 1;
        }
        Some((self.stacks[self.cost as usize % 2].pop()?, self.cost))
    }
}
