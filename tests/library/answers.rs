//! What is particular to each kind of search.

use crate::common::for_seeds;
use crate::oracle::{any_cost, on_each_space, Network};
use itertools::{iproduct, Itertools};
use state_search::*;
use std::cmp::Reverse;

#[test]
fn starts_may_have_costs() {
    for_seeds(200, |rng| {
        let network = Network::random(rng, 16, |rng| rng.u64(..50));
        let starts = network.starts.iter().map(|&start| (start, rng.u64(..60))).collect_vec();
        let costs = dijkstra_from(0..network.size, starts.clone(), network.moves()).costs();
        (0..network.size).for_each(|goal| {
            let ways =
                starts.iter().filter_map(|&(at, cost)| Some(cost + network.least[at][goal]?));
            assert_eq!(costs.to(goal), ways.min());
        });
    });
}

#[test]
fn a_timetable_matches_waiting_minute_by_minute() {
    for_seeds(200, |rng| {
        let network = Network::random(rng, 10, |rng| rng.u64(1..6));
        let period = |edge: usize| edge as u64 % 4 + 1;
        let mut arrivals =
            (0..network.size).map(|node| network.starts.contains(&node).then_some(0)).collect_vec();
        for (minute, (edge, &(from, to, ride))) in
            iproduct!(0..100, network.edges.iter().enumerate())
        {
            if minute % period(edge) == 0 && arrivals[from].is_some_and(|at| at <= minute) {
                arrivals[to] = Some(arrivals[to].unwrap_or(u64::MAX).min(minute + ride));
            }
        }
        let mut search = dijkstra(0..network.size, network.starts.clone(), |node, go| {
            for (edge, to, ride) in network.out(node) {
                go.at(to, go.cost().next_multiple_of(period(edge)) + ride);
            }
        });
        assert!((0..network.size).map(|node| search.cost_to(node)).eq(arrivals));
    });
}

#[test]
fn best_first_finds_the_widest_path() {
    for_seeds(300, |rng| {
        let network = Network::random(rng, 12, |rng| rng.u64(..8));
        let starts = network.starts.iter().map(|&start| (start, rng.u64(..9))).collect_vec();
        let widest = |goal: usize| {
            (0..9).rev().find(|&width| {
                let edges = network.edges.iter().filter(|edge| edge.2 >= width).copied().collect();
                let starts = starts.iter().filter(|start| start.1 >= width).map(|start| start.0);
                Network::new(network.size, edges, starts.collect()).cost(goal).is_some()
            })
        };
        let starts = starts.iter().map(|&(start, width)| (start, Reverse(width)));
        let mut search = best_first(0..network.size, starts, |node, go| {
            network.out(node).for_each(|(_, to, width)| go.at(to, go.cost().max(Reverse(width))));
        });
        let goal = rng.usize(..network.size);
        assert_eq!(search.cost_to(goal), widest(goal).map(Reverse));
    });
}

#[test]
fn best_first_breaks_ties_by_the_second_part_of_a_tuple() {
    for_seeds(200, |rng| {
        let network = Network::random(rng, 16, |rng| 1000 * rng.u64(..3) + rng.u64(..9));
        let starts = network.starts.iter().map(|&start| (start, (0, 0)));
        let search = best_first(0..network.size, starts, |node, go| {
            let (major, minor) = go.cost();
            for (_, to, cost) in network.out(node) {
                go.at(to, (major + cost / 1000, minor + cost % 1000));
            }
        });
        let costs = search.costs();
        for goal in 0..network.size {
            assert_eq!(costs.to(goal), network.cost(goal).map(|cost| (cost / 1000, cost % 1000)));
        }
    });
}

