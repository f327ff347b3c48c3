//! Bidirectional search: two searches take turns until no cheaper meeting can be left.

use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use crate::space::Space;

impl<S, K, M> Search<S, K, M>
where
    S: Space,
    K: Kind<Cost = u64>,
    M: FnMut(S::State, &mut Go<S, K>),
{
    /// The least cost from a start of this search to a start of `backward`, whose moves are these
    /// reversed, and a state on such a path. `None` if there is no way.
    ///
    /// Each side searches about half as deep as one would alone. To give up past some cost, let
    /// both stop making moves at half of it. The path is [`path_to`](Search::path_to) the state on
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
    /// let (middle, steps) = forward.meet(&mut backward).unwrap();
    /// assert_eq!(steps, 25);
    /// assert_eq!(forward.cost_to(middle).unwrap() + backward.cost_to(middle).unwrap(), 25);
    /// ```
    ///
    /// # Panics
    /// If the cost overflows, or a state of one side is outside the other's unclipped space.
    ///
    /// # Complexity
    /// Both sides visit equally many states. If there is no way, both run to their ends.
    #[track_caller]
    pub fn meet<N>(&mut self, backward: &mut Search<S, K, N>) -> Option<(S::State, u64)>
    where
        N: FnMut(S::State, &mut Go<S, K>),
    {
        let mut best: Option<(S::State, u128)> = None;
        let mut depths = [0; 2];
        for position in 0.. {
            let turns = [
                self.look_across(position, &mut backward.go),
                backward.look_across(position, &mut self.go),
            ];
            if turns.iter().all(Option::is_none) {
                break;
            }
            for (depth, turn) in depths.iter_mut().zip(turns) {
                let Some((cost, meeting)) = turn else { continue };
                *depth = cost as u128;
                best = best.into_iter().chain(meeting).min_by_key(|&(_, total)| total);
            }
            // Each state of a cheaper path has been passed by one side, so they would have met.
            if best.as_ref().is_some_and(|&(_, total)| total < depths[0] + depths[1]) {
                break;
            }
        }
        let (state, total) = best?;
        Some((state, total.try_into().expect("the total overflows u64")))
    }

    /// The cost of the state at `position`, and the way through it if `other` has reached it too.
    #[inline(always)]
    #[track_caller]
    fn look_across(&mut self, position: usize, other: &mut Go<S, K>) -> Option<Turn<S::State>> {
        // Once a later state is known, this one has made its moves, for the other side to see.
        self.run_until(|kind| kind.nth(position + 1).is_some());
        let (id, cost) = self.go.kind.nth(position)?;
        let state = || self.go.space.state(id);
        let rest = other.space.look_up(state()).and_then(|id| other.kind.cost(id));
        Some((cost, rest.map(|rest| (state(), cost as u128 + rest as u128))))
    }
}

type Turn<T> = (u64, Option<(T, u128)>);
