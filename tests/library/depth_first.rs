//! The depth-first searches and `memo`, against plain recursion and the table of who reaches whom.

use crate::common::for_seeds;
use crate::oracle::{on_each_space, Network};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::*;
use std::cell::RefCell;

/// Sparse enough that many have no cycle.
fn sparse(rng: &mut Rng) -> Network {
    let size = rng.usize(1..14);
    let edges =
        (0..rng.usize(..size + size / 2)).map(|_| (rng.usize(..size), rng.usize(..size), 1));
    Network::new(size, edges.collect(), (0..rng.usize(..6)).map(|_| rng.usize(..size)).collect())
}

fn reachable(network: &Network) -> Vec<usize> {
    (0..network.size).filter(|&node| network.cost(node).is_some()).collect()
}

/// The edges of the reachable part, in both directions.
fn undirected(network: &Network) -> Network {
    let edges = network.edges.iter().filter(|edge| network.cost(edge.0).is_some());
    let edges = edges.flat_map(|&(a, b, _)| [(a, b, 1), (b, a, 1)]).collect();
    Network::new(network.size, edges, network.starts.clone())
}

/// A node, its parent and edge, its depth, and the size of its subtree.
type Visit = (usize, Option<(usize, usize)>, usize, usize);

#[derive(Default)]
struct Recursion {
    pre: Vec<Visit>,
    post: Vec<usize>,
}

impl Recursion {
    fn visit(
        &mut self,
        network: &Network,
        node: usize,
        last: Option<(usize, usize)>,
        depth: usize,
    ) {
        if self.pre.iter().all(|seen| seen.0 != node) {
            let position = self.pre.len();
            self.pre.push((node, last, depth, 0));
            for (edge, to, _) in network.out(node) {
                self.visit(network, to, Some((node, edge)), depth + 1);
            }
            self.pre[position].3 = self.pre.len() - position;
            self.post.push(node);
        }
    }
}

#[test]
fn the_forest_is_that_of_plain_recursion() {
    for_seeds(400, |rng| {
        let network = Network::random(rng, 24, |_| 1);
        let mut expected = Recursion::default();
        network.starts.iter().for_each(|&start| expected.visit(&network, start, None, 0));
        on_each_space!(network, space => {
            let mut depths = Vec::new();
            let forest = dfs(space(), network.starts.clone(), |node, go| {
                depths.push(go.cost() as usize);
                network.dfs_steps()(node, go)
            });
            assert!(forest.preorder().eq(expected.pre.iter().map(|seen| seen.0)));
            assert!(forest.postorder().rev().eq(expected.post.iter().copied().rev()));
            for (position, &(node, last, depth, size)) in expected.pre.iter().enumerate() {
                assert_eq!(forest.last_move(node).map(|last| (last.from, last.label.unwrap())), last);
                assert_eq!(forest.parent(node), last.map(|last| last.0));
                assert_eq!((forest.depth(node), depths[position]), (depth, depth));
                assert_eq!(forest.subtree(node), position..position + size);
            }
            assert!((0..network.size).filter(|&node| forest.contains(node)).eq(reachable(&network)));
        });
    });
}

#[test]
fn a_dense_graph_keeps_its_order_when_useless_moves_are_removed() {
    // Each node tries the even nodes first, so the search goes through them and then the odd ones.
    let order = || (0..1600).step_by(2).chain((1..1600).step_by(2));
    let forest = dfs(0..1601, [0], |node, go| {
        order().filter(|_| node < 1600).for_each(|next| go.to(next));
        go.to(if node == 0 { 1600 } else { 0 });
    });
    assert!(forest.preorder().eq(order().chain([1600])));
    assert_eq!((forest.depth(1599), forest.parent(1600)), (1599, Some(0)));
}

fn assert_is_cycle(
    Cycle { states, labels }: Cycle<usize>,
    joins: impl Fn(usize, usize, usize) -> bool,
) {
    assert!(states.len() == labels.len() + 1 && states.first() == states.last());
    assert!(!labels.is_empty() && states[1..].iter().all_unique() && labels.iter().all_unique());
    assert!(states.windows(2).zip(labels).all(|(ends, edge)| joins(edge, ends[0], ends[1])));
}

#[test]
fn a_directed_graph_has_an_order_or_a_cycle() {
    for_seeds(800, |rng| {
        let network = sparse(rng);
        let live = network.edges.iter().filter(|edge| network.cost(edge.0).is_some()).collect_vec();
        let has_cycle = live.iter().any(|&&(a, b, _)| network.least[b][a].is_some());
        let joins = |edge: usize, a, b| network.edges[edge] == (a, b, 1);
        on_each_space!(network, space => {
            let cycle = directed_cycle(space(), network.starts.clone(), network.dfs_steps());
            assert_eq!(cycle.map(|cycle| assert_is_cycle(cycle, joins)).is_some(), has_cycle);
            match topological_order(space(), network.starts.clone(), network.dfs_steps()) {
                Ok(order) => {
                    let position = |node| order.iter().position(|&other| other == node);
                    assert!(live.iter().all(|edge| position(edge.0) < position(edge.1)));
                    assert_eq!(order.into_iter().sorted().collect_vec(), reachable(&network));
                }
                Err(cycle) => assert_is_cycle(cycle, joins),
            }
        });
    });
}

