//! IDA*: depth-first searches under a rising bound on the cost so far plus a heuristic.

use crate::engine::{Label, Length, TakesCosts};
use std::fmt::{self, Debug};

/// Iterative deepening A*: a shortest path from `starts` to a goal, like [`astar`](crate::astar),
/// but it stores only the current path. `None` if every goal is unreachable.
///
/// `moves(state, go)` calls `go.to(next, cost)`. `heuristic(state)` must be admissible: it
/// must never exceed the distance from the state to the nearest goal.
///
/// ```
/// use state_search::idastar;
///
/// // Sort pancakes by flipping the top of the stack. A flip fixes at most one pair of neighbours.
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
/// Where `astar` does.
///
/// # Complexity
/// Memory is linear in the depth. Time is linear in the number of paths (not states) whose cost plus
/// heuristic is at most the answer. So it suits puzzles with a good heuristic and few distinct costs.
/// It skips cycles, but is faster if you leave out the move that undoes the last one. Checking the
/// final path for cycles takes O(depth²).
#[doc(alias = "ida*", alias = "iterative deepening", alias = "heuristic")]
#[track_caller]
pub fn idastar<T: Clone + PartialEq, E: FnMut(&T) -> u64>(
    starts: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(T, &mut Deepen<T, E>),
    mut heuristic: E,
    mut is_goal: impl FnMut(&T) -> bool,
) -> Option<Way<T>> {
    let starts: Vec<T> = starts.into_iter().collect();
    let bound = starts.iter().map(&mut heuristic).min()?;
    let untried = Box::default();
    let mut go = Deepen { untried, heuristic, bound, next_bound: u64::MAX, cost: 0, depth: 0 };
    let (mut path, mut cycles) = (Vec::new(), CycleWatch::default());
    while go.bound < u64::MAX {
        (go.cost, go.depth) = (0, 0);
        starts.iter().for_each(|start| go.to(start.clone(), 0));
        while let Some(Step { state, cost, depth, label }) = go.untried.pop() {
            path.truncate(depth);
            path.push((state.clone(), label));
            let is_goal = is_goal(&state);
            if let Some(repeat) = cycles.first_repeat(&path, is_goal) {
                go.untried.truncate(go.untried.partition_point(|step| step.depth <= repeat));
            } else if is_goal {
                return Some(Way::along(path, cost, go.bound));
            } else {
                (go.cost, go.depth) = (cost, depth + 1);
                moves(state, &mut go);
            }
        }
        go.bound = std::mem::replace(&mut go.next_bound, u64::MAX);
    }
    None
}

/// Checking the path for a cycle takes longer than a step, and finds none in most puzzles. So the
/// more checks have found none, the more steps pass between checks, up to 256.
#[derive(Default)]
struct CycleWatch {
    /// This many states at the start of the path are known to differ.
    distinct: usize,
    clean_checks: usize,
    wait: usize,
}

impl CycleWatch {
    /// Call it after each step. It returns the depth of a state that is on the path twice.
    #[inline]
    fn first_repeat<T: PartialEq>(
        &mut self,
        path: &[(T, Label)],
        must_check: bool,
    ) -> Option<usize> {
        self.distinct = self.distinct.min(path.len() - 1);
        if self.wait > 0 && !must_check {
            self.wait -= 1;
            return None;
        }
        let repeats = |&at: &usize| path[..at].iter().rev().any(|earlier| earlier.0 == path[at].0);
        let repeat = (self.distinct..path.len()).find(repeats);
        self.distinct = repeat.unwrap_or(path.len());
        self.clean_checks = if repeat.is_some() { 0 } else { self.clean_checks + 1 };
        self.wait = (self.clean_checks / 2).min(256);
        repeat
    }
}

/// A shortest path to a goal, from [`idastar`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way<T> {
    /// From a start to the goal, both included.
    pub path: Vec<T>,
    /// The labels that [`Deepen::via`] put on the moves.
    pub labels: Vec<usize>,
    /// The sum of the moves' costs.
    pub cost: u64,
}

impl<T> Way<T> {
    #[track_caller]
    fn along(path: Vec<(T, Label)>, cost: u64, bound: u64) -> Self {
        assert!(
            bound <= cost,
            "the heuristic exceeds the true distance: it promised at least {bound} in total, but a \
             goal is reached at {cost}"
        );
        let labels = path.iter().filter_map(|&(_, label)| label.get()).collect();
        let path = path.into_iter().map(|(state, _)| state).collect();
        Way { path, labels, cost }
    }
}

struct Step<T> {
    state: T,
    cost: u64,
    depth: usize,
    label: Label,
}

/// The [`Go`](crate::Go) of [`idastar`].
pub struct Deepen<T, E> {
    /// In a box, so that the compiler can keep the other fields in registers.
    #[allow(clippy::box_collection)]
    untried: Box<Vec<Step<T>>>,
    heuristic: E,
    bound: u64,
    /// The least total that was over the bound.
    next_bound: u64,
    cost: u64,
    depth: usize,
}

/// A [`Deepen`] for one move with a label, from [`Deepen::via`].
#[derive(Debug)]
#[must_use = "a label goes on a move: `go.via(label).to(…)`"]
pub struct DeepenVia<'a, T, E> {
    go: &'a mut Deepen<T, E>,
    label: Label,
}

impl<T, E: FnMut(&T) -> u64> Deepen<T, E> {
    /// The cost of the state being left. O(1).
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Puts a label on a move, like [`Go::via`](crate::Go::via). O(1).
    #[inline]
    #[track_caller]
    pub fn via(&mut self, label: usize) -> DeepenVia<'_, T, E> {
        DeepenVia { go: self, label: Label::new(label) }
    }

    /// Moves to `state` for `cost` more. Amortised O(1).
    ///
    /// # Panics
    /// If the total overflows, or `cost` is 2⁶³ or more (like a negative number cast to `u64`).
    #[inline]
    #[track_caller]
    pub fn to(&mut self, state: T, cost: u64) {
        DeepenVia { go: self, label: Label::NONE }.to(state, cost);
    }
}

impl<T, E: FnMut(&T) -> u64> DeepenVia<'_, T, E> {
    /// Like `go.to(state, cost)`.
    #[inline]
    #[track_caller]
    pub fn to(self, state: T, cost: u64) {
        let DeepenVia { go, label } = self;
        let cost = match go.cost.plus(cost) {
            Ok(total) => total,
            Err(reason) => refuse(go.depth, cost, reason),
        };
        match cost.saturating_add((go.heuristic)(&state)) {
            total if total > go.bound => go.next_bound = go.next_bound.min(total),
            _ => go.untried.push(Step { state, cost, depth: go.depth, label }),
        }
    }
}

impl<T, E: FnMut(&T) -> u64> TakesCosts<T, u64> for Deepen<T, E> {
    #[inline]
    fn take_move(&mut self, label: usize, state: T, cost: u64) {
        self.via(label).to(state, cost);
    }
}

impl<T, E> Debug for Deepen<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Deepen").field("bound", &self.bound).finish_non_exhaustive()
    }
}

#[cold]
#[track_caller]
fn refuse(depth: usize, cost: u64, reason: &str) -> ! {
    panic!("move {depth} of a path costs {cost}: {reason}")
}
