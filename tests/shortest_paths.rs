//! Every kind of search, on every kind of space, against Floyd-Warshall and path enumeration.

mod common;

use common::for_seeds;
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::{astar, bfs, bfs01, count_paths, dijkstra, CountError, Hashed};

#[derive(Debug)]
struct Graph {
    size: usize,
    edges: Vec<(usize, usize, u64)>,
    starts: Vec<usize>,
    /// Between every two nodes.
    least: Vec<Vec<Option<u64>>>,
}

impl Graph {
    /// Loops, parallel edges and repeated starts are all likely.
    fn random(rng: &mut Rng, most: usize, cost: impl Fn(&mut Rng) -> u64) -> Graph {
        let size = rng.usize(1..=most);
        let edges = (0..rng.usize(..size * (2 + most / 8)))
            .map(|_| (rng.usize(..size), rng.usize(..size), cost(rng)))
            .collect_vec();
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
        Graph {
            size,
            edges,
            starts: (0..rng.usize(..4)).map(|_| rng.usize(..size)).collect(),
            least,
        }
    }

    fn out(&self, node: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == node).map(|&(_, to, cost)| (to, cost))
    }

    fn cost(&self, goal: usize) -> Option<u64> {
        self.starts.iter().filter_map(|&start| self.least[start][goal]).min()
    }

    fn assert_cheapest(&self, path: &[usize], goal: usize) {
        assert!(
            self.starts.contains(&path[0])
                && path.last() == Some(&goal)
                && path.iter().all_unique()
        );
        let step =
            |(&a, &b)| self.out(a).filter(|edge| edge.0 == b).map(|edge| edge.1).min().unwrap();
        assert_eq!(Some(path.iter().tuple_windows().map(step).sum()), self.cost(goal));
    }

    /// Follows every walk that could still be cheapest. One of `size` moves has gone round a cycle.
    fn count(&self, goal: usize, at: usize, spent: u64, moves: usize) -> Result<u64, CountError> {
        if self.least[at][goal].is_none()
            || self.least[at][goal].map(|rest| spent + rest) != self.cost(goal)
        {
            return Ok(0);
        } else if moves == self.size {
            return Err(CountError::Infinite);
        }
        let onward = self.out(at).map(|(to, cost)| self.count(goal, to, spent + cost, moves + 1));
        Ok((at == goal) as u64 + onward.sum::<Result<u64, _>>()?)
    }
}

/// Costs of every magnitude, so that every level of the queue is used.
fn any_cost(rng: &mut Rng) -> impl Fn(&mut Rng) -> u64 {
    let bits = rng.u32(1..56);
    move |rng| rng.u64(..1 << bits) >> (bits * rng.u32(..4) / 3)
}

/// Runs `$body` with each kind of space. The last is large enough to be batched and reused.
macro_rules! on_each_space {
    ($graph:ident, $space:ident => $body:expr) => {{
        let $space = || 0..$graph.size;
        $body;
        let $space = Hashed::new;
        $body;
        let $space = || 0..20_000_000;
        $body;
    }};
}

/// Checks a whole run of one search, then a random mix of questions on another.
macro_rules! check_search {
    ($rng:ident, $graph:ident, $search:expr) => {{
        let settled = $search.collect_vec();
        assert!(settled.iter().tuple_windows().all(|(a, b)| a.1 <= b.1));
        let reachable = (0..$graph.size).filter_map(|node| Some((node, $graph.cost(node)?)));
        assert_eq!(settled.into_iter().sorted().collect_vec(), reachable.collect_vec());

        let (mut search, goal) = ($search, $rng.usize(..$graph.size));
        let asked = search.cost_to(goal).unwrap_or(u64::MAX);
        let dearer = (0..$graph.size).filter(|&node| $graph.cost(node) > Some(asked));
        assert_eq!(search.filter(|&(_, cost)| cost > asked).count(), dearer.count());

        let (mut search, mut yielded) = ($search, Vec::new());
        for _ in 0..2 * $graph.size {
            let goal = $rng.usize(..$graph.size);
            match $rng.u8(..3) {
                0 => assert_eq!(search.cost_to(goal), $graph.cost(goal)),
                1 => match search.path_to(goal) {
                    Some(path) => $graph.assert_cheapest(&path, goal),
                    None => assert_eq!($graph.cost(goal), None),
                },
                _ => yielded.extend(search.next()),
            }
        }
        assert!(
            yielded.iter().all_unique()
                && yielded.iter().all(|&(node, cost)| $graph.cost(node) == Some(cost))
        );
    }};
}

