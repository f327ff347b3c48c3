//! Bidirectional search: two searches take turns until no shorter path can be left.

use crate::engine::{Additive, Go, Search};
use crate::space::Space;

impl<S: Space, K: Additive, M: FnMut(S::State, &mut Go<S, K>)> Search<S, K, M> {
    /// Bidirectional search. It returns a state on a shortest path from a start of this search to a
    /// start of `backward`, and the cost of that path. `None` if no path costs `limit` or less; pass
    /// `u64::MAX` for no limit.
    ///
    /// The moves of `backward` must be all of this search's moves, reversed. Each side goes about half
    /// as deep as one search would. For the path, call [`path_to`](Search::path_to) with the state on
    /// each side.
    ///
    /// ```
    /// use state_search::{bfs, Hashed};
    ///
    /// // From 1 to a million, by adding one and by doubling.
    /// let mut forward = bfs(Hashed::new(), [1u64], |x, go| {
    ///     go.to(x + 1);
    ///     go.to(x * 2);
    /// });
    /// let mut backward = bfs(Hashed::new(), [1_000_000], |x, go| {
    ///     go.to(x.max(1) - 1);
    ///     go.to(if x % 2 == 0 { x / 2 } else { x });
    /// });
    /// assert_eq!(forward.meet(&mut backward, 24), None);
    /// let (middle, steps) = forward.meet(&mut backward, u64::MAX).unwrap();
    /// assert_eq!(steps, 25);
    /// assert_eq!(forward.cost_to(middle).unwrap() + backward.cost_to(middle).unwrap(), 25);
    /// ```
    ///
    /// The costs have to be sums, so this does not compile:
    ///
    /// ```compile_fail,E0599
    /// let side = |start| state_search::best_first(0..2, [(start, 0u64)], |v, go| go.at(1 - v, 7));
    /// side(0).meet(&mut side(1), u64::MAX);
    /// ```
    ///
    /// # Panics
    /// If a move uses `go.at`, if the cost overflows with no limit, or if a state of one side is
    /// outside the other side's unclipped space.
    ///
    /// # Complexity
    /// The side with fewer states goes next, and the search ends when either side runs out of states.
    /// Each call first goes through the states that earlier queries have found.
    #[doc(alias = "bidirectional", alias = "meet in the middle")]
    #[track_caller]
    pub fn meet<N>(&mut self, backward: &mut Search<S, K, N>, limit: u64) -> Option<(S::State, u64)>
    where
        N: FnMut(S::State, &mut Go<S, K>),
    {
        let to_beat = if limit == u64::MAX { u128::MAX } else { u128::from(limit) + 1 };
        let mut best = Meeting { state: None, to_beat };
        let mut there = self.begin_side(backward.go_mut(), &mut best);
        let mut back = backward.begin_side(self.go_mut(), &mut best);
        // Any shorter path would have a state that both sides know. A BFS knows one layer more.
        while let (Some(one), Some(other)) = (self.radius(), backward.radius()) {
            let shortest_left = one + other + u128::from(K::IS_UNWEIGHTED);
            if best.to_beat <= shortest_left {
                break;
            } else if there <= back {
                there = self.take_turn(there, backward.go_mut(), &mut best, shortest_left);
            } else {
                back = backward.take_turn(back, self.go_mut(), &mut best, shortest_left);
            }
        }
        let adds_costs = self.go().kind().adds_costs() && backward.go().kind().adds_costs();
        assert!(adds_costs, "meet adds the costs of two sides, so moves must use go.to, not go.at");
        Some((best.state?, best.to_beat.try_into().expect("the total overflows u64")))
    }

    /// Every nearer state has been expanded. `None` if all states have.
    fn radius(&self) -> Option<u128> {
        self.unexpanded().map(|_| self.go().cost().into())
    }

    /// Checks the states that are final already, and returns their number.
    #[track_caller]
    fn begin_side(&mut self, other: &mut Go<S, K>, best: &mut Meeting<S::State>) -> usize {
        let kind = self.go().kind();
        let known = if K::IS_UNWEIGHTED { kind.reached().to_vec() } else { kind.popped() };
        for &id in &known {
            best.check(id, self.go_mut(), other);
        }
        if self.unexpanded().is_none() {
            self.pop_for_query();
        }
        known.len()
    }

    /// Expands one state, or one layer of a BFS. Returns the new number of checked states.
    #[inline(always)]
    #[track_caller]
    fn take_turn(
        &mut self,
        mut checked: usize,
        other: &mut Go<S, K>,
        best: &mut Meeting<S::State>,
        shortest_left: u128,
    ) -> usize {
        let radius = self.radius();
        while let Some(id) = self.unexpanded() {
            self.expand();
            if !K::IS_UNWEIGHTED {
                best.check(id, self.go_mut(), other);
                self.pop_for_query();
                return checked + 1;
            }
            while let Some(&id) = self.go().kind().reached().get(checked) {
                best.check(id, self.go_mut(), other);
                checked += 1;
            }
            self.pop_for_query();
            if self.radius() != radius || best.to_beat <= shortest_left {
                break;
            }
        }
        checked
    }
}

struct Meeting<T> {
    state: Option<T>,
    to_beat: u128,
}

impl<T> Meeting<T> {
    /// Looks for a final state of `side` on the `other` side.
    #[inline(always)]
    #[track_caller]
    fn check<S, K>(&mut self, id: u32, side: &mut Go<S, K>, other: &mut Go<S, K>)
    where
        S: Space<State = T>,
        K: Additive,
    {
        let (space, kind) = other.parts_mut();
        let Some(rest) = space.look_up(side.space().state(id)).and_then(|id| kind.cost(id)) else {
            return;
        };
        let cost = side.kind_mut().cost(id).expect("a final state is reached");
        let total = u128::from(cost) + u128::from(rest);
        if total < self.to_beat {
            *self = Meeting { state: Some(side.space().state(id)), to_beat: total };
        }
    }
}