#[test]
fn astar_is_right_with_inconsistent_estimates() {
    for_seeds(500, |rng| {
        let cost = any_cost(rng);
        let network = Network::random(rng, 24, cost);
        let goals = network.some_nodes(rng);
        let estimates = network.estimates(rng, &goals);
        on_each_space!(network, space => {
            let (estimate, is_goal) = (|&node: &usize| estimates[node], |node: &usize| goals.contains(node));
            let mut routes = astar(space(), network.starts.clone(), network.moves(), estimate, is_goal);
            for expected in goals.iter().filter_map(|&goal| network.cost(goal)).sorted() {
                let (path, cost) = routes.next().unwrap();
                network.assert_cheapest(&path, &routes.labels());
                assert!(cost == expected && goals.contains(&path[path.len() - 1]));
            }
            assert_eq!(routes.next(), None);
        });
    });
}

#[test]
fn astar_searches_a_cell_about_once_when_only_the_start_has_an_estimate() {
    let mut rng = fastrand::Rng::with_seed(1);
    let tolls = Grid::new((0..60).map(|_| (0..60).map(|_| rng.u64(1..100)).collect_vec()));
    let (goal, mut expansions) = ((59, 59), 0);
    fn moves(tolls: &Grid<u64>, cell: GridCell, go: &mut Go<&Grid<u64>, impl Summed<Step = u64>>) {
        tolls.neighbours(cell).for_each(|(next, _)| go.to(next, tolls[next]));
    }
    let exact =
        dijkstra(&tolls, [(0, 0)], |cell, go| moves(&tolls, cell, go)).cost_to(goal).unwrap();
    let counted = |cell, go: &mut Go<_, AStar>| {
        expansions += 1;
        moves(&tolls, cell, go)
    };
    let estimate = |&cell: &GridCell| if cell == (0, 0) { exact } else { 0 };
    let (_, cost) =
        astar(&tolls, [(0, 0)], counted, estimate, |&cell| cell == goal).next().unwrap();
    assert!(cost == exact && expansions <= 3600, "{expansions} expansions");
}

