//! Counting shortest paths.

mod counter;

use crate::engine::{Go, Search, Weighted};
use crate::space::Space;
pub use counter::CountError;
use counter::Counter;

/// Like [`dijkstra`](crate::dijkstra), but it also counts the shortest paths. Call
/// [`count_to`](Search::count_to), after [`modulo`](Search::modulo) if the count is large.
///
/// Two calls of `go.to` make two different paths, even if they lead to the same state. Each distinct
/// start begins one path. Zero-cost moves are counted exactly.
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
/// Where `dijkstra` does.
///
/// # Complexity
/// That of `dijkstra`. It also stores the useful moves out of the states at one distance: 4 bytes
/// for a zero-cost move, and 8 for any other.
#[doc(alias = "number of shortest paths")]
#[track_caller]
pub fn count_paths<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, CountPaths, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, CountPaths>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

/// The kind of search that [`count_paths`] makes.
pub type CountPaths = Weighted<Counter>;

impl<S: Space, M: FnMut(S::State, &mut Go<S, CountPaths>)> Search<S, CountPaths, M> {
    /// Makes a [`count_paths`] search count modulo `modulus`. O(1).
    ///
    /// # Panics
    /// If `modulus` is zero, or the search has already advanced.
    #[track_caller]
    pub fn modulo(mut self, modulus: u64) -> Self {
        assert!(modulus > 0, "the modulus is zero");
        assert!(!self.go().kind().has_begun(), "call modulo before any other query");
        self.go_mut().kind_mut().queue_mut().set_modulus(modulus);
        self
    }

    /// The number of shortest paths to `goal` in a [`count_paths`] search. It is 0 if `goal` is
    /// unreachable.
    ///
    /// # Errors
    /// If this count is too large or infinite. The counts of other states do not matter.
    ///
    /// # Panics
    /// If `goal` is outside an unclipped space.
    ///
    /// # Complexity
    /// The search through every state that is as near as `goal`. O(1) after that.
    #[track_caller]
    pub fn count_to(&mut self, goal: S::State) -> Result<u64, CountError> {
        let Some(id) = self.reach(goal) else {
            return Ok(0);
        };
        let cost = self.go().kind().best_cost(id);
        self.run_until(|kind| Some(kind.queue().current_cost()) > cost);
        self.go().kind().queue().count(id)
    }
}
