//! All shortest paths at once: Dijkstra's tree, and the moves that tie with it.

use crate::engine::{Go, Integers, Queue, RadixHeap, Search, Weighted};
use crate::space::{Bits, Space, NOWHERE};

/// Like [`dijkstra`](crate::dijkstra), but it stores all shortest paths, not only one. Call
/// [`states_on_paths`](Search::states_on_paths).
///
/// ```
/// use state_search::{cheapest_paths, Graph};
///
/// // From 0 to 4, the paths through 1 and 2 tie, and the path through 3 is longer.
/// let roads = [(0, 1, 1), (1, 4, 3), (0, 2, 2), (2, 4, 2), (0, 3, 3), (3, 4, 2)];
/// let roads = Graph::directed(5, roads);
/// let mut towns = cheapest_paths(0..5, [0], roads.moves()).states_on_paths(|&town| town == 4);
/// towns.sort();
/// assert_eq!(towns, [0, 1, 2, 4]);
/// ```
///
/// # Panics
/// Where `dijkstra` does.
///
/// # Complexity
/// That of `dijkstra`, plus 8 bytes for each move that ties with the best path to its state.
#[doc(alias = "all shortest paths", alias = "shortest path dag")]
#[track_caller]
pub fn cheapest_paths<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Search<S, CheapestPaths, M>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, CheapestPaths>),
{
    Search::new(space, moves).starting_at(starts, 0)
}

/// The kind of search that [`cheapest_paths`] makes.
pub type CheapestPaths = Weighted<Ties>;

impl<S: Space, M: FnMut(S::State, &mut Go<S, CheapestPaths>)> Search<S, CheapestPaths, M> {
    /// Each state that lies on a shortest path to a nearest goal, in no particular order. It is empty
    /// if every goal is unreachable. A path may go round a cycle of zero-cost moves.
    ///
    /// # Complexity
    /// Each call goes through every state that was found, and every tie.
    pub fn states_on_paths(&mut self, is_goal: impl FnMut(&S::State) -> bool) -> Vec<S::State> {
        let goals = self.nearest_goals(is_goal);
        let (space, kind) = self.go_mut().parts_mut();
        kind.queue_mut().zero_cost.sort_unstable();
        let Ties { positive, zero_cost, .. } = kind.queue();
        let (mut on_path, mut found) = (Bits::new(space.capacity()), Vec::new());
        let mut add = |on_path: &mut Bits, mut waiting: Vec<u32>| {
            while let Some(id) = waiting.pop() {
                if on_path.insert(id) {
                    found.push(space.state(id));
                    let ties = zero_cost[zero_cost.partition_point(|tie| tie.0 < id)..].iter();
                    waiting.extend(ties.take_while(|tie| tie.0 == id).map(|tie| tie.1));
                    waiting.extend(kind.parent(id));
                }
            }
        };
        add(&mut on_path, goals);
        // Backwards, the ties out of a state come before the ties into it.
        let mut improved = Bits::new(space.capacity());
        for &(to, from) in positive.iter().rev() {
            if from == NOWHERE {
                improved.insert(to);
            } else if on_path.contains(to) && !improved.contains(to) && !on_path.contains(from) {
                add(&mut on_path, vec![from]);
            }
        }
        found
    }

    /// Also expands every state that is as near as they are.
    fn nearest_goals(&mut self, mut is_goal: impl FnMut(&S::State) -> bool) -> Vec<u32> {
        let (space, kind) = (self.go().space(), self.go().kind());
        let mut goals = Vec::new();
        kind.popped_ids().filter(|&id| is_goal(&space.state(id))).for_each(|id| goals.push(id));
        let mut least = goals.iter().filter_map(|&id| kind.best_cost(id)).min();
        goals.retain(|&id| kind.best_cost(id) == least);
        goals.sort_unstable();
        while least.map_or(true, |least| self.go().cost() == least) {
            self.expand();
            let Some(id) = self.pop_for_query() else { break };
            let cost = self.go().cost();
            if least.unwrap_or(cost) == cost && is_goal(&self.go().space().state(id)) {
                goals.push(id);
                least = Some(cost);
            }
        }
        goals
    }
}

/// Each tie is `(to, from)`.
#[derive(Debug)]
pub struct Ties {
    heap: RadixHeap<u32>,
    current: u64,
    zero_cost: Vec<(u32, u32)>,
    /// In the order that they were found. A tie from `NOWHERE` cancels the earlier ties into its
    /// state, because a shorter path was found.
    positive: Vec<(u32, u32)>,
    has_tie: Bits,
}

impl Queue for Ties {
    type Costs = Integers<u32>;

    fn new(size: usize) -> Self {
        let (heap, zero_cost, positive) = Default::default();
        Ties { heap, current: 0, zero_cost, positive, has_tie: Bits::new(size) }
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: u64) {
        self.heap.push(cost, id);
        if self.has_tie.contains(id) {
            self.positive.push((id, NOWHERE));
        }
    }

    #[inline]
    fn tie(&mut self, from: u32, id: u32, cost: u64) {
        if cost == self.current {
            self.zero_cost.push((id, from));
        } else {
            self.positive.push((id, from));
            self.has_tie.insert(id);
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: &Self::Costs) -> Option<(u32, u64)> {
        let (id, cost) = self.heap.pop()?;
        self.current = cost;
        Some((id, cost))
    }
}
