//! Dijkstra's algorithm: the loop on a radix heap.

use super::engine::{Go, Search};
use super::labels::{Labels, Queue};
use super::radix::Radix;
use super::space::Space;

/// Searches from `starts` when each move has a cost, zero included.
///
/// `moves(state, go)` calls `go.to(next, cost)` for each move out of the state.
///
/// ```
/// use state_search::dijkstra;
///
/// // One flight may be taken at half price, so the state says whether the coupon is spent.
/// let flights = [vec![(1, 30), (2, 100)], vec![(2, 60)], vec![]];
/// let mut trip = dijkstra((0..3, false..=true), [(0, false)], |(city, spent), go| {
///     for &(next, price) in &flights[city] {
///         go.to((next, spent), price);
///         if !spent {
///             go.to((next, true), price / 2);
///         }
///     }
/// });
/// assert_eq!(trip.cost_to((2, true)), Some(50));
/// assert_eq!(trip.path_to((2, false)), Some(vec![(0, false), (1, false), (2, false)]));
/// ```
///
/// # Panics
/// If a start is outside the space, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(states + moves × log₆₄ of the largest total cost) visited. It holds 12 bytes a state
/// besides its queue.
pub fn dijkstra<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Cheapest, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Cheapest>),
{
    Search::new(space, starts, moves, |size| Labels::new(size, Radix::new()))
}

pub type Cheapest = Labels<Radix<u32>>;

impl<S> Queue<S> for Radix<u32> {
    #[inline(always)]
    fn push(&mut self, _: &S, id: u32, cost: u64) {
        self.insert(cost, id);
    }

    #[inline(always)]
    fn pop(&mut self, is_current: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        self.take(is_current)
    }

    #[inline]
    fn next_cost(&self) -> Option<u64> {
        Some(self.near.last().map_or(u64::MAX, |&(_, cost)| cost))
    }
}
