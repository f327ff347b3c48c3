//! The distances of a finished search, without its moves.

use super::go::Go;
use super::kind::Kind;
use super::search::Search;
use crate::space::{Partial, Space};
use std::cell::{OnceCell, RefCell};
use std::fmt::{self, Debug};
use std::ops::Index;

/// The distance to every state, from [`Search::costs`].
///
/// `costs[state]` is the distance, and panics if the state is unreachable. [`to`](Costs::to) returns
/// an `Option`.
pub struct Costs<S, K: Kind> {
    /// A space may change when it looks a state up, and so may a BFS.
    go: RefCell<Go<S, K>>,
    /// Indexing returns a reference, so it needs the distances unpacked.
    unpacked: OnceCell<Partial<K::Cost>>,
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// Finishes the search, and returns the distances to all states. It stores no paths, and it drops
    /// the moves, so you can change what they borrowed.
    ///
    /// ```
    /// use state_search::{dijkstra, Graph};
    ///
    /// // The shortest trip from 0 to 2 through each city.
    /// let flights = Graph::directed(4, [(0, 1, 2), (1, 2, 2), (0, 2, 3), (3, 2, 1)]);
    /// let there = dijkstra(0..4, [0], flights.moves()).costs();
    /// let onward = dijkstra(0..4, [2], flights.reversed().moves()).costs();
    /// let through = |city| Some(there.to(city)? + onward.to(city)?);
    /// assert_eq!([1, 2, 3].map(through), [Some(4), Some(3), None]);
    /// assert_eq!(there[1] + onward[1], 4);
    /// ```
    #[doc(alias = "distance", alias = "distances", alias = "single source")]
    pub fn costs(mut self) -> Costs<S, K> {
        self.go_mut().kind_mut().forget_paths();
        self.run_until(|_| false);
        Costs { go: RefCell::new(self.into_go()), unpacked: OnceCell::new() }
    }
}

impl<S: Space, K: Kind> Costs<S, K> {
    /// The distance to `state`, or `None` if it is unreachable. Amortised O(1).
    ///
    /// # Panics
    /// If the state is outside an unclipped space.
    #[inline]
    #[track_caller]
    pub fn to(&self, state: S::State) -> Option<K::Cost> {
        let mut go = self.go.borrow_mut();
        let (space, kind) = go.parts_mut();
        kind.cost(space.look_up(state)?)
    }

    /// Every reachable state and its distance, nearest first. Except after [`bfs`](crate::bfs), each
    /// call sorts the states.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, K::Cost)> + '_ {
        let ids = self.go.borrow_mut().kind_mut().popped_in_order();
        ids.into_iter().filter_map(|id| {
            let mut go = self.go.borrow_mut();
            Some((go.space().state(id), go.kind_mut().cost(id)?))
        })
    }
}

impl<S: Space, K: Kind> Index<S::State> for Costs<S, K> {
    type Output = K::Cost;

    #[inline]
    fn index(&self, state: S::State) -> &K::Cost {
        let unpacked = self.unpacked.get_or_init(|| {
            let mut go = self.go.borrow_mut();
            let (space, kind) = go.parts_mut();
            let mut unpacked = Partial::new(space.capacity());
            for id in kind.popped() {
                unpacked.insert(id, kind.cost(id).expect("a popped state is reached"));
            }
            unpacked
        });
        let id = self.go.borrow_mut().parts_mut().0.endpoint(state);
        let id = id.expect("the state is outside the space");
        let Some(cost) = unpacked.get(id) else {
            let state = self.go.borrow().space().describe(id);
            panic!("{state} is unreachable: use costs.to(state), which returns an Option")
        };
        cost
    }
}

impl<S, K: Kind> Debug for Costs<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Costs").finish_non_exhaustive()
    }
}