#[test]
fn bfs_matches_floyd_warshall() {
    for_seeds(300, |rng| {
        let graph = Graph::random(rng, 24, |_| 1);
        on_each_space!(graph, space => check_search!(rng, graph, bfs(space(), graph.starts.clone(), |node, go| {
            assert_eq!(Some(go.cost()), graph.cost(node));
            graph.out(node).for_each(|(to, _)| go.to(to));
        })));
    });
}

#[test]
fn bfs01_matches_floyd_warshall() {
    for_seeds(300, |rng| {
        let graph = Graph::random(rng, 24, |rng| rng.u64(..2));
        on_each_space!(graph, space => check_search!(rng, graph, bfs01(space(), graph.starts.clone(), |node, go| {
            graph.out(node).for_each(|(to, cost)| go.to(to, cost));
        })));
    });
}

#[test]
fn dijkstra_matches_floyd_warshall() {
    for (seeds, most) in [(300, 12), (40, 100)] {
        for_seeds(seeds, |rng| {
            let cost = any_cost(rng);
            let graph = Graph::random(rng, most, cost);
            on_each_space!(graph, space => check_search!(rng, graph, dijkstra(space(), graph.starts.clone(), |node, go| {
                assert_eq!(Some(go.cost()), graph.cost(node));
                graph.out(node).for_each(|(to, cost)| go.to(to, cost));
            })));
        });
    }
}

#[test]
fn a_wide_frontier_comes_out_sorted() {
    for_seeds(40, |rng| {
        let cost = any_cost(rng);
        let costs = (0..3000).map(|_| cost(rng)).collect_vec();
        let star = dijkstra(0..=3000, [3000], |node, go| {
            costs
                .iter()
                .enumerate()
                .take_while(|_| node == 3000)
                .for_each(|(to, &cost)| go.to(to, cost));
        });
        assert!(star.skip(1).map(|(_, cost)| cost).eq(costs.iter().copied().sorted()));
    });
}

#[test]
fn astar_is_right_with_inconsistent_estimates() {
    for_seeds(500, |rng| {
        let cost = any_cost(rng);
        let graph = Graph::random(rng, 24, cost);
        let goals = (0..rng.usize(1..4)).map(|_| rng.usize(..graph.size)).unique().collect_vec();
        let nearest = |node: usize| goals.iter().filter_map(|&goal| graph.least[node][goal]).min();
        let mut estimate = |node| {
            nearest(node).map_or(rng.u64(..), |most| [0, most, rng.u64(..=most)][rng.usize(..3)])
        };
        let estimates = (0..graph.size).map(&mut estimate).collect_vec();
        on_each_space!(graph, space => {
            let routes = astar(
                space(),
                graph.starts.clone(),
                |node, go| graph.out(node).for_each(|(to, cost)| go.to(to, cost)),
                |&node| estimates[node],
                |node| goals.contains(node),
            );
            let routes = routes.inspect(|(path, _)| graph.assert_cheapest(path, path[path.len() - 1]));
            let expected = goals.iter().filter_map(|&goal| graph.cost(goal)).sorted().collect_vec();
            assert_eq!(routes.map(|(_, cost)| cost).collect_vec(), expected);
        });
    });
}

#[test]
fn counts_match_enumeration() {
    for_seeds(1000, |rng| {
        let graph = Graph::random(rng, 8, |rng| rng.u64(..3));
        let modulus = rng.u64(1..6);
        on_each_space!(graph, space => {
            let search = || count_paths(space(), graph.starts.clone(), |node, go| {
                graph.out(node).for_each(|(to, cost)| go.to(to, cost));
            });
            check_search!(rng, graph, search());
            let (mut exact, mut modular) = (search(), search().modulo(modulus));
            for goal in (0..graph.size).map(|_| rng.usize(..graph.size)) {
                let from_each = graph.starts.iter().unique().map(|&start| graph.count(goal, start, 0, 0));
                let expected: Result<u64, _> = from_each.sum();
                assert_eq!(exact.count_to(goal), expected);
                assert_eq!(modular.count_to(goal), expected.map(|count| count % modulus));
            }
        });
    });
}

#[test]
fn counts_are_exact_up_to_the_last_u64() {
    // Node n has 2^n paths, and node 100 collects those of 0 to 63.
    let search = || {
        count_paths(0..=100, [0], |node, go| {
            if node < 70 {
                go.to(node + 1, 0);
                go.to(node + 1, 0);
            }
            if node < 64 {
                go.to(100, 1);
            }
        })
    };
    assert_eq!(search().count_to(100), Ok(u64::MAX));
    assert_eq!(search().count_to(64), Err(CountError::Overflow));
    assert_eq!(search().count_to(70), Err(CountError::Overflow));
    assert_eq!(search().modulo(u64::MAX).count_to(70), Ok(64));
}
