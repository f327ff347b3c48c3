//! States divided into numbered groups: the result of three searches.

use crate::space::{Space, Table};
use std::cell::{OnceCell, RefCell};

/// The reachable states in numbered groups, from [`components`](crate::components),
/// [`strong_components`](crate::strong_components) or [`two_colouring`](crate::two_colouring).
#[derive(Debug)]
pub struct Components<S> {
    space: RefCell<S>,
    ids: Vec<u32>,
    /// Where each group begins in `ids`, and where the last one ends.
    bounds: Vec<u32>,
    /// Each state's group plus one. It is filled by the first query that needs it.
    numbers: OnceCell<Table<u32>>,
}

impl<S: Space> Components<S> {
    pub(crate) fn new(space: S, ids: Vec<u32>, bounds: Vec<u32>) -> Self {
        Components { space: RefCell::new(space), ids, bounds, numbers: OnceCell::new() }
    }

    /// Sorts `ids` into `count` groups. `numbers` holds each state's group plus one.
    pub(crate) fn from_numbers(space: S, ids: &[u32], count: usize, numbers: Table<u32>) -> Self {
        // Shifted by one, so that filling each group moves its bound to where the next one begins.
        let (mut bounds, mut sorted) = (vec![0; count + 2], vec![0; ids.len()]);
        ids.iter().for_each(|&id| bounds[*numbers.get(id) as usize + 1] += 1);
        (1..bounds.len()).for_each(|group| bounds[group] += bounds[group - 1]);
        for &id in ids {
            let next = &mut bounds[*numbers.get(id) as usize];
            sorted[*next as usize] = id;
            *next += 1;
        }
        bounds.pop();
        Components { numbers: numbers.into(), ..Self::new(space, sorted, bounds) }
    }

    /// The number of groups. O(1).
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of the group that holds `state`, or `None` if it is unreachable. Amortised O(1).
    ///
    /// # Panics
    /// If the state is outside an unclipped space.
    #[inline]
    #[track_caller]
    pub fn of(&self, state: S::State) -> Option<usize> {
        let id = self.space.borrow_mut().look_up(state)?;
        let numbers = self.numbers.get_or_init(|| {
            let mut numbers = Table::new(self.space.borrow().capacity(), 0);
            for (number, ends) in (1..).zip(self.bounds.windows(2)) {
                let members = &self.ids[ends[0] as usize..ends[1] as usize];
                members.iter().for_each(|&id| *numbers.get_mut(id) = number);
            }
            numbers
        });
        (*numbers.get(id) as usize).checked_sub(1)
    }

    /// The states of a group. The iterator's `len` is O(1).
    ///
    /// # Panics
    /// If there is no such group.
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = S::State> + '_ {
        let count = self.count();
        assert!(component < count, "there is no component {component}: they are 0..{count}");
        let positions = self.bounds[component] as usize..self.bounds[component + 1] as usize;
        self.ids[positions].iter().map(|&id| self.space.borrow().state(id))
    }
}