#[test]
fn an_undirected_graph_has_a_cycle_if_some_edge_is_no_bridge() {
    for_seeds(800, |rng| {
        let Network { size, edges, starts, .. } = sparse(rng);
        let without = |skipped: usize| {
            let others = edges.iter().enumerate().filter(|&(edge, _)| edge != skipped);
            let both = others.flat_map(|(_, &(a, b, _))| [(a, b, 1), (b, a, 1)]);
            Network::new(size, both.collect(), starts.clone())
        };
        let network = without(usize::MAX);
        let has_cycle = (edges.iter().enumerate()).any(|(edge, &(a, b, _))| {
            network.cost(a).is_some() && without(edge).least[a][b].is_some()
        });
        let graph = Graph::undirected(size, edges.clone());
        let joins = |edge: usize, a, b| [(a, b, 1), (b, a, 1)].contains(&edges[edge]);
        on_each_space!(network, space => {
            let cycle = undirected_cycle(space(), starts.clone(), graph.steps());
            assert_eq!(cycle.map(|cycle| assert_is_cycle(cycle, joins)).is_some(), has_cycle);
            let unlabelled = undirected_cycle(space(), starts.clone(), |node, go| {
                graph.neighbours(node).for_each(|(to, _)| go.to(to))
            });
            assert_eq!(unlabelled.map(|cycle| cycle.labels.len()), has_cycle.then_some(0));
        });
    });
}

#[test]
fn a_ring_of_cells_is_a_cycle_and_a_corridor_is_not() {
    for (middle, length) in [("...", Some(9)), (".#.", None)] {
        let grid = Grid::new(["...".bytes(), ".#.".bytes(), middle.bytes()]);
        let cycle = undirected_cycle(&grid, [(0, 0)], grid.steps(|cell| cell == b'.'));
        assert_eq!(cycle.map(|cycle| cycle.states.len()), length);
    }
}

fn groups<S: Space<State = usize>>(found: &Components<S>, size: usize) -> Vec<Vec<usize>> {
    let groups = (0..found.count()).map(|number| found.members(number).sorted().collect_vec());
    let groups = groups.collect_vec();
    for node in 0..size {
        assert_eq!(found.of(node), groups.iter().position(|group| group.contains(&node)));
    }
    groups
}

#[test]
fn strong_components_are_the_nodes_that_reach_each_other() {
    for_seeds(500, |rng| {
        let network = Network::random(rng, 16, |_| 1);
        let reaches = |a: usize, b: usize| network.least[a][b].is_some();
        let group = |a| (0..network.size).filter(|&b| reaches(a, b) && reaches(b, a)).collect_vec();
        let expected = reachable(&network).into_iter().map(group).unique().collect_vec();
        on_each_space!(network, space => {
            let found = strong_components(space(), network.starts.clone(), network.dfs_steps());
            assert_eq!(groups(&found, network.size).into_iter().sorted().collect_vec(), expected);
            assert!(network.edges.iter().all(|&(a, b, _)| found.of(a) <= found.of(b)));
        });
    });
}

#[test]
fn one_way_moves_give_the_weak_components() {
    for_seeds(800, |rng| {
        let network = sparse(rng);
        let both = undirected(&network);
        let group =
            |&start: &usize| both.least[start].iter().positions(Option::is_some).collect_vec();
        let expected = network.starts.iter().map(group).unique().collect_vec();
        on_each_space!(network, space => {
            let found = components(space(), network.starts.clone(), network.steps());
            assert_eq!(groups(&found, network.size), expected);
        });
    });
}

#[test]
fn two_colours_are_the_parities_of_the_distances() {
    for_seeds(1500, |rng| {
        let network = sparse(rng);
        let both = undirected(&network);
        let colour = |node: usize| {
            network.starts.iter().find_map(|&start| Some(both.least[start][node]? as usize % 2))
        };
        let is_bipartite = both.edges.iter().all(|&(a, b, _)| colour(a) != colour(b));
        let side =
            |side| (0..network.size).filter(|&node| colour(node) == Some(side)).collect_vec();
        for network in [&network, &both] {
            on_each_space!(network, space => {
                let found = two_colouring(space(), network.starts.clone(), network.dfs_steps());
                let sides = found.map(|found| groups(&found, network.size));
                assert_eq!(sides, is_bipartite.then(|| vec![side(0), side(1)]));
            });
        }
    });
}

#[test]
fn two_searches_find_the_diameter_of_a_tree() {
    for_seeds(200, |rng| {
        let size = rng.usize(1..20);
        let edges = (1..size).map(|node| (rng.usize(..node), node, 1)).collect_vec();
        let tree = undirected(&Network::new(size, edges, vec![0]));
        let farthest = |start| bfs(0..size, [start], tree.steps()).last().unwrap();
        let longest = iproduct!(0..size, 0..size).map(|(a, b)| tree.least[a][b]).max().unwrap();
        assert_eq!(Some(farthest(farthest(0).0).1), longest);
    });
}

#[test]
fn memo_agrees_with_plain_recursion_and_computes_only_what_it_needs() {
    fn wins(network: &Network, node: usize, needed: &mut Vec<usize>) -> bool {
        needed.push(node);
        network.out(node).any(|(_, to, _)| !wins(network, to, needed))
    }
    for_seeds(300, |rng| {
        let Network { size, edges, starts, .. } = Network::random(rng, 14, |_| 1);
        let network =
            Network::new(size, edges.into_iter().filter(|edge| edge.0 < edge.1).collect(), starts);
        on_each_space!(network, space => {
            let (computed, mut needed) = (RefCell::new(Vec::new()), Vec::new());
            let mut game = memo(space(), |node, game| -> bool {
                computed.borrow_mut().push(node);
                network.out(node).any(|(_, to, _)| !game.of(to))
            });
            for &start in &network.starts {
                assert_eq!(game.of(start), wins(&network, start, &mut needed));
            }
            assert_eq!(computed.into_inner(), needed.into_iter().unique().collect_vec());
        });
    });
}
