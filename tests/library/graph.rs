//! `Graph` against its own list of edges.

use crate::common::for_seeds;
use crate::oracle::Network;
use itertools::Itertools;
use state_search::*;

#[test]
fn each_vertex_has_its_edges_in_the_order_of_the_list() {
    for_seeds(300, |rng| {
        let Network { size, edges, .. } = Network::random(rng, 10, |rng| rng.u64(..999));
        let named =
            edges.iter().map(|&(from, to, cost)| (from, to, cost.to_string())).collect_vec();
        let (one_way, two_way) =
            (Graph::directed(size, named.clone()), Graph::undirected(size, named.clone()));
        let lists = (0..size).map(|vertex| one_way.neighbours(vertex).collect_vec()).collect_vec();
        let from_lists = Graph::from_lists(&lists);
        assert_eq!([one_way.vertices(), from_lists.vertices()], [0..size, 0..size]);
        for vertex in 0..size {
            let (mut out, mut into, mut both) = (vec![], vec![], vec![]);
            for (number, (a, b, data)) in named.iter().enumerate() {
                for (list, from, to) in [(&mut out, a, b), (&mut into, b, a)] {
                    let edge =
                        (*from == vertex).then(|| Edge { to: *to, data: data.clone(), number });
                    list.extend(edge.clone());
                    both.extend(edge);
                }
            }
            assert_eq!(one_way.edges(vertex).collect_vec(), out);
            assert_eq!(two_way.edges(vertex).collect_vec(), both);
            assert_eq!(one_way.reversed().edges(vertex).collect_vec(), into);
            assert!(from_lists.neighbours(vertex).eq(one_way.neighbours(vertex)));
            assert!(one_way
                .neighbours(vertex)
                .eq(out.into_iter().map(|edge| (edge.to, edge.data))));
        }
    });
}

#[test]
fn a_search_needs_no_closure() {
    for_seeds(200, |rng| {
        let most = rng.u64(1..9);
        let network = Network::random(rng, 16, |rng| rng.u64(1..=most));
        let graph = Graph::directed(network.size, network.edges.clone());
        let (starts, goal) = (network.starts.clone(), rng.usize(..network.size));
        let found = if most == 1 {
            let bare =
                Graph::directed(network.size, network.edges.iter().map(|edge| (edge.0, edge.1)));
            let mut search = bfs(bare.vertices(), starts, bare.steps());
            search.path_to(goal).zip(search.labels_to(goal))
        } else {
            let mut search = dijkstra(graph.vertices(), starts, graph.moves());
            search.path_to(goal).zip(search.labels_to(goal))
        };
        assert_eq!(found.map(|(path, edges)| network.replay(&path, &edges)), network.cost(goal));
    });
}
