//! Inputs at the edges: extreme totals, rounding, worst cases, and the limits of the stores.

use crate::common::for_seeds;
use crate::oracle::Network;
use itertools::{iproduct, Itertools};
use state_search::*;
use std::cell::Cell;
use std::cmp::Reverse;
use std::panic::catch_unwind;

#[test]
fn totals_are_exact_up_to_the_last_value_that_fits() {
    let half = u64::MAX / 2;
    let chain =
        |last| move |x: usize, go: &mut Go<_, Dijkstra>| go.to(x + 1, [half, half, last][x]);
    assert_eq!(dijkstra(0..4, [0], chain(0)).cost_to(3), Some(u64::MAX - 1));
    assert!(catch_unwind(|| dijkstra(0..4, [0], chain(1)).cost_to(3)).is_err());

    for (edge, step) in [(i64::MAX - 1, 1), (i64::MIN + 1, -1)] {
        let total = |last| {
            let graph = Graph::directed(3, [(0, 1, edge), (1, 2, last)]);
            let total = bellman_ford(0..3, [0], graph.moves()).cost_to(2);
            total
        };
        assert_eq!(total(0), Some(Total::Finite(edge)));
        assert!(catch_unwind(|| total(step)).is_err());
    }
}

#[test]
fn two_sides_add_up_to_the_last_u64_and_no_further() {
    let meet = |far, limit| {
        let side = |cost| dijkstra_from(0..2, [(0, cost)], |x, go| go.to(1, (1 - x) << 62));
        let start = |cost| dijkstra_from(0..2, [(1, cost)], |_, _| {});
        (side(u64::MAX / 2).meet(&mut start(far), limit)).map(|(_, total)| total)
    };
    assert_eq!(meet(1 << 62, u64::MAX), Some(u64::MAX));
    assert_eq!(meet(1 << 62, u64::MAX - 1), None);
    assert!(catch_unwind(|| meet((1 << 62) + 1, u64::MAX)).is_err());
}

#[test]
fn each_side_of_a_weighted_meeting_goes_half_way() {
    let expansions = Cell::new(0);
    let side = |start| {
        dijkstra(Hashed::new(), [start], |x: i64, go| {
            expansions.set(expansions.get() + 1);
            [x - 1, x + 1].into_iter().for_each(|next| go.to(next, 3));
        })
    };
    assert_eq!(side(0).meet(&mut side(100), u64::MAX).map(|(_, cost)| cost), Some(300));
    assert!(expansions.get() <= 204, "{} expansions", expansions.get());
}

#[test]
fn a_meeting_ends_when_one_side_does_or_at_its_limit() {
    let endless = || bfs(Hashed::new(), [2u64], |x, go| go.to(x + 2));
    let mut finite = bfs(Hashed::new(), [11u64], |x, go| go.to(x.saturating_sub(2).max(1)));
    assert_eq!(endless().meet(&mut finite, u64::MAX), None);
    assert_eq!(finite.meet(&mut endless(), u64::MAX), None);
    assert_eq!(endless().meet(&mut bfs(Hashed::new(), [3], |x, go| go.to(x + 2)), 1000), None);

    let mut flat = dijkstra(Hashed::new(), [2u64], |x, go| go.to(x + 2, 0));
    assert_eq!(flat.meet(&mut dijkstra(Hashed::new(), [1], |_, go| go.to(3, 1)), u64::MAX), None);
}

#[test]
fn stored_numbers_survive_the_change_to_a_wider_type() {
    for size in [70_000, 2_000_000_000] {
        let mut steps = bfs01(0..size, [0], |x, go| go.to(x + 1, 1));
        assert!((65_530..65_540).all(|x| steps.cost_to(x) == Some(x as u64)));
        for jump in [32_767, 32_768, 32_769] {
            let mut search = dijkstra(0..size, [jump], |x, go| match x {
                0 => go.via(255).to(2 * jump, u32::MAX as u64 - 2),
                _ if x == jump => go.via(254).to(0, 1),
                _ => go.to(1, 1),
            });
            assert_eq!(search.path_to(1), Some(vec![jump, 0, 2 * jump, 1]));
            assert_eq!(search.labels_to(1), Some(vec![254, 255]));
            assert!(search.map(|(_, cost)| cost).eq([0, 1, u32::MAX as u64 - 1, u32::MAX.into()]));
        }
    }
}

