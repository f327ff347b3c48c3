//! Memoised recursion.

use crate::space::{checked_capacity, Bits, Partial, Space};
use std::fmt::{self, Debug};

/// Memoised recursion over a space, for games and dynamic programming (DP).
///
/// `rule(state, memo)` returns the value of a state, and calls `memo.of(other)` for the values that it
/// needs. It runs at most once for each state. A rule may stop early, as `any` does, and then the other
/// states are never computed.
///
/// ```
/// use state_search::memo;
///
/// // A game: take 1, 3 or 4 stones. The player who cannot move loses.
/// let mut wins = memo(0..=100, |stones, wins| -> bool {
///     [1, 3, 4].iter().any(|&take| take <= stones && !wins.of(stones - take))
/// });
/// assert_eq!([7, 100].map(|stones| wins.of(stones)), [false, false]);
///
/// // Bitmask DP: the travelling salesman. A state is the visited cities, and the current one.
/// let cost = [[0, 2, 9, 4], [2, 0, 6, 3], [9, 6, 0, 8], [4, 3, 8, 0]];
/// let mut tour = memo((0..1 << 4, 0..4), |(visited, city): (usize, usize), tour| -> u32 {
///     let open = (0..4).filter(|next| visited >> next & 1 == 0);
///     let onward = open.map(|next| cost[city][next] + tour.of((visited | 1 << next, next)));
///     onward.min().unwrap_or(cost[city][0])
/// });
/// assert_eq!(tour.of((1, 0)), 20);
/// ```
///
/// It recurses on the call stack. A small rule takes about 200 bytes for each level, so 8 MB of stack
/// allows a depth of about 40,000. For a longer chain, call `of` on the small states first, or loop
/// over [`topological_order`](crate::topological_order).
///
/// # Panics
/// If the space is too large; see [`Space`]. `of` panics if a value depends on itself, as in a game where
/// a position can repeat. The guide solves such a game with [`bfs`](crate::bfs).
///
/// # Complexity
/// One call of `rule` for each state that is needed, and O(1) for each `of`. It stores a value and two
/// bits for each state.
#[doc(alias = "memoization", alias = "memoize", alias = "dp", alias = "dynamic programming")]
#[doc(alias = "game", alias = "grundy", alias = "bitmask dp", alias = "tsp")]
#[track_caller]
pub fn memo<S, V, R>(space: S, rule: R) -> Memo<S, V, R>
where
    S: Space,
    V: Clone,
    R: Fn(S::State, &mut Recall<S, V>) -> V,
{
    let size = checked_capacity(&space);
    Memo { store: Store { space, values: Partial::new(size), entered: Bits::new(size) }, rule }
}

struct Store<S, V> {
    space: S,
    values: Partial<V>,
    entered: Bits,
}

/// A memoised function, from [`memo`].
#[must_use = "a memo does nothing until you call `of`"]
pub struct Memo<S, V, R> {
    store: Store<S, V>,
    rule: R,
}

type Rule<'a, S, V> = dyn Fn(<S as Space>::State, &mut Recall<S, V>) -> V + 'a;

/// A [`Memo`] as its own rule sees it.
pub struct Recall<'a, S: Space, V> {
    store: &'a mut Store<S, V>,
    rule: &'a Rule<'a, S, V>,
}

impl<S: Space, V: Clone, R: Fn(S::State, &mut Recall<S, V>) -> V> Memo<S, V, R> {
    /// The value of `state`.
    ///
    /// # Panics
    /// If a state is outside the space, or its value depends on itself.
    #[track_caller]
    pub fn of(&mut self, state: S::State) -> V {
        Recall { store: &mut self.store, rule: &self.rule }.of(state)
    }
}

impl<S: Space, V: Clone> Recall<'_, S, V> {
    /// Like [`Memo::of`].
    #[inline(always)]
    #[track_caller]
    pub fn of(&mut self, state: S::State) -> V {
        let id = self.store.space.endpoint(state).expect("the state is outside the space");
        match self.store.values.get(id) {
            Some(value) => value.clone(),
            None => self.compute(id),
        }
    }

    #[inline(never)]
    #[track_caller]
    fn compute(&mut self, id: u32) -> V {
        let Store { space, entered, .. } = self.store;
        assert!(entered.insert(id), "the value of {} depends on itself", space.describe(id));
        let value = (self.rule)(space.state(id), self);
        self.store.values.insert(id, value.clone());
        value
    }
}

impl<S, V, R> Debug for Memo<S, V, R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Memo").finish_non_exhaustive()
    }
}

impl<S: Space, V> Debug for Recall<'_, S, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Recall").finish_non_exhaustive()
    }
}
