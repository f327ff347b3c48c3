//! Every query in random order, on every kind of search and space.

use crate::common::for_seeds;
use crate::oracle::{any_cost, on_each_space, Network};
use fastrand::Rng;
use itertools::Itertools;
use state_search::*;

/// `own` asks whatever only this kind of search can answer, about one goal.
fn query_at_random<S, K, M>(
    rng: &mut Rng,
    network: &Network,
    mut search: Search<S, K, M>,
    as_cost: fn(u64) -> K::Cost,
    mut own: impl FnMut(&mut Search<S, K, M>, usize),
) where
    S: Space<State = usize>,
    K: Kind,
    M: FnMut(usize, &mut Go<S, K>),
{
    let cost = |node| network.cost(node).map(as_cost);
    let mut yielded = Vec::new();
    for _ in 0..rng.usize(..2 * network.size) {
        let goal = rng.usize(..network.size);
        match rng.u8(..6) {
            0 => assert_eq!(search.cost_to(goal), cost(goal)),
            1 => match search.path_to(goal) {
                Some(path) => {
                    assert_eq!(path.last(), Some(&goal));
                    network.assert_cheapest(&path, &search.labels_to(goal).unwrap());
                }
                None => assert_eq!((cost(goal), search.labels_to(goal)), (None, None)),
            },
            2 => {
                let last = search.last_move(goal).map(|last| (last.from, last.label.unwrap()));
                let edge = search.labels_to(goal).and_then(|edges| edges.last().copied());
                assert_eq!(last, edge.map(|edge| (network.edges[edge].0, edge)));
            }
            3 => own(&mut search, goal),
            _ => yielded.extend(search.next()),
        }
    }
    if rng.bool() {
        yielded.extend(search.by_ref());
        assert_eq!(search.next(), None);
    } else {
        let costs = search.costs();
        assert!((0..network.size).all(|node| costs.to(node) == cost(node)));
        assert!(costs.iter().all(|(node, cost)| costs[node] == cost));
        assert!(costs.iter().zip(&yielded).all(|(all, early)| all.1 == early.1));
        yielded = costs.iter().collect();
    }
    assert!(yielded.iter().tuple_windows().all(|(a, b)| a.1 <= b.1));
    yielded.sort_by_key(|&(node, _)| node);
    assert_eq!(
        yielded,
        (0..network.size).filter_map(|node| Some((node, cost(node)?))).collect_vec()
    );
}

/// Meets a search back from `goal`, which may have been asked something already.
fn assert_meets<S: Space<State = usize>, K: Additive>(
    network: &Network,
    forward: &mut Search<S, K, impl FnMut(usize, &mut Go<S, K>)>,
    mut backward: Search<S, K, impl FnMut(usize, &mut Go<S, K>)>,
    goal: usize,
) {
    backward.by_ref().take(goal % 3).for_each(drop);
    if let Some(cost) = network.cost(goal).filter(|_| goal % 2 == 0) {
        if let Some(too_low) = cost.checked_sub(1) {
            assert_eq!(forward.meet(&mut backward, too_low), None);
        }
        assert_eq!(forward.meet(&mut backward, cost).map(|(_, cost)| cost), Some(cost));
    }
    let meeting = forward.meet(&mut backward, u64::MAX);
    assert_eq!(meeting.map(|(_, cost)| cost), network.cost(goal));
    if let Some((middle, cost)) = meeting {
        assert_eq!(network.cost(middle).unwrap() + network.least[middle][goal].unwrap(), cost);
    }
}

macro_rules! check_with_meetings {
    ($rng:ident, $network:ident, $search:ident, $moves:ident) => {
        on_each_space!($network, space => {
            let search = $search(space(), $network.starts.clone(), |node, go| {
                assert_eq!(Some(go.cost()), $network.cost(node));
                $network.$moves()(node, go)
            });
            let back = $network.reversed(vec![]);
            query_at_random($rng, &$network, search, |cost| cost, |search, goal| {
                assert_meets(&$network, search, $search(space(), [goal], back.$moves()), goal)
            })
        })
    };
}

#[test]
fn of_bfs() {
    for (seeds, most) in [(300, 24), (20, 100)] {
        for_seeds(seeds, |rng| {
            let network = Network::random(rng, most, |_| 1);
            check_with_meetings!(rng, network, bfs, steps);
        });
    }
}

#[test]
fn of_bfs_on_long_and_narrow_layers() {
    for_seeds(20, |rng| {
        let edges = (0..300).map(|n| (n / 3, (n / 3 + rng.usize(..4)).min(99), 1)).collect();
        let network = Network::new(100, edges, vec![0, 1]);
        check_with_meetings!(rng, network, bfs, steps);
    });
}