/// The tables begin as hash tables. The first two sizes become arrays on the way.
#[test]
fn large_searches_agree_on_every_size_of_space() {
    let mut rng = fastrand::Rng::with_seed(3);
    let parents = (0..20_000).map(|node: usize| rng.usize(node / 2..node.max(1))).collect_vec();
    let tree = Graph::undirected(parents.len(), parents.iter().copied().zip(0..).skip(1));
    let path = |node| std::iter::successors(Some(node), |&node| (node > 0).then(|| parents[node]));
    for stride in [7, 1000, 200_000] {
        let space = || 0..parents.len() * stride;
        let out = |id: usize| tree.edges(id / stride).map(|edge| (edge.to * stride, edge.number));
        let mut steps = bfs(space(), [0], |id, go| out(id).for_each(|(to, n)| go.via(n).to(to)));
        let mut costs = dijkstra(space(), [0], |id, go| out(id).for_each(|(to, _)| go.to(to, 1)));
        for node in (0..300).map(|_| rng.usize(..parents.len())) {
            let (goal, path) = (node * stride, path(node).collect_vec());
            let states = Some(path.iter().rev().map(|node| node * stride).collect_vec());
            assert_eq!((steps.path_to(goal), costs.path_to(goal)), (states.clone(), states));
            assert_eq!(
                steps.labels_to(goal),
                Some(path.iter().rev().skip(1).map(|n| n - 1).collect())
            );
            assert_eq!(
                [steps.cost_to(goal), costs.cost_to(goal)],
                [Some(path.len() as u64 - 1); 2]
            );
        }
        assert_eq!([steps.count(), costs.count()], [parents.len(); 2]);
        let groups = components(space(), [0, 1, 2], |id, go| out(id).for_each(|(to, _)| go.to(to)));
        assert_eq!((groups.count(), groups.members(0).len()), (1, parents.len() + 2));
    }
}

#[test]
fn a_tuple_ignores_only_the_moves_that_leave_a_clipped_axis() {
    let count = |target: (i32, i32, i32)| {
        catch_unwind(|| {
            bfs((Clipped(0..2), 0..2, Clipped(0..2)), [(0, 0, 0)], |_, go| go.to(target)).count()
        })
        .ok()
    };
    let targets = [(1, 1, 1), (2, 1, 1), (1, 1, -1), (2, 2, 0), (0, 2, 0)];
    assert_eq!(targets.map(count), [Some(2), Some(1), Some(1), Some(1), None]);
}

#[test]
fn one_way_steps_give_one_answer_on_a_grid_of_any_size() {
    for (side, first) in iproduct!([2, 200], [0, 1]) {
        let mut hill = Grid::filled(side, side, 0u8);
        (hill[(0, 0)], hill[(0, 1)]) = (2, 1);
        let uphill =
            |cell, go: &mut Go<_, Bfs>| hill.steps(|height| height >= hill[cell])(cell, go);
        let found = components(&hill, [(0, first), (0, 1 - first)], uphill);
        assert_eq!((found.count(), found.members(0).len()), (1, 2));
        assert_eq!(components(&hill, hill.cells(), uphill).members(0).len(), side * side);
    }
}

#[test]
fn bellman_ford_expands_each_state_of_an_acyclic_graph_a_few_times() {
    let n = 3000;
    let chain = || (1..n).map(|v| (v - 1, v, -1));
    let jumps = (1..n).map(|v| (v * v * 7919 % n % v, v, -1));
    let fan = || (2..n).rev().map(|v| (0, v, 0));
    let expensive_returns = (1..n).map(|v| (v, v - 1, 5 * n as i64));
    for (graph, starts, calls_each) in [
        (Graph::directed(n, chain().chain(jumps)), 0..1, 5),
        (Graph::directed(n, chain().chain(fan())), 0..1, 5),
        (Graph::directed(n, chain()).reversed(), 0..n, 5),
        (Graph::directed(n, fan().chain(chain()).chain(expensive_returns)), 0..1, 8),
    ] {
        let calls = Cell::new(0);
        let search = bellman_ford(0..n, starts, |v, go| {
            calls.set(calls.get() + 1);
            graph.moves()(v, go)
        });
        assert_eq!(search.map(|(_, total)| total).min(), Some(Total::Finite(1 - n as i64)));
        assert!(calls.get() <= calls_each * n, "{} calls", calls.get());
    }
}

