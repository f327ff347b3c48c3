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
    /// both stop making moves at half of it, rounded up, and check the result. The path is [`path_to`](Search::path_to) the state on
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
    /// The side that has passed fewer states takes the next cost's worth, and a second call starts over
    /// on the states already found. If there is no way, both run to their ends.
    #[track_caller]
    pub fn meet<N>(&mut self, backward: &mut Search<S, K, N>) -> Option<(S::State, u64)>
    where
        N: FnMut(S::State, &mut Go<S, K>),
    {
        let (mut there, mut back, mut best) = (Side::default(), Side::default(), None);
        while !(there.has_ended && back.has_ended || is_proved(&best, &there, &back)) {
            if (there.has_ended, there.passed) <= (back.has_ended, back.passed) {
                self.pass_level(&mut there, &mut backward.go, &back, &mut best);
            } else {
                backward.pass_level(&mut back, &mut self.go, &there, &mut best);
            }
        }
        let (state, total) = best?;
        Some((state, total.try_into().expect("the total overflows u64")))
    }

    /// Looks for each state of the next cost on the other side. A turn takes the whole cost, so
    /// that in a BFS the first meeting is proved at once.
    #[inline(always)]
    #[track_caller]
    fn pass_level(
        &mut self,
        side: &mut Side,
        other: &mut Go<S, K>,
        other_side: &Side,
        best: &mut Meeting<S::State>,
    ) {
        loop {
            // Once a later state is known, this one has made its moves, for the other side to see.
            side.has_ended = !self.run_until(|kind| kind.nth(side.passed + 1).is_some());
            let Some((id, cost)) = self.go.kind.nth(side.passed) else { return };
            let state = || self.go.space.state(id);
            if let Some(rest) = other.space.look_up(state()).and_then(|id| other.kind.cost(id)) {
                let total = cost as u128 + rest as u128;
                if best.as_ref().map_or(true, |&(_, least)| total < least) {
                    *best = Some((state(), total));
                }
            }
            side.passed += 1;
            side.depth = self.go.kind.nth(side.passed).map_or(cost + 1, |(_, next)| next);
            if side.depth > cost || is_proved(best, side, other_side) {
                return;
            }
        }
    }
}

type Meeting<T> = Option<(T, u128)>;

#[derive(Default)]
struct Side {
    passed: usize,
    /// Every cheaper state has been passed.
    depth: u64,
    has_ended: bool,
}

/// Each state of a cheaper path has been passed by one side, so they would have met on it.
#[inline(always)]
fn is_proved<T>(best: &Meeting<T>, one: &Side, other: &Side) -> bool {
    best.as_ref().is_some_and(|&(_, total)| total < one.depth as u128 + other.depth as u128)
}