#[test]
fn idastar_is_right_with_zero_cost_cycles_and_unreachable_goals() {
    for_seeds(1000, |rng| {
        let network = Network::random(rng, 9, |rng| rng.u64(..4));
        let goals = network.some_nodes(rng);
        let estimates = network.estimates(rng, &goals);
        let graph = Graph::directed(network.size, network.edges.clone());
        let route = idastar(
            network.starts.clone(),
            graph.moves(),
            |&node| estimates[node],
            |node| goals.contains(node),
        );
        let expected = goals.iter().filter_map(|&goal| network.cost(goal)).min();
        assert_eq!(route.as_ref().map(|route| route.cost), expected);
        if let Some(Way { path, labels, .. }) = route {
            network.assert_cheapest(&path, &labels);
            assert!(goals.contains(&path[path.len() - 1]));
        }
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

#[test]
fn a_meeting_searches_half_as_deep() {
    let deepest = std::cell::Cell::new(0);
    let flips = |bits: u32, go: &mut Go<_, Bfs>| {
        deepest.set(go.cost().max(deepest.get()));
        (0..20).for_each(|bit| go.to(bits ^ 1 << bit));
    };
    let meeting = bfs(0..1 << 20, [0], flips).meet(&mut bfs(0..1 << 20, [0xff], flips), u64::MAX);
    assert!(meeting.unwrap().1 == 8 && deepest.get() <= 4);
}

#[test]
fn cheapest_walks_match_lists_that_are_merged_until_they_stay() {
    for_seeds(400, |rng| {
        let (network, k) = (Network::random(rng, 8, |rng| rng.u64(..4)), rng.usize(..5));
        let mut lists = vec![vec![]; network.size];
        for _ in 0..=k * network.size {
            let list = |node| {
                let into = network.edges.iter().filter(|edge| edge.1 == node);
                let walks = into.flat_map(|&(from, _, cost)| {
                    lists[from].iter().map(move |so_far| so_far + cost)
                });
                let empty = network.starts.iter().filter(|&&start| start == node).map(|_| 0);
                walks.chain(empty).sorted().take(k).collect_vec()
            };
            lists = (0..network.size).map(list).collect();
        }
        on_each_space!(network, space => {
            let mut walks = cheapest_walks(space(), network.starts.clone(), network.moves(), k);
            let (mut found, mut distinct) = (vec![vec![]; network.size], Vec::new());
            while let Some((node, cost)) = walks.next() {
                assert_eq!(network.replay(&walks.path(), &walks.labels()), cost);
                assert_eq!(walks.path().last(), Some(&node));
                found[node].push(cost);
                distinct.push((node, walks.labels()));
            }
            assert_eq!(found, lists);
            assert!(distinct.iter().all_unique() || !network.starts.iter().all_unique());
        });
    });
}

#[test]
fn bellman_ford_matches_rounds_over_every_edge() {
    for_seeds(1500, |rng| {
        let network = Network::random(rng, 14, |rng| rng.u64(..12));
        let (size, shift) = (network.size, rng.i64(..6).rem_euclid(6));
        let edges =
            network.edges.iter().map(|&(a, b, cost)| (a, b, cost as i64 - shift)).collect_vec();
        let mut expected =
            (0..size).map(|node| network.starts.contains(&node).then_some(0)).collect_vec();
        let mut on_cycle = Vec::new();
        for (round, &(a, b, cost)) in iproduct!(0..2 * size, &edges) {
            if let Some(total) = expected[a]
                .map(|so_far| so_far + cost)
                .filter(|&total| total < expected[b].unwrap_or(i64::MAX))
            {
                expected[b] = Some(total);
                on_cycle.extend((round >= size).then_some(b));
            }
        }
        let total = |node: usize| match on_cycle.iter().any(|&at| network.least[at][node].is_some())
        {
            true => Some(Total::Unbounded),
            false => expected[node].map(Total::Finite),
        };
        let graph = Graph::directed(size, edges.clone());
        on_each_space!(network, space => {
            let mut search = bellman_ford(space(), network.starts.clone(), graph.moves());
            let cycle = search.negative_cycle();
            assert_eq!(cycle.is_none(), on_cycle.is_empty());
            if let Some(cycle) = cycle {
                let cycle_edges = search.negative_cycle_labels().unwrap().into_iter().map(|edge| edges[edge]).collect_vec();
                assert!(cycle_edges.iter().map(|edge| (&edge.0, &edge.1)).eq(cycle.iter().tuple_windows()));
                assert!(cycle.first() == cycle.last() && cycle[1..].iter().all_unique());
                assert!(cycle_edges.iter().map(|edge| edge.2).sum::<i64>() < 0);
            }
            for node in 0..size {
                assert_eq!(search.cost_to(node), total(node));
                if let Some(Total::Finite(cost)) = total(node) {
                    assert_eq!(search.labels_to(node).unwrap().iter().map(|&edge| edges[edge].2).sum::<i64>(), cost);
                }
            }
            assert!(search.map(|(_, total)| total).eq((0..size).filter_map(total).sorted()));
        });
    });
}

#[test]
fn components_are_the_nodes_that_reach_each_other() {
    for_seeds(300, |rng| {
        let size = rng.usize(1..30);
        let pairs = (0..rng.usize(..size)).map(|_| (rng.usize(..size), rng.usize(..size)));
        let edges = pairs.flat_map(|(a, b)| [(a, b, 1), (b, a, 1)]).collect();
        let starts = (0..rng.usize(..2 * size)).map(|_| rng.usize(..size)).collect();
        let network = Network::new(size, edges, starts);
        let group =
            |&start: &usize| network.least[start].iter().positions(Option::is_some).collect_vec();
        let expected = network.starts.iter().map(group).unique().collect_vec();
        on_each_space!(network, space => {
            let found = components(space(), network.starts.clone(), |node, go| {
                let root = network.starts.iter().find_map(|&start| network.least[start][node]);
                assert_eq!(Some(go.cost()), root);
                network.steps()(node, go)
            });
            let members = (0..found.count()).map(|number| found.members(number).sorted().collect_vec());
            assert_eq!(members.collect_vec(), expected);
            for node in 0..size {
                assert_eq!(found.of(node), expected.iter().position(|group| group.contains(&node)));
            }
        });
    });
}
