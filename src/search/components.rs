//! Connected components: one BFS, begun again at each start that it has not met.

use super::bfs::Bfs;
use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use crate::space::{Space, Table, NOWHERE};
use std::cell::{OnceCell, RefCell};

/// Groups the states that moves connect, beginning at each of `starts` in turn.
///
/// `moves` is as in [`bfs`](crate::bfs), and every move must be possible both ways. Components are
/// numbered from 0, in the order of their first starts.
///
/// ```
/// use state_search::{components, Grid};
///
/// let sea = Grid::new(["##..#".bytes(), "#...#".bytes()]);
/// let islands = components(&sea, sea.find_all(b'#'), sea.steps(|cell| cell == b'#'));
/// assert_eq!(islands.count(), 2);
/// assert_eq!((islands.of((1, 4)), islands.of((0, 2))), (Some(1), None));
/// assert_eq!(islands.members(0).len(), 3);
/// ```
///
/// # Panics
/// As `bfs`, and if a one-way move leads into an earlier component.
///
/// # Complexity
/// That of `bfs`.
#[track_caller]
pub fn components<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Components<S>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Bfs>),
{
    let mut search = Search::new(space, moves);
    let mut bounds = vec![0];
    for start in starts {
        if search.go.start(start, 0, None) {
            let kind = &mut search.go.kind;
            kind.finished = kind.settled();
            kind.queue.restart();
            search.run_until(|kind| kind.one_way.is_some());
            let Go { space, kind, from, .. } = &mut search.go;
            if let Some(id) = kind.one_way {
                let (from, to) = (space.describe(*from), space.describe(id));
                panic!("the move from {from} to {to} has no way back, as components need");
            }
            bounds.push(kind.settled() as u32);
        }
    }
    let Go { space, kind, .. } = search.go;
    Components { space: RefCell::new(space), ids: kind.queue.ids, bounds, numbers: OnceCell::new() }
}

/// The result of [`components`].
#[derive(Debug)]
pub struct Components<S> {
    space: RefCell<S>,
    ids: Vec<u32>,
    /// Where each component begins in `ids`, and where the last ends.
    bounds: Vec<u32>,
    /// Each state's component, once someone asks.
    numbers: OnceCell<Table<u32>>,
}

impl<S: Space> Components<S> {
    /// The number of components. O(1).
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of the component that holds `state`, or `None` if no start leads there. Amortised
    /// O(1).
    ///
    /// # Panics
    /// If the state is outside an unclipped space.
    #[track_caller]
    pub fn of(&self, state: S::State) -> Option<usize> {
        let id = self.space.borrow_mut().look_up(state)?;
        let numbers = self.numbers.get_or_init(|| {
            let mut numbers = Table::new(self.space.borrow().capacity(), NOWHERE);
            for (number, ends) in (0..).zip(self.bounds.windows(2)) {
                let members = &self.ids[ends[0] as usize..ends[1] as usize];
                members.iter().for_each(|&id| *numbers.get_mut(id) = number);
            }
            numbers
        });
        Some(*numbers.get(id)).filter(|&number| number != NOWHERE).map(|number| number as usize)
    }

    /// The states of a component. Its `len` is O(1).
    ///
    /// # Panics
    /// If there is no such component.
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = S::State> + '_ {
        let count = self.count();
        assert!(component < count, "there is no component {component}: they are 0..{count}");
        let positions = self.bounds[component] as usize..self.bounds[component + 1] as usize;
        self.ids[positions].iter().map(|&id| self.space.borrow().state(id))
    }
}
