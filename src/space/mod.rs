//! Numbering states, and storing values by number.

mod dense;
mod hashed;
mod mixer;
mod table;
mod transcript;

pub use dense::{Clipped, Dense};
pub use hashed::Hashed;
pub use table::Table;

/// The id of no state, and so the parent of a start. Real ids are smaller.
pub const NOWHERE: u32 = u32::MAX - 1;

/// The states of a search, and the way to number them.
///
/// | Space | States |
/// |---|---|
/// | `0..n`, `-5..=5` | Integers of up to 64 bits |
/// | `false..=true` | `bool` |
/// | [`&grid`](crate::Grid) | Its cells, as `(row, column)` |
/// | `(&grid, 0..4, false..=true)` | Tuples of two to five such spaces; they nest |
/// | [`Clipped(0..n)`](crate::Clipped) | The same, but moves over the edge are dropped |
/// | [`Hashed::new()`](crate::Hashed) | Any `Hash + Eq + Clone` value |
///
/// All but the last are *dense*: their methods take O(1), and a search that visits much of one
/// stores its results in flat arrays. A space holds at most 2³² − 2 states.
pub trait Space {
    /// One point of the space.
    type State;

    /// How many ids to make room for. Storage grows if larger ids turn up.
    fn capacity(&self) -> usize;

    /// The number of `state`, or `None` if a move to it is to be dropped.
    ///
    /// # Panics
    /// If the state is outside the space, and the space does not clip it.
    #[track_caller]
    fn id(&mut self, state: Self::State) -> Option<u32>;

    /// The state for which [`id`](Space::id) returned this number.
    ///
    /// # Panics
    /// It may, on any other number.
    fn state(&self, id: u32) -> Self::State;

    /// As [`id`](Space::id), for a start or a goal, so that a panic does not speak of moves.
    #[track_caller]
    fn endpoint(&mut self, state: Self::State) -> Option<u32> {
        self.id(state)
    }

    /// As [`endpoint`](Space::endpoint), but a state that was never met may give `None`.
    #[track_caller]
    fn look_up(&mut self, state: Self::State) -> Option<u32> {
        self.endpoint(state)
    }

    /// What a panic calls the state with this number.
    fn describe(&self, id: u32) -> String {
        format!("state number {id}")
    }
}