#[test]
fn cheapest_walks_keep_the_best_when_candidates_keep_improving() {
    // Each later hub offers every leaf a shorter walk than the hubs before it.
    let (hubs, leaves, k) = (300, 40, 3);
    let walks = cheapest_walks(
        0..hubs + leaves,
        [0],
        |node, go| {
            if node < hubs {
                (hubs..hubs + leaves).for_each(|leaf| go.to(leaf, 3 * (hubs - node) + leaf));
                go.to((node + 1).min(hubs - 1), if node + 1 < hubs { 1 } else { 1 << 20 });
            }
        },
        k,
    );
    let found = walks.filter(|&(node, _)| node >= hubs).sorted().collect_vec();
    let expected =
        iproduct!(hubs..hubs + leaves, 1..=3).map(|(leaf, n)| (leaf, hubs + 2 * n + leaf));
    assert_eq!(found, expected.collect_vec());
}

#[test]
fn a_total_may_fall_by_rounding_but_not_by_more() {
    fn is_accepted<C: Clone + PartialOrd + std::fmt::Debug + 'static>(from: C, to: C) -> bool {
        let search = || {
            let mut search = best_first(0..2, [(0, from)], |x, go| go.at(1 - x, to.clone()));
            assert_eq!(
                (search.cost_to(1), search.path_to(1)),
                (Some(to.clone()), Some(vec![0, 1]))
            );
            assert_eq!((search.by_ref().count(), search.path_to(0)), (2, Some(vec![0])));
        };
        catch_unwind(std::panic::AssertUnwindSafe(search)).is_ok()
    }
    let sum = 0.1 + 0.2;
    assert!(is_accepted(sum, 0.3) && is_accepted(Reverse(0.3), Reverse(sum)));
    assert!(is_accepted((7, sum, 1), (7, 0.3, 2)) && is_accepted(1.0f32, 0.99999994));
    assert!(is_accepted((1.0f32, 0u64), (0.99999994, 0)) && is_accepted(sum * 1e300, 3e299));
    assert!(!is_accepted(1.0, 1.0 - 1e-13) && !is_accepted(1.0f32, 0.9999));
    assert!(!is_accepted(u64::MAX, u64::MAX - 1) && !is_accepted((0.5, 2), (0.5, 1)));
    assert!(!is_accepted(f64::INFINITY, 1.0) && !is_accepted(1.0, f64::NEG_INFINITY));
}

#[test]
fn best_first_orders_every_type_of_number() {
    for_seeds(50, |rng| {
        let numbers = (0..80).map(|_| rng.i32(..) >> rng.u32(..32)).collect_vec();
        macro_rules! check {
            ($($cost:expr),*) => {$({
                let costs = numbers.iter().copied().map($cost).collect_vec();
                let found = best_first(0..80, (0..80).zip(costs.clone()), |_, _| {}).map(|(_, cost)| cost);
                assert!(found.eq(costs.into_iter().sorted_by(|a, b| a.partial_cmp(b).unwrap())));
            })*};
        }
        check!(|n| n, |n| n as u32, |n| n as u64, |n| n as usize, |n| n as i64 * 999, |n| n as i8);
        check!(|n| n as f64 / 7.0, |n| Reverse(n as f64), Reverse, |n| Reverse(n as u64));
    });
}

#[test]
fn astar_on_floats_matches_integers_with_any_admissible_heuristic() {
    for_seeds(300, |rng| {
        let network = Network::random(rng, 24, |rng| rng.u64(..50));
        let goals = network.some_nodes(rng);
        let estimates = network.estimates(rng, &goals);
        let mut routes = astar_float(
            0..network.size,
            network.starts.clone(),
            |node, go| {
                network
                    .out(node)
                    .for_each(|(edge, to, cost)| go.via(edge).to(to, cost as f64 * 0.1))
            },
            |&node| estimates[node] as f64 * 0.1,
            |node| goals.contains(node),
        );
        for expected in goals.iter().filter_map(|&goal| network.cost(goal)).sorted() {
            let (path, cost) = routes.next().unwrap();
            network.assert_cheapest(&path, &routes.labels());
            assert!((cost - expected as f64 * 0.1).abs() < 1e-9);
        }
        assert_eq!(routes.next(), None);
    });
}

