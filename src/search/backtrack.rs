//! Depth-first search through a sequence of choices, on a stack of its own.

use std::fmt::{self, Debug};

/// Backtracking: tries every sequence of choices, beginning at `start`.
///
/// `branch(step, state, go)` calls `go.choose(choice, next)` for each choice that is allowed at
/// that step. A state is finished after `steps` choices, or sooner if `branch` passes it to
/// `go.finish`. If `steps` is `usize::MAX`, only `go.finish` finishes a state. Any other state with no
/// choice is a dead end. Iterate to list the finished states, in the order of the choices, or call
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
#[doc(alias = "brute force", alias = "exhaustive search")]
pub fn backtrack<S, C, B>(steps: usize, start: S, branch: B) -> Backtrack<S, C, B>
where
    B: FnMut(usize, S, &mut Choose<S, C>),
{
    let stack = Box::new(Stack { untried: Vec::new(), choices: Vec::new() });
    let go = Choose { first: Some((None, start)), finished: None, stack };
    Backtrack { steps, branch, go, has_yielded: false }
}

/// A [`backtrack`] search in progress: an iterator of the finished states.
#[must_use = "a search does nothing until it gets a query"]
pub struct Backtrack<S, C, B> {
    steps: usize,
    branch: B,
    go: Choose<S, C>,
    /// Whether the last call of `next` gave a state.
    has_yielded: bool,
}

/// Receives the choices of one state: call `go.choose` for each.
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

    /// Takes the next untried choice.
    #[inline(always)]
    fn pop(&mut self) -> Option<S> {
        let (choice, state) = match self.first.take() {
            Some(first) => first,
            None => {
                let (step, choice, state) = self.stack.untried.pop()?;
                self.stack.choices.truncate(step);
                (Some(choice), state)
            }
        };
        self.stack.choices.extend(choice);
        Some(state)
    }

    fn step(&self) -> usize {
        self.stack.choices.len()
    }

    fn untried(&self) -> usize {
        self.stack.untried.len()
    }

    fn discard_after(&mut self, untried: usize) {
        self.first = None;
        self.stack.untried.truncate(untried);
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

    /// Branch and bound: the least cost of a finished state, and the choices that give it. `None` if
    /// no finished state costs less than `u64::MAX`. Of equally good ones, it returns the first.
    ///
    /// `bound(state, best)` returns the cost of a finished state. For any other state it returns a
    /// lower bound on the cost of finishing, and the state is pruned if that is at least `best`.
    /// `best` is the least cost so far, and `u64::MAX` at first. `bound` may store notes in the
    /// state for `branch` to use.
    ///
    /// `branch` may pass its own state to `go.finish` and also continue from it. The cost of such a
    /// state says nothing about its choices, so it is never pruned. To find these states, `branch`
    /// is called once for each state before it is pruned.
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
    /// One call of `bound` and of `branch` for each choice of a state that was not pruned.
    #[doc(alias = "branch and bound", alias = "minimise")]
    pub fn minimize(mut self, mut bound: impl FnMut(&mut S, u64) -> u64) -> Option<(u64, Vec<C>)>
    where
        S: Clone + PartialEq,
        C: Clone,
    {
        let (mut least, mut best) = (u64::MAX, None);
        while let Some(mut state) = self.go.pop() {
            let mut cost = bound(&mut state, least);
            if self.go.step() != self.steps {
                let (pruned, older) = ((cost >= least).then(|| state.clone()), self.go.untried());
                let finished = self.expand(state);
                if pruned.is_some() && pruned != finished {
                    self.go.discard_after(older);
                }
                cost = finished.map_or(u64::MAX, |mut finished| bound(&mut finished, least));
            }
            if cost < least {
                (least, best) = (cost, Some(self.go.stack.choices.clone()));
            }
        }
        Some((least, best?))
    }

    /// Stacks the choices of `state`, and returns what it finished.
    #[inline(always)]
    fn expand(&mut self, state: S) -> Option<S> {
        let older = self.go.untried();
        (self.branch)(self.go.step(), state, &mut self.go);
        self.go.stack.untried[older..].reverse();
        self.go.finished.take()
    }
}

impl<S, C, B: FnMut(usize, S, &mut Choose<S, C>)> Iterator for Backtrack<S, C, B> {
    type Item = S;

    #[inline]
    fn next(&mut self) -> Option<S> {
        self.has_yielded = false;
        loop {
            let state = self.go.pop()?;
            let finished =
                if self.go.step() == self.steps { Some(state) } else { self.expand(state) };
            if finished.is_some() {
                self.has_yielded = true;
                return finished;
            }
        }
    }
}

impl<S, C, B> Debug for Backtrack<S, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Backtrack")
            .field("step", &self.go.stack.choices.len())
            .finish_non_exhaustive()
    }
}
