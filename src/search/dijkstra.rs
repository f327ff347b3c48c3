//! Dijkstra's algorithm on `u64` costs, whose queue is a radix heap.

use crate::engine::{Go, Integers, Length, Queue, RadixHeap, Search, Via, Weighted};
use crate::space::Space;

/// Dijkstra's algorithm: shortest paths from `starts` when each move has a cost of zero or more.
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
/// O(states + moves × log₆₄ of the largest distance) that it visits.
#[doc(alias = "shortest path", alias = "sssp")]
#[track_caller]
pub fn dijkstra<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, Dijkstra, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dijkstra>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

/// Like [`dijkstra`], but each start comes with a cost: `(state, cost)`.
///
/// ```
/// use state_search::{dijkstra_from, Graph};
///
/// // What a concert costs from each city: the fare there and the ticket.
/// let trains = Graph::undirected(3, [(0, 1, 4), (1, 2, 7)]);
/// let tickets = [6, 20, 9];
/// let costs = dijkstra_from(0..3, (0..3).zip(tickets), trains.moves()).costs();
/// assert_eq!([0, 1, 2].map(|city| costs.to(city)), [Some(6), Some(10), Some(9)]);
/// ```
///
/// # Panics
/// Where `dijkstra` does, and if a start costs 2⁶³ or more (like a negative number cast to `u64`).
#[doc(alias = "multi source")]
#[track_caller]
pub fn dijkstra_from<S, M>(
    space: S,
    starts: impl IntoIterator<Item = (S::State, u64)>,
    moves: M,
) -> Search<S, Dijkstra, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dijkstra>),
{
    Search::new(space, moves).with_starts(starts, |&cost| 0.plus(cost).err())
}

/// The kind of search that [`dijkstra`] and [`dijkstra_from`] make.
pub type Dijkstra = Weighted<RadixHeap<u32>>;

impl<S: Space> Go<S, Dijkstra> {
    /// Moves to `state` with a total cost of `total`, for example an arrival time in a timetable.
    /// Amortised O(1).
    ///
    /// The total must be monotone: if `go.cost()` is smaller, `total` must not be larger.
    ///
    /// ```
    /// use state_search::dijkstra;
    ///
    /// // From each stop, a bus leaves every 10 minutes and takes 3.
    /// let mut ride = dijkstra(0..9, [0], |stop, go| go.at(stop + 1, go.cost().next_multiple_of(10) + 3));
    /// assert_eq!(ride.cost_to(3), Some(23));
    /// ```
    ///
    /// # Panics
    /// If `total` is less than [`cost`](Go::cost), and where `go.to` does.
    #[inline(always)]
    #[track_caller]
    pub fn at(&mut self, state: S::State, total: u64) {
        self.unlabelled().at(state, total);
    }
}

impl<S: Space> Via<'_, S, Dijkstra> {
    /// Like `go.at(state, total)`.
    #[inline(always)]
    #[track_caller]
    pub fn at(mut self, state: S::State, total: u64) {
        self.go().kind_mut().note_total();
        match total.checked_sub(self.go().cost()) {
            Some(step) => self.to(state, step),
            None => self.go().refuse(state, total, "a total cannot decrease"),
        }
    }
}

impl Queue for RadixHeap<u32> {
    type Costs = Integers<u32>;

    #[inline]
    fn new(_: usize) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: u64) {
        RadixHeap::push(self, cost, id);
    }

    #[inline(always)]
    fn pop(&mut self, _: &Self::Costs) -> Option<(u32, u64)> {
        RadixHeap::pop(self)
    }

    fn upcoming(&self, skipped: usize) -> Option<u32> {
        self.peek(skipped)
    }
}
