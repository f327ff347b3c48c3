//! Random networks, and what Floyd-Warshall and plain enumeration say of them.

use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::{Bfs, CountError, Dfs, Go, Space, Summed};

#[derive(Debug)]
pub struct Network {
    pub size: usize,
    pub edges: Vec<(usize, usize, u64)>,
    pub starts: Vec<usize>,
    /// Between every two nodes.
    pub least: Vec<Vec<Option<u64>>>,
}

impl Network {
    /// Loops, parallel edges and repeated starts are all likely.
    pub fn random(rng: &mut Rng, most: usize, cost: impl Fn(&mut Rng) -> u64) -> Network {
        let size = rng.usize(1..=most);
        let edges = (0..rng.usize(..size * (2 + most / 8)))
            .map(|_| (rng.usize(..size), rng.usize(..size), cost(rng)))
            .collect_vec();
        Network::new(size, edges, (0..rng.usize(..4)).map(|_| rng.usize(..size)).collect())
    }

    pub fn new(size: usize, edges: Vec<(usize, usize, u64)>, starts: Vec<usize>) -> Network {
        let mut least =
            (0..size).map(|a| (0..size).map(|b| (a == b).then_some(0)).collect_vec()).collect_vec();
        let lower = |known: &mut Option<u64>, cost| {
            *known = Some(known.map_or(cost, |known| known.min(cost)))
        };
        edges.iter().for_each(|&(a, b, cost)| lower(&mut least[a][b], cost));
        for (via, a, b) in iproduct!(0..size, 0..size, 0..size) {
            if let (Some(first), Some(second)) = (least[a][via], least[via][b]) {
                lower(&mut least[a][b], first + second);
            }
        }
        Network { size, edges, starts, least }
    }

    pub fn reversed(&self, starts: Vec<usize>) -> Network {
        Network::new(self.size, self.edges.iter().map(|&(a, b, c)| (b, a, c)).collect(), starts)
    }

    /// Each edge's number, other end and cost.
    pub fn out(&self, node: usize) -> impl Iterator<Item = (usize, usize, u64)> + '_ {
        let numbered = self.edges.iter().enumerate().filter(move |(_, edge)| edge.0 == node);
        numbered.map(|(number, &(_, to, cost))| (number, to, cost))
    }

    pub fn moves<S: Space<State = usize>, K: Summed<Step = u64>>(
        &self,
    ) -> impl Fn(usize, &mut Go<S, K>) + '_ {
        |node, go| self.out(node).for_each(|(edge, to, cost)| go.via(edge).to(to, cost))
    }

    pub fn steps<S: Space<State = usize>>(&self) -> impl Fn(usize, &mut Go<S, Bfs>) + '_ {
        |node, go| self.out(node).for_each(|(edge, to, _)| go.via(edge).to(to))
    }

    pub fn dfs_steps<S: Space<State = usize>>(&self) -> impl Fn(usize, &mut Go<S, Dfs>) + '_ {
        |node, go| self.out(node).for_each(|(edge, to, _)| go.via(edge).to(to))
    }

    pub fn cost(&self, goal: usize) -> Option<u64> {
        self.starts.iter().filter_map(|&start| self.least[start][goal]).min()
    }

    /// The cost of a walk from a start along these edges.
    pub fn replay(&self, path: &[usize], edges: &[usize]) -> u64 {
        assert!(self.starts.contains(&path[0]));
        let ends = edges.iter().map(|&edge| (&self.edges[edge].0, &self.edges[edge].1));
        assert!(ends.eq(path.iter().tuple_windows()), "{path:?} does not follow {edges:?}");
        edges.iter().map(|&edge| self.edges[edge].2).sum()
    }

    pub fn assert_cheapest(&self, path: &[usize], edges: &[usize]) {
        assert!(path.iter().all_unique());
        assert_eq!(Some(self.replay(path, edges)), self.cost(path[path.len() - 1]));
    }

    pub fn count(&self, goal: usize) -> Result<u64, CountError> {
        self.starts.iter().unique().map(|&start| self.count_from(start, goal, 0, 0)).sum()
    }

    /// Follows every walk that could still be cheapest. One of `size` moves has gone round a cycle.
    fn count_from(
        &self,
        at: usize,
        goal: usize,
        spent: u64,
        moves: usize,
    ) -> Result<u64, CountError> {
        let total = self.least[at][goal].map(|rest| spent + rest);
        if total.is_none() || total != self.cost(goal) {
            return Ok(0);
        } else if moves == self.size {
            return Err(CountError::Infinite);
        }
        let onward =
            self.out(at).map(|(_, to, cost)| self.count_from(to, goal, spent + cost, moves + 1));
        Ok((at == goal) as u64 + onward.sum::<Result<u64, _>>()?)
    }

    pub fn on_cheapest_paths(&self, goals: &[usize]) -> Vec<usize> {
        let least = goals.iter().filter_map(|&goal| self.cost(goal)).min();
        let through = |node: usize, goal: usize| Some(self.cost(node)? + self.least[node][goal]?);
        let is_on = |&node: &usize| goals.iter().any(|&goal| through(node, goal) == least);
        (0..self.size).filter(is_on).filter(|_| least.is_some()).collect()
    }

    pub fn some_nodes(&self, rng: &mut Rng) -> Vec<usize> {
        (0..rng.usize(1..4)).map(|_| rng.usize(..self.size)).unique().collect()
    }

    /// Admissible, and as inconsistent as can be.
    pub fn estimates(&self, rng: &mut Rng, goals: &[usize]) -> Vec<u64> {
        let nearest = |node: usize| goals.iter().filter_map(|&goal| self.least[node][goal]).min();
        let estimate = |node| {
            nearest(node).map_or(rng.u64(..), |most| [0, most, rng.u64(..=most)][rng.usize(..3)])
        };
        (0..self.size).map(estimate).collect()
    }
}

/// Costs of every magnitude, so that every level of the queue is used.
pub fn any_cost(rng: &mut Rng) -> impl Fn(&mut Rng) -> u64 {
    let bits = rng.u32(1..56);
    move |rng| rng.u64(..1 << bits) >> (bits * rng.u32(..4) / 3)
}

/// A space of someone else's, with ids far apart and no more than the required methods.
pub struct Spread(pub u32);

impl Space for Spread {
    type State = usize;
    fn capacity(&self) -> usize {
        100 * self.0 as usize
    }
    fn id(&mut self, node: usize) -> Option<u32> {
        Some(node as u32 * self.0)
    }
    fn state(&self, id: u32) -> usize {
        (id / self.0) as usize
    }
}

/// Runs `$body` with each kind of storage: an array, a growing one, a map, and a map that turns
/// into an array on the way.
macro_rules! on_each_space {
    ($network:ident, $space:ident => $body:expr) => {{
        let $space = || 0..$network.size;
        $body;
        let $space = state_search::Hashed::new;
        $body;
        let $space = || state_search::Clipped(0..2_000_000_000);
        $body;
        let $space = || $crate::oracle::Spread(41);
        $body;
    }};
}
pub(crate) use on_each_space;
