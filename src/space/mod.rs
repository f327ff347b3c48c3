//! Numbering states, and storing values by number.

mod bits;
mod dense;
mod describe;
mod hashed;
mod mixer;
mod offsets;
mod packed;
mod partial;
mod table;

pub use bits::Bits;
pub use dense::{Clipped, Dense};
pub use hashed::Hashed;
pub use offsets::{offset, OFFSETS};
pub use packed::Packed;
pub use partial::Partial;
pub use table::Table;

/// The id of no state. Real ids are smaller.
pub const NOWHERE: u32 = u32::MAX - 1;

/// The states of a search, and how to number them.
///
/// | Space | States |
/// |---|---|
/// | `0..n`, `-5..=5` | Integers of up to 64 bits |
/// | `false..=true` | `bool` |
/// | [`&grid`](crate::Grid) | Its cells, as `(row, column)` |
/// | `(&grid, 0..4, false..=true)` | Tuples of two to five such spaces; they can be nested |
/// | [`Clipped(0..n)`](crate::Clipped) | The same, but a move that leaves the space is ignored |
/// | [`Hashed::new()`](crate::Hashed) | Any `Hash + Eq + Clone` value |
///
/// All but the last are *dense*: their methods take O(1), and a search that visits much of one
/// stores its results in flat arrays. A space holds at most 2³² − 2 states.
pub trait Space {
    /// One point of the space.
    type State;

    /// How many ids to make room for. Storage grows if larger ids appear.
    fn capacity(&self) -> usize;

    /// The number of `state`, or `None` if a move to it is to be ignored.
    ///
    /// # Panics
    /// If the state is outside the space, and the space does not clip it.
    #[track_caller]
    fn id(&mut self, state: Self::State) -> Option<u32>;

    /// The state for which [`id`](Space::id) returned this number.
    ///
    /// # Panics
    /// It may panic on any other number.
    fn state(&self, id: u32) -> Self::State;

    /// Like [`id`](Space::id), for a start or a goal. Its panic message does not mention moves.
    #[track_caller]
    fn endpoint(&mut self, state: Self::State) -> Option<u32> {
        self.id(state)
    }

    /// Like [`endpoint`](Space::endpoint), but it may return `None` for a state that has no number yet.
    #[track_caller]
    fn look_up(&mut self, state: Self::State) -> Option<u32> {
        self.endpoint(state)
    }

    /// How a panic message shows the state with this number.
    fn describe(&self, id: u32) -> String {
        format!("state number {id}")
    }
}

/// The capacity of a space that is small enough to search.
#[track_caller]
pub fn checked_capacity(space: &impl Space) -> usize {
    assert!(space.capacity() <= NOWHERE as usize, "the space is too large: use Hashed");
    space.capacity()
}
