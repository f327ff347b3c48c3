//! The result of a whole search, apart from its moves.

use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use crate::space::Space;
use std::cell::RefCell;

/// The least cost of every state, from [`Search::costs`].
#[derive(Debug)]
pub struct Costs<S, K> {
    /// A space may need to change in order to number a state.
    space: RefCell<S>,
    kind: K,
}

impl<S: Space, K: Kind, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// Finishes the search and drops its moves, so that what they borrowed is free again.
    ///
    /// ```
    /// use state_search::{dijkstra, Graph};
    ///
    /// // The cheapest trip from 0 to 2 by way of each city.
    /// let flights = Graph::directed(4, [(0, 1, 2), (1, 2, 2), (0, 2, 3), (3, 2, 1)]);
    /// let there = dijkstra(0..4, [0], flights.moves()).costs();
    /// let onward = dijkstra(0..4, [2], flights.reversed().moves()).costs();
    /// let by_way_of = |city| Some(there.to(city)? + onward.to(city)?);
    /// assert_eq!([1, 2, 3].map(by_way_of), [Some(4), Some(3), None]);
    /// ```
    pub fn costs(mut self) -> Costs<S, K> {
        self.run_until(|_| false);
        Costs { space: RefCell::new(self.go.space), kind: self.go.kind }
    }
}

impl<S: Space, K: Kind> Costs<S, K> {
    /// The least cost from a start to `state`, or `None` if there is no way. O(1).
    ///
    /// # Panics
    /// If the state is outside an unclipped space.
    #[inline]
    #[track_caller]
    pub fn to(&self, state: S::State) -> Option<K::Cost> {
        self.kind.cost(self.space.borrow_mut().look_up(state)?)
    }

    /// Every reachable state and its cost, cheapest first. O(1) each.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, K::Cost)> + '_ {
        let settled = (0..).map_while(|position| self.kind.nth(position));
        settled.map(|(id, cost)| (self.space.borrow().state(id), cost))
    }
}