#[test]
fn rounding_does_not_make_astar_expand_a_cell_again() {
    let (field, mut expanded) = (Grid::filled(60, 60, ()), Vec::new());
    let length = |direction| if direction < 4 { 0.1 } else { 0.1 * std::f64::consts::SQRT_2 };
    let moves = |cell, go: &mut Go<_, AStar<f64>>| {
        expanded.push(cell);
        field.neighbours8(cell).for_each(|(next, direction)| go.to(next, length(direction)));
    };
    let octile = |&(row, column): &GridCell| {
        let (down, right) = (row.abs_diff(59) as f64, column.abs_diff(30) as f64);
        (down - right).abs() * length(0) + down.min(right) * length(4)
    };
    assert_eq!(astar_float(&field, [(0, 0)], moves, octile, |_| false).next(), None);
    assert_eq!(expanded.len(), 3600);
}

/// Martelli's graph: plain A* expands its states 2^n times.
#[test]
fn an_inconsistent_heuristic_costs_astar_only_a_quadratic_number_of_expansions() {
    let (n, mut expansions) = (16, 0);
    let moves = |node: u64, go: &mut Go<_, AStar>| {
        expansions += 1;
        (1..node).for_each(|to| go.to(to, (1 << (node - 2)) - (1 << (to - 1)) + node - to));
        go.to(if node == 1 { 0 } else { node }, (1 << (n - 1)) + n);
    };
    let estimate = |&node: &u64| if node < 2 { 0 } else { (1 << (node - 1)) + 2 * node - 3 };
    let (_, cost) = astar(0..=n, [n], moves, estimate, |&node| node == 0).next().unwrap();
    assert_eq!(cost, (n - 1) + (1 << (n - 1)) + n);
    assert!(expansions <= n * n, "{expansions} expansions");
}

#[test]
fn with_an_exact_heuristic_astar_expands_only_one_path() {
    let mut expansions = 0;
    let moves = |(x, y): (u64, u64), go: &mut Go<_, AStar>| {
        expansions += 1;
        [(x + 1, y), (x, y + 1)].into_iter().for_each(|next| go.to(next, 1));
    };
    let heuristic = |&(x, y): &(u64, u64)| 40 - x - y;
    let route =
        astar(Clipped((0..=20, 0..=20)), [(0, 0)], moves, heuristic, |&at| at == (20, 20)).next();
    assert_eq!((route.unwrap().1, expansions), (40, 40));
}

#[test]
fn idastar_seldom_checks_for_cycles_but_soon_finds_one() {
    thread_local!(static COMPARISONS: Cell<u32> = const { Cell::new(0) });
    #[derive(Clone, Copy)]
    struct Counted(u32);
    impl PartialEq for Counted {
        fn eq(&self, other: &Self) -> bool {
            COMPARISONS.set(COMPARISONS.get() + 1);
            self.0 == other.0
        }
    }
    // A binary tree, in which one of the last leaves has a zero-cost loop.
    let last = (1 << 18) - 1;
    for looping in (last / 2 + 1..).step_by(50).take(5) {
        let mut loops = 0;
        let moves = |Counted(x), go: &mut Deepen<_, _>| match x {
            _ if x == looping => {
                loops += 1;
                go.to(Counted(x), 0)
            }
            _ if x <= last / 2 => (0..2).for_each(|bit| go.to(Counted(2 * x + bit), 0)),
            _ => {}
        };
        assert!(idastar([Counted(1)], moves, |_| 0, |_| false).is_none());
        assert!(COMPARISONS.take() < last && loops <= 257, "{loops} loops");
    }
}

#[test]
fn a_label_with_no_move_does_not_reach_the_next_move() {
    let moves = |x: u32, go: &mut Deepen<u32, _>| {
        let _unused = go.via(7);
        go.to(x + 1, 1);
    };
    assert_eq!(idastar([0], moves, |_| 0, |&x| x == 2).unwrap().labels, []);
}