#[test]
fn of_bfs01() {
    for_seeds(300, |rng| {
        let network = Network::random(rng, 24, |rng| rng.u64(..2));
        check_with_meetings!(rng, network, bfs01, moves);
    });
}

#[test]
fn of_dijkstra() {
    for (seeds, most) in [(600, 12), (20, 100)] {
        for_seeds(seeds, |rng| {
            let cost = any_cost(rng);
            let network = Network::random(rng, most, cost);
            check_with_meetings!(rng, network, dijkstra, moves);
        });
    }
}

#[test]
fn of_count_paths() {
    for_seeds(1000, |rng| {
        let network = Network::random(rng, 8, |rng| rng.u64(..3));
        let modulus = [rng.u64(1..6), u64::MAX][rng.usize(..2)];
        on_each_space!(network, space => {
            let mut search = count_paths(space(), network.starts.clone(), network.moves());
            if modulus < u64::MAX {
                search = search.modulo(modulus);
            }
            query_at_random(rng, &network, search, |cost| cost, |search, goal| {
                assert_eq!(search.count_to(goal), network.count(goal).map(|count| count % modulus));
            })
        });
    });
}

#[test]
fn of_cheapest_paths() {
    for_seeds(500, |rng| {
        let network = Network::random(rng, 16, |rng| rng.u64(..3));
        on_each_space!(network, space => {
            let search = cheapest_paths(space(), network.starts.clone(), network.moves());
            query_at_random(rng, &network, search, |cost| cost, |search, goal| {
                let goals = [goal, goal * 7 % network.size];
                let states = search.states_on_paths(|node| goals.contains(node));
                assert_eq!(states.into_iter().sorted().collect_vec(), network.on_cheapest_paths(&goals));
            })
        });
    });
}

#[test]
fn of_best_first() {
    for_seeds(300, |rng| {
        let network = Network::random(rng, 24, |rng| rng.u64(..9));
        on_each_space!(network, space => {
            let starts = network.starts.iter().map(|&start| (start, 0.0));
            let search = best_first(space(), starts, |node, go| {
                let so_far = go.cost();
                for (edge, to, cost) in network.out(node) {
                    go.via(edge).at(to, so_far + cost as f64 / 4.0);
                }
            });
            query_at_random(rng, &network, search, |cost| cost as f64 / 4.0, |_, _| {})
        });
    });
}

#[test]
fn of_bellman_ford() {
    for_seeds(300, |rng| {
        let network = Network::random(rng, 24, |rng| rng.u64(..9));
        on_each_space!(network, space => {
            let search = bellman_ford(space(), network.starts.clone(), |node, go| {
                network.out(node).for_each(|(edge, to, cost)| go.via(edge).to(to, cost as i64));
            });
            query_at_random(rng, &network, search, |cost| Total::Finite(cost as i64), |search, _| {
                assert_eq!(search.negative_cycle(), None);
            })
        });
    });
}

#[test]
fn a_goal_makes_no_moves_and_no_state_moves_twice() {
    let mut expanded = Vec::new();
    let mut search = dijkstra(0..4, [0], |x, go| {
        expanded.push(x);
        go.to(x + 1, 5);
    });
    assert_eq!([2, 1, 3].map(|goal| search.cost_to(goal)), [Some(10), Some(5), Some(15)]);
    assert_eq!(search.take(4).collect_vec(), [(0, 0), (1, 5), (2, 10), (3, 15)]);
    assert_eq!(expanded, [0, 1, 2]);
}

#[test]
fn a_label_goes_with_its_own_move_alone() {
    for label in [0, 254, 255, 256, u32::MAX as usize - 2] {
        let mut search = dijkstra(Clipped(0..4), [0], |x, go| {
            if x == 0 {
                go.via(label).to(1, 1);
                go.via(7).to(2, 9);
                go.via(8).to(4, 1);
                go.to(3, 1);
            } else {
                go.to(2, 1);
            }
        });
        assert_eq!(search.labels_to(1), Some(vec![label]));
        assert_eq!([2, 3].map(|goal| search.last_move(goal).unwrap().label), [None, None]);
    }
}

#[test]
fn parents_may_lie_far_apart_in_the_queue() {
    for leaves in [254, 255, 256, 257, 511, 512, 600] {
        // Only the last leaf of a star leads on.
        let mut search = bfs(0..leaves + 2, [0], |node, go| match node {
            0 => (1..=leaves).for_each(|leaf| go.to(leaf)),
            _ if node == leaves => go.to(leaves + 1),
            _ => {}
        });
        assert_eq!(search.path_to(leaves + 1), Some(vec![0, leaves, leaves + 1]));
    }
}
