//! IDA*: depth-first searches under a rising bound on the cost so far plus an estimate of the rest.

use crate::search::{add, checked_label, restored_label, UNLABELLED};
use std::fmt::{self, Debug};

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
/// answer, so it suits puzzles with a good estimate and few distinct costs. Cycles are cut off, but
/// it is quicker not to offer the move that undoes the last. Looking for them takes O(depth²) for
/// the path found.
#[track_caller]
pub fn idastar<T: Clone + PartialEq, E: FnMut(&T) -> u64>(
    starts: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(T, &mut Deepen<T, E>),
    mut estimate: E,
    mut is_goal: impl FnMut(&T) -> bool,
) -> Option<Way<T>> {
    let starts: Vec<T> = starts.into_iter().collect();
    let mut bound = starts.iter().map(&mut estimate).min()?;
    let (mut untried, mut path) = (Vec::new(), Vec::new());
    let mut cycles = CycleWatch::default();
    while bound < u64::MAX {
        let mut go = Deepen {
            untried: &mut untried,
            estimate: &mut estimate,
            bound,
            next_bound: u64::MAX,
            cost: 0,
            depth: 0,
            label: UNLABELLED,
        };
        starts.iter().for_each(|start| go.to(start.clone(), 0));
        while let Some(Step { state, cost, depth, label }) = go.untried.pop() {
            path.truncate(depth);
            path.push((state.clone(), label));
            let is_goal = is_goal(&state);
            if let Some(repeat) = cycles.first_repeat(&path, is_goal) {
                go.untried.truncate(go.untried.partition_point(|step| step.depth <= repeat));
            } else if is_goal {
                return Some(Way::along(path, cost, bound));
            } else {
                (go.cost, go.depth) = (cost, depth + 1);
                moves(state, &mut go);
            }
        }
        bound = go.next_bound;
    }
    None
}

/// Looking back along the path costs more than a step, and finds nothing in most puzzles. So the
/// longer it has found nothing, the more steps pass between looks, up to 256.
#[derive(Default)]
struct CycleWatch {
    /// So many states of the path are known to differ.
    distinct: usize,
    clean_looks: usize,
    wait: usize,
}

impl CycleWatch {
    /// To be called after each step. It gives the depth of a state that the path has had before.
    #[inline(always)]
    fn first_repeat<T: PartialEq>(&mut self, path: &[(T, u32)], must_look: bool) -> Option<usize> {
        self.distinct = self.distinct.min(path.len() - 1);
        if self.wait > 0 && !must_look {
            self.wait -= 1;
            return None;
        }
        let repeats = |&at: &usize| path[..at].iter().rev().any(|earlier| earlier.0 == path[at].0);
        let repeat = (self.distinct..path.len()).find(repeats);
        self.distinct = repeat.unwrap_or(path.len());
        self.clean_looks = if repeat.is_some() { 0 } else { self.clean_looks + 1 };
        self.wait = (self.clean_looks / 2).min(256);
        repeat
    }
}

/// A cheapest way to a goal, from [`idastar`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way<T> {
    /// From a start to the goal, both included.
    pub path: Vec<T>,
    /// What [`Deepen::via`] put on the moves.
    pub labels: Vec<usize>,
    /// The sum of the moves' costs.
    pub cost: u64,
}

impl<T> Way<T> {
    #[track_caller]
    fn along(path: Vec<(T, u32)>, cost: u64, bound: u64) -> Self {
        assert!(
            bound <= cost,
            "an estimate exceeds the true cost: it promised at least {bound} in all, but a goal is \
             reached at {cost}"
        );
        let labels = path.iter().filter_map(|&(_, label)| restored_label(label)).collect();
        let path = path.into_iter().map(|(state, _)| state).collect();
        Way { path, labels, cost }
    }
}

struct Step<T> {
    state: T,
    cost: u64,
    depth: usize,
    label: u32,
}

/// What [`Go`](crate::Go) is to the other searches, for [`idastar`].
pub struct Deepen<'a, T, E> {
    untried: &'a mut Vec<Step<T>>,
    estimate: &'a mut E,
    bound: u64,
    /// The least total that was over the bound.
    next_bound: u64,
    cost: u64,
    depth: usize,
    label: u32,
}

impl<T, E: FnMut(&T) -> u64> Deepen<'_, T, E> {
    /// The cost of the state being left. O(1).
    #[inline(always)]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Puts a label on the next move, as [`Go::via`](crate::Go::via) does. O(1).
    #[inline(always)]
    #[must_use = "a label goes on a move: `go.via(label).to(…)`"]
    #[track_caller]
    pub fn via(&mut self, label: usize) -> &mut Self {
        self.label = checked_label(label);
        self
    }

    /// Moves to `state` for `cost` more. Amortised O(1).
    ///
    /// # Panics
    /// If the total overflows, or `cost` is 2⁶³ or more, as a negative number cast to `u64` is.
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, state: T, cost: u64) {
        let (depth, label) = (self.depth, std::mem::replace(&mut self.label, UNLABELLED));
        let cost = match add(self.cost, cost) {
            Ok(total) => total,
            Err(why) => refuse(depth, cost, why),
        };
        match cost.saturating_add((self.estimate)(&state)) {
            total if total > self.bound => self.next_bound = self.next_bound.min(total),
            _ => self.untried.push(Step { state, cost, depth, label }),
        }
    }
}

impl<T, E> Debug for Deepen<'_, T, E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Deepen").field("bound", &self.bound).finish_non_exhaustive()
    }
}

#[cold]
#[track_caller]
fn refuse(depth: usize, cost: u64, why: &str) -> ! {
    panic!("move {depth} of a path costs {cost}: {why}")
}
