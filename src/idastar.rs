//! IDA*: depth-first searches under a rising bound on the cost so far plus an estimate of the rest.

use crate::search::add;

/// Finds a cheapest way from `starts` to a goal as [`astar`](crate::astar) does, but keeps only
/// the current path. `None` if there is no way.
///
/// `moves(state, go)` calls `go.to(next, cost)`. `estimate(state)` must never exceed the true cost
/// from the state to the nearest goal.
///
/// ```
/// use state_search::idastar;
///
/// // Sort pancakes by flipping the top of the stack. A flip mends at most one pair of neighbours.
/// let route = idastar(
///     [[3u8, 6, 1, 7, 4, 2, 5, 8]],
///     |stack, go| {
///         for top in 2..8 {
///             let mut flipped = stack;
///             flipped[..top].reverse();
///             go.via(top).to(flipped, 1);
///         }
///     },
///     |stack| stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u64,
///     |stack| *stack == [1, 2, 3, 4, 5, 6, 7, 8],
/// );
/// assert_eq!(route.map(|route| (route.cost, route.labels.len())), Some((7, 7)));
/// ```
///
/// # Panics
/// As `astar`.
///
/// # Complexity
/// Memory follows the depth. Time follows the number of paths, not states, that stay within the
/// answer, so it suits puzzles with a good estimate and few distinct costs.
#[track_caller]
pub fn idastar<T: Clone + PartialEq>(
    starts: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(T, &mut Deepen<T>),
    mut estimate: impl FnMut(&T) -> u64,
    mut is_goal: impl FnMut(&T) -> bool,
) -> Option<Route<T>> {
    let starts = starts.into_iter().map(|state| Step { state, cost: 0, depth: 0, label: None });
    let starts: Vec<_> = starts.collect();
    let mut go = Deepen { untried: Vec::new(), cost: 0, depth: 0, label: None };
    let mut path: Vec<Step<T>> = Vec::new();
    let mut next_bound = 0;
    while next_bound < u64::MAX {
        let bound = std::mem::replace(&mut next_bound, u64::MAX);
        go.untried.clone_from(&starts);
        while let Some(step) = go.untried.pop() {
            let total = step.cost.saturating_add(estimate(&step.state));
            if total > bound {
                next_bound = next_bound.min(total);
                continue;
            }
            path.truncate(step.depth);
            if path.iter().rev().any(|earlier| earlier.state == step.state) {
                continue;
            }
            path.push(step.clone());
            if is_goal(&step.state) {
                let cost = step.cost;
                assert!(
                    bound <= cost,
                    "an estimate exceeds the true cost: it promised at least {bound} in all, but \
                     a goal is reached at {cost}"
                );
                let labels = path.iter().filter_map(|step| step.label).collect();
                return Some(Route {
                    path: path.into_iter().map(|step| step.state).collect(),
                    labels,
                    cost,
                });
            }
            (go.cost, go.depth) = (step.cost, path.len());
            moves(step.state, &mut go);
        }
    }
    None
}

/// A cheapest way to a goal, from [`idastar`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<T> {
    /// From a start to the goal, both included.
    pub path: Vec<T>,
    /// What [`Deepen::via`] put on the moves.
    pub labels: Vec<usize>,
    /// The sum of the moves' costs.
    pub cost: u64,
}

#[derive(Clone, Debug)]
struct Step<T> {
    state: T,
    cost: u64,
    depth: usize,
    label: Option<usize>,
}

/// What [`Go`](crate::Go) is to the other searches, for [`idastar`].
#[derive(Debug)]
pub struct Deepen<T> {
    untried: Vec<Step<T>>,
    cost: u64,
    depth: usize,
    label: Option<usize>,
}

impl<T> Deepen<T> {
    /// The cost of the state being left. O(1).
    #[inline(always)]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Puts a label on the next move. O(1).
    #[inline(always)]
    #[must_use = "a label goes on a move: `go.via(label).to(…)`"]
    pub fn via(&mut self, label: usize) -> &mut Self {
        self.label = Some(label);
        self
    }

    /// Moves to `state` for `cost` more. Amortised O(1).
    ///
    /// # Panics
    /// If the total overflows, or `cost` is 2⁶³ or more, as a negative number cast to `u64` is.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: T, cost: u64) {
        match add(self.cost, cost) {
            Ok(cost) => {
                self.untried.push(Step { state, cost, depth: self.depth, label: self.label.take() })
            }
            Err(why) => panic!("move {} of a path costs {cost}: {why}", self.depth),
        }
    }
}
