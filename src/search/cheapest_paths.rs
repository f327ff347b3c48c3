//! Every cheapest path at once: Dijkstra's tree, and the moves that tie with it.

use super::bfs::bfs;
use super::engine::Search;
use super::go::Go;
use super::kind::Kind;
use super::radix::RadixHeap;
use super::weighted::{Queue, Weighted, Wide};
use crate::space::{Space, NOWHERE};

/// Searches as [`dijkstra`](crate::dijkstra) does, and keeps every cheapest path, not just one:
/// ask [`states_on_paths`](Search::states_on_paths).
///
/// ```
/// use state_search::{cheapest_paths, Graph};
///
/// // From 0 to 4, the ways through 1 and 2 tie, and the way through 3 is dearer.
/// let roads = [(0, 1, 1), (1, 4, 3), (0, 2, 2), (2, 4, 2), (0, 3, 3), (3, 4, 2)];
/// let roads = Graph::directed(5, roads);
/// let mut towns = cheapest_paths(0..5, [0], roads.moves()).states_on_paths(|&town| town == 4);
/// towns.sort();
/// assert_eq!(towns, [0, 1, 2, 4]);
/// ```
///
/// # Panics
/// As `dijkstra`.
///
/// # Complexity
/// That of `dijkstra`, and 16 bytes for each move that ties.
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
    /// Each state that lies on a cheapest way to the nearest goal, or to any goal as near, in no
    /// set order. It is empty if there is no way. A way may go round a cycle of free moves.
    ///
    /// # Complexity
    /// Each call goes through every state that costs no more than the goal, and sorts the ties.
    pub fn states_on_paths(&mut self, mut is_goal: impl FnMut(&S::State) -> bool) -> Vec<S::State> {
        let (mut goals, mut least) = (Vec::new(), None);
        for position in 0.. {
            self.run_until(|kind| kind.settled() > position);
            let Go { space, kind, .. } = &self.go;
            match kind.order.get(position) {
                Some(&id) if least.is_none() || kind.cost(id) == least => {
                    if is_goal(&space.state(id)) {
                        goals.push(id);
                        least = kind.cost(id);
                    }
                }
                _ => break,
            }
        }
        let Go { space, kind, .. } = &mut self.go;
        kind.queue.ties.sort_unstable_by_key(|tie| tie.to);
        let ties = &kind.queue.ties;
        let back = bfs(0..NOWHERE, goals, |id, go| {
            let into = ties[ties.partition_point(|tie| tie.to < id)..].iter();
            let into = into.take_while(|tie| tie.to == id);
            let tied = into.filter(|tie| Some(tie.cost) == kind.cost(id)).map(|tie| tie.from);
            tied.chain(kind.parent(id)).for_each(|from| go.to(from));
        });
        back.map(|(id, _)| space.state(id)).collect()
    }
}

#[derive(Debug)]
struct Tie {
    from: u32,
    to: u32,
    /// A cheaper way may turn up later.
    cost: u64,
}

#[derive(Debug, Default)]
pub struct Ties {
    heap: RadixHeap<u32>,
    ties: Vec<Tie>,
}

impl Queue for Ties {
    type Stored = Wide;

    fn new(_: usize) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn push(&mut self, _: u32, id: u32, cost: u64) {
        self.heap.insert(cost, id);
    }

    #[inline(always)]
    fn tie(&mut self, from: u32, to: u32, cost: u64) {
        if from != NOWHERE {
            self.ties.push(Tie { from, to, cost });
        }
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(u32, u64) -> bool) -> Option<(u32, u64)> {
        self.heap.take()
    }
}
