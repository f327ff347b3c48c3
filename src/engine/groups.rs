//! States divided into numbered groups: the result of three searches.

use crate::space::{Space, Table};
use std::cell::{OnceCell, RefCell};

/// The reachable states in numbered groups, from [`components`](crate::components),
/// [`strong_components`](crate::strong_components) or [`two_colouring`](crate::two_colouring).
#[derive(Debug)]
pub struct Components<S> {
    space: RefCell<S>,
    count: usize,
    /// The states in any order, if the search did not sort them.
    unsorted: Vec<u32>,
    /// A search gives one of these two. The first query that needs the other one fills it.
    sorted: OnceCell<Sorted>,
    /// Each state's group plus one.
    numbers: OnceCell<Table<u32>>,
}

#[derive(Debug)]
struct Sorted {
    ids: Vec<u32>,
    /// Where each group begins in `ids`, and where the last one ends.
    bounds: Vec<u32>,
}

impl<S: Space> Components<S> {
    pub(crate) fn new(space: S, ids: Vec<u32>, bounds: Vec<u32>) -> Self {
        let (count, sorted) = (bounds.len() - 1, Sorted { ids, bounds }.into());
        Components {
            space: space.into(),
            count,
            unsorted: Vec::new(),
            sorted,
            numbers: OnceCell::new(),
        }
    }

    /// `numbers` holds each state's group plus one.
    pub(crate) fn from_numbers(space: S, ids: Vec<u32>, count: usize, numbers: Table<u32>) -> Self {
        let (space, numbers) = (space.into(), numbers.into());
        Components { space, count, unsorted: ids, sorted: OnceCell::new(), numbers }
    }

    /// The number of groups. O(1).
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of the group that holds `state`, or `None` if it is unreachable. Amortised O(1).
    ///
    /// # Panics
    /// If the state is outside an unclipped space.
    #[inline]
    #[track_caller]
    pub fn of(&self, state: S::State) -> Option<usize> {
        let id = self.space.borrow_mut().look_up(state)?;
        let numbers = self.numbers.get_or_init(|| self.number());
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
        self.ids(component).iter().map(|&id| self.space.borrow().state(id))
    }

    fn ids(&self, group: usize) -> &[u32] {
        let Sorted { ids, bounds } = self.sorted.get_or_init(|| self.sort());
        &ids[bounds[group] as usize..bounds[group + 1] as usize]
    }

    fn number(&self) -> Table<u32> {
        let mut numbers = Table::new(self.space.borrow().capacity(), 0);
        for group in 0..self.count {
            self.ids(group).iter().for_each(|&id| *numbers.get_mut(id) = group as u32 + 1);
        }
        numbers
    }

    /// A counting sort.
    fn sort(&self) -> Sorted {
        let numbers = self.numbers.get().expect("the search gave the numbers");
        // `bounds[g + 1]` is where g's next state goes. At the end, it is where group g + 1 begins.
        let (mut bounds, mut ids) = (vec![0; self.count + 2], vec![0; self.unsorted.len()]);
        self.unsorted.iter().for_each(|&id| bounds[*numbers.get(id) as usize + 1] += 1);
        (1..bounds.len()).for_each(|group| bounds[group] += bounds[group - 1]);
        for &id in &self.unsorted {
            let next = &mut bounds[*numbers.get(id) as usize];
            ids[*next as usize] = id;
            *next += 1;
        }
        Sorted { ids, bounds }
    }
}
