//! The one shortest-path loop: take the cheapest state, and offer its moves to a frontier.

use super::space::{Space, NOWHERE};

/// The reached states and their queue: all that differs between the kinds of search.
pub trait Frontier<S> {
    /// Takes note that `id` can be reached from `parent` at a total of `cost`.
    fn offer(&mut self, space: &S, id: u32, parent: u32, cost: u64);
    /// Settles the cheapest state that waits. It may also stop because the goal has become final.
    fn settle(&mut self, space: &mut S) -> Option<(u32, u64)>;
    /// Learns which state is being searched for.
    fn aim(&mut self, _space: &mut S, _goal: u32) {}
    /// Whether `id` is reached, and nothing that waits can change what is known of it.
    fn is_final(&self, id: u32) -> bool;
    /// The cost of a final state.
    fn final_cost(&mut self, id: u32) -> u64;
    /// The parent of a final state.
    fn parent(&mut self, id: u32) -> u32;
}

/// A frontier whose moves have costs of their own.
pub trait Weighted {}

/// A search in progress: an iterator of `(state, cost)`, cheapest first, each state once.
///
/// It does no more work than the question asked of it needs, and the next question resumes
/// from there. After a question about a goal, iteration may skip the states that cost no more than
/// that goal; they can still be asked about. Only final costs are ever visible.
///
/// `F` is the kind of search. Those types are private, so leave them to inference.
///
/// ```
/// use state_search::bfs;
///
/// let mut clock = bfs(0..12, [0], |hour, go| go.to((hour + 5) % 12));
/// assert_eq!(clock.find(|&(hour, _)| hour % 4 == 3), Some((3, 3)));
/// assert_eq!(clock.path_to(3), Some(vec![0, 5, 10, 3]));
/// assert_eq!(clock.cost_to(1), Some(5));
/// ```
///
/// # Panics
/// Whatever advances the search calls the moves, and so panics where [`Go`] does.
#[must_use = "a search does nothing until it is asked"]
pub struct Search<S, F, M> {
    pub(super) go: Go<S, F>,
    moves: M,
    /// Whether the last settled state has yet to make its moves. A goal never has to.
    unexpanded: bool,
}

/// Takes the moves out of one state: call `go.to` for each.
pub struct Go<S, F> {
    pub(super) space: S,
    pub(super) frontier: F,
    pub(super) from: u32,
    cost: u64,
}

impl<S, F> Go<S, F> {
    /// The cost of the state being left, for moves that depend on the time. O(1).
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

impl<S: Space, F: Frontier<S> + Weighted> Go<S, F> {
    /// Moves to `state` for `cost` more. Amortised O(1), and any number of times for one state.
    ///
    /// # Panics
    /// In every build profile: if the state is outside an unclipped space, if the total cost
    /// reaches `u64::MAX`, or if a `cost` above 1 would matter to [`bfs01`](crate::bfs01).
    #[inline(always)]
    pub fn to(&mut self, state: S::State, cost: u64) {
        assert!(cost < u64::MAX - self.cost, "a cost overflows u64");
        if let Some(id) = self.space.id(state) {
            self.frontier.offer(&self.space, id, self.from, self.cost + cost);
        }
    }
}

impl<S: Space, F: Frontier<S>, M: FnMut(S::State, &mut Go<S, F>)> Search<S, F, M> {
    pub(super) fn new(
        space: S,
        starts: impl IntoIterator<Item = S::State>,
        moves: M,
        frontier: impl FnOnce(usize) -> F,
    ) -> Self {
        let size = space.capacity();
        assert!(size <= NOWHERE as usize, "the space is too large: use Hashed");
        let mut go = Go { space, frontier: frontier(size), from: NOWHERE, cost: 0 };
        for start in starts {
            let id = go.space.id(start).expect("a start is outside the space");
            go.frontier.offer(&go.space, id, NOWHERE, 0);
        }
        Search { go, moves, unexpanded: false }
    }

    #[inline(always)]
    fn expand(&mut self) {
        if std::mem::take(&mut self.unexpanded) {
            (self.moves)(self.go.space.state(self.go.from), &mut self.go);
        }
    }

    #[inline(always)]
    fn settle(&mut self) -> Option<()> {
        (self.go.from, self.go.cost) = self.go.frontier.settle(&mut self.go.space)?;
        self.unexpanded = true;
        Some(())
    }

    /// Searches until `goal` is final, and gives its id; `None` if there is no way to it.
    pub(super) fn reach(&mut self, goal: S::State) -> Option<u32> {
        let id = self.go.space.id(goal)?;
        if !self.go.frontier.is_final(id) {
            self.go.frontier.aim(&mut self.go.space, id);
        }
        while !self.go.frontier.is_final(id) {
            self.expand();
            if self.go.frontier.is_final(id) || self.settle().is_none() {
                break;
            }
        }

        self.go.frontier.is_final(id).then_some(id)
    }

    /// The least cost from a start to `goal`, or `None` if there is no way.
    ///
    /// # Panics
    /// If `goal` is outside an unclipped space.
    ///
    /// # Complexity
    /// The search as far as `goal`; amortised O(1) once it has passed there.
    pub fn cost_to(&mut self, goal: S::State) -> Option<u64> {
        let id = self.reach(goal)?;
        Some(self.go.frontier.final_cost(id))
    }

    /// A cheapest path from a start to `goal`, both included, or `None` if there is no way.
    /// It visits no state twice, even where moves are free.
    ///
    /// # Panics
    /// If `goal` is outside an unclipped space.
    ///
    /// # Complexity
    /// The search as far as `goal`, and the length of the path.
    pub fn path_to(&mut self, goal: S::State) -> Option<Vec<S::State>> {
        let id = self.reach(goal)?;
        Some(self.trace(id))
    }

    pub(super) fn trace(&mut self, mut id: u32) -> Vec<S::State> {
        let mut path = Vec::new();
        while id != NOWHERE {
            path.push(self.go.space.state(id));
            id = self.go.frontier.parent(id);
        }
        path.reverse();
        path
    }
}

impl<S: Space, F: Frontier<S>, M: FnMut(S::State, &mut Go<S, F>)> Iterator for Search<S, F, M> {
    type Item = (S::State, u64);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.expand();
        self.settle()?;
        Some((self.go.space.state(self.go.from), self.go.cost))
    }
}
