//! Depth-first search through a sequence of choices, on a stack of its own.

use std::fmt::{self, Debug};

/// Makes choices in a row, in every possible way, beginning at `start`.
///
/// `branch(step, state, go)` calls `go.choose(choice, next)` for each choice that is open at
/// that step. A state is finished after `steps` choices, or sooner if `branch` hands it to
/// `go.finish`. With `usize::MAX` for `steps`, only that finishes it. Any other state with no choice
/// is a dead end. Iterate to list the finished states, in the order of the choices, or call
/// [`minimize`](Backtrack::minimize) for the best one.
///
/// ```
/// use state_search::backtrack;
///
/// // The ways to throw 5 with three dice.
/// let mut throws = backtrack(3, 0, |_, sum, go| {
///     for die in 1..=6 {
///         go.choose(die, sum + die);
///     }
/// });
/// assert_eq!(throws.find(|&sum| sum == 5), Some(5));
/// assert_eq!(throws.choices(), [1, 1, 3]);
/// assert_eq!(throws.filter(|&sum| sum == 5).count(), 5);
///
/// // And with any number of dice.
/// let throws = backtrack(usize::MAX, 0, |_, sum, go| match sum {
///     5 => go.finish(sum),
///     _ => (1..=5 - sum).for_each(|die| go.choose(die, sum + die)),
/// });
/// assert_eq!(throws.count(), 16);
/// ```
///
/// # Complexity
/// O(1) for each choice offered. It holds the untried choices along the current path, on the
/// heap, so any depth is safe.
pub fn backtrack<S, C, B>(steps: usize, start: S, branch: B) -> Backtrack<S, C, B>
where
    B: FnMut(usize, S, &mut Choose<S, C>),
{
    let stack = Box::new(Stack { untried: Vec::new(), choices: Vec::new() });
    let go = Choose { first: Some((None, start)), finished: None, stack };
    Backtrack { steps, branch, go, has_yielded: false }
}

/// A [`backtrack`] search in progress: an iterator of the finished states.
#[must_use = "a search does nothing until it is asked"]
pub struct Backtrack<S, C, B> {
    steps: usize,
    branch: B,
    go: Choose<S, C>,
    /// Whether the last call of `next` gave a state.
    has_yielded: bool,
}

/// Takes the choices that are open in one state: call `go.choose` for each.
#[derive(Debug)]
pub struct Choose<S, C> {
    /// The start, or the first choice just offered. It comes next, so it need not be stacked.
    first: Option<(Option<C>, S)>,
    finished: Option<S>,
    /// In a box, so that the compiler can keep the other fields in registers.
    stack: Box<Stack<S, C>>,
}

#[derive(Debug)]
struct Stack<S, C> {
    /// Each with the step at which it is made.
    untried: Vec<(usize, C, S)>,
    choices: Vec<C>,
}

impl<S, C> Choose<S, C> {
    /// Offers `choice`, which leads to `state`. Amortised O(1).
    #[inline]
    pub fn choose(&mut self, choice: C, state: S) {
        match self.first {
            None => self.first = Some((Some(choice), state)),
            Some(_) => self.stack.untried.push((self.stack.choices.len(), choice, state)),
        }
    }

    /// Says that the choices so far are a solution, and that `state` is its result. Choices that
    /// are offered as well are tried after it. O(1).
    ///
    /// # Panics
    /// If one call of `branch` finishes twice.
    #[inline]
    #[track_caller]
    pub fn finish(&mut self, state: S) {
        assert!(self.finished.is_none(), "one call of branch finishes twice");
        self.finished = Some(state);
    }
}

impl<S, C, B: FnMut(usize, S, &mut Choose<S, C>)> Backtrack<S, C, B> {
    /// The choices that led to the state just yielded. O(1).
    ///
    /// # Panics
    /// If no state was just yielded, as after `min` or `last`, which run the search to its end.
    #[track_caller]
    pub fn choices(&self) -> &[C] {
        assert!(
            self.has_yielded,
            "no state was just yielded; for the best one's choices, use minimize"
        );
        &self.go.stack.choices
    }

    /// The least cost of a finished state and the choices that give it, or `None` if none costs
    /// less than `u64::MAX`. Of equally good ones it gives the first.
    ///
    /// `bound(state, best)` is the cost of a finished state. For any other it must not exceed
    /// the cost of any way to finish: a state whose bound reaches `best`, the least cost so far,
    /// is cut off. `best` begins at `u64::MAX`. The bound may leave notes in the state for `branch`.
    ///
    /// A state that `branch` both finishes and goes on from is bounded twice, first as unfinished.
    /// So what it hands to `go.finish` has to differ, by a flag for example.
    ///
    /// ```
    /// use state_search::backtrack;
    ///
    /// // Share the jobs between two workers so that the later one ends soonest.
    /// let jobs = [7, 5, 4, 3, 3];
    /// let plans = backtrack(jobs.len(), [0, 0], |job, loads, go| {
    ///     go.choose('A', [loads[0] + jobs[job], loads[1]]);
    ///     go.choose('B', [loads[0], loads[1] + jobs[job]]);
    /// });
    /// let best = plans.minimize(|loads, _| loads[0].max(loads[1]));
    /// assert_eq!(best, Some((11, vec!['A', 'B', 'A', 'B', 'B'])));
    /// ```
    ///
    /// # Complexity
    /// One call of `bound` for each choice that is offered by a state that was not cut off.
    pub fn minimize(mut self, mut bound: impl FnMut(&mut S, u64) -> u64) -> Option<(u64, Vec<C>)>
    where
        C: Clone,
    {
        let mut best = None;
        loop {
            let to_beat = best.as_ref().map_or(u64::MAX, |&(cost, _)| cost);
            let mut cost = 0;
            let promising = |state: &mut S| {
                cost = bound(state, to_beat);
                cost < to_beat
            };
            if self.explore(promising).is_none() {
                return best;
            }
            best = Some((cost, self.go.stack.choices.clone()));
        }
    }

    /// The next finished state that is reached through promising states alone.
    #[inline(always)]
    fn explore(&mut self, mut promising: impl FnMut(&mut S) -> bool) -> Option<S> {
        let go = &mut self.go;
        loop {
            let (choice, mut state) = match go.first.take() {
                Some(first) => first,
                None => {
                    let (step, choice, state) = go.stack.untried.pop()?;
                    go.stack.choices.truncate(step);
                    (Some(choice), state)
                }
            };
            go.stack.choices.extend(choice);
            let (step, older) = (go.stack.choices.len(), go.stack.untried.len());
            if !promising(&mut state) {
                continue;
            } else if self.steps == step {
                return Some(state);
            }
            go.finished = None;
            (self.branch)(step, state, go);
            go.stack.untried[older..].reverse();
            if let Some(mut state) = go.finished.take() {
                if promising(&mut state) {
                    return Some(state);
                }
            }
        }
    }
}

impl<S, C, B: FnMut(usize, S, &mut Choose<S, C>)> Iterator for Backtrack<S, C, B> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        let state = self.explore(|_| true);
        self.has_yielded = state.is_some();
        state
    }
}

impl<S, C, B> Debug for Backtrack<S, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Backtrack")
            .field("step", &self.go.stack.choices.len())
            .finish_non_exhaustive()
    }
}
