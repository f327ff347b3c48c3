//! The rows for the searches that find a graph's structure: trees, cycles, orders and components.
//!
//! petgraph gets its fastest layout that the algorithm accepts. Building a graph is never timed.

use crate::shapes::{acyclic, one_cycle, renamed, tree, Pair, RANDOM, THIN};
use crate::{Report, PEERS};
use fastrand::Rng;
use itertools::Itertools;
use pathfinding::prelude as pathfinding;
use petgraph::csr::Csr;
use petgraph::visit::{self, DfsEvent, Walker};
use petgraph::{algo, EdgeType};
use state_search::{
    bfs, components, dfs, directed_cycle, strong_components, topological_order, two_colouring,
    undirected_cycle, Graph,
};
use std::ops::Range;

/// A graph's moves. Each kind of search has its own `go.to`, so a function cannot serve them all.
macro_rules! steps {
    ($graph:expr) => {
        |vertex, go| $graph.neighbours(vertex).for_each(|to| go.to(to))
    };
}

/// One graph in each library's form. The neighbours are in the same order, so that a DFS is the same.
struct Forms {
    ours: Graph,
    csr: Csr,
    edges: Vec<(u32, u32)>,
    vertices: Vec<u32>,
}

impl Forms {
    fn directed(pairs: Vec<Pair>, rng: &mut Rng, n: usize) -> Forms {
        Forms::new(n, renamed(pairs, rng, n, 0), false)
    }

    fn undirected(pairs: Vec<Pair>, rng: &mut Rng, n: usize) -> Forms {
        Forms::new(n, renamed(pairs, rng, n, 0), true)
    }

    fn new(n: usize, pairs: Vec<Pair>, both_ways: bool) -> Forms {
        let narrow = |&(from, to): &Pair| (from as u32, to as u32);
        let reversed = pairs.iter().filter(|_| both_ways).map(|&(from, to)| (to, from));
        let arcs = pairs.iter().copied().chain(reversed).sorted_unstable().dedup().collect_vec();
        let mut csr = Csr::from_sorted_edges(&arcs.iter().map(narrow).collect_vec()).unwrap();
        while csr.node_count() < n {
            csr.add_node(());
        }
        let edges = if both_ways { &pairs } else { &arcs }.iter().map(narrow).collect();
        Forms { ours: Graph::directed(n, arcs), csr, edges, vertices: (0..n as u32).collect() }
    }

    fn space(&self) -> Range<u32> {
        0..self.vertices.len() as u32
    }

    fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> + '_ {
        self.ours.neighbours(vertex as usize).map(|(to, ())| to as u32)
    }

    /// For the algorithms that need incoming edges, or each undirected edge only once.
    fn edge_list<D: EdgeType>(&self) -> petgraph::Graph<(), (), D> {
        let mut graph = petgraph::Graph::default();
        graph.extend_with_edges(&self.edges);
        while graph.node_count() < self.vertices.len() {
            graph.add_node(());
        }
        graph
    }

    /// The greatest depth in a BFS of a tree. The peers' BFS iterators give no depths.
    fn height(&self, order: impl Iterator<Item = u32>) -> u64 {
        let (mut depths, mut depth) = (vec![0u32; self.vertices.len()], 0);
        for vertex in order {
            depth = depths[vertex as usize];
            self.neighbours(vertex).for_each(|to| depths[to as usize] = depth + 1);
        }
        depth.into()
    }
}

fn random_pairs(rng: &mut Rng, n: usize, m: usize) -> Vec<Pair> {
    (0..m).map(|_| (rng.usize(..n), rng.usize(..n))).collect()
}

/// Connected, with four edges into each vertex from earlier ones of the other parity.
fn bipartite(rng: &mut Rng, n: usize) -> Vec<Pair> {
    (4..4 * n)
        .map(|edge| edge / 4)
        .map(|to| (to - 1 - 2 * rng.usize(..=(to - 1) / 2), to))
        .collect()
}

/// It depends on the order.
fn checksum(order: impl IntoIterator<Item = u32>) -> u64 {
    order.into_iter().fold(0, |sum, vertex| sum.wrapping_mul(31).wrapping_add(vertex.into()))
}

impl Report {
    pub fn structure(&mut self, rng: &mut Rng, n: usize) {
        for (shape, reach) in [("bushy tree", RANDOM), ("deep tree", THIN)] {
            let graph = Forms::undirected(tree(rng, n, reach), rng, n);
            self.dfs(shape, &graph);
            self.diameter(shape, &graph);
            self.undirected_cycle(shape, &graph);
            self.two_colouring(shape, &graph);
        }
        self.undirected_cycle("one cycle", &Forms::undirected(one_cycle(rng, n), rng, n));
        self.two_colouring("sparse", &Forms::undirected(bipartite(rng, n), rng, n));

        for (shape, reaches) in [("chain and random", [1, RANDOM]), ("thin", [THIN, THIN])] {
            let graph = Forms::directed(acyclic(rng, n, reaches), rng, n);
            let shape = &format!("acyclic, {shape}");
            self.topological_order(shape, &graph);
            self.directed_cycle(shape, &graph);
            self.strong_components(shape, &graph);
        }
        let closed = [acyclic(rng, n, [1, THIN]), vec![(n - 1, n / 2)]].concat();
        self.directed_cycle("thin, one edge back", &Forms::directed(closed, rng, n));

        let sparse = [tree(rng, n, RANDOM), random_pairs(rng, n, 3 * n)].concat();
        let sparse = Forms::directed(sparse, rng, n);
        self.dfs("sparse", &sparse);
        self.strong_components("sparse", &sparse);
        for (shape, m) in [("fragmented", n / 2), ("sparse", 2 * n)] {
            self.components(shape, &Forms::undirected(random_pairs(rng, n, m), rng, n));
        }
    }

    fn dfs(&mut self, shape: &str, graph: &Forms) {
        let forest = || dfs(graph.space(), [0], steps!(graph));
        let ours = || checksum(forest().preorder());
        let pathfinding = || checksum(pathfinding::dfs_reach(0, |&at| graph.neighbours(at)));
        let petgraph = || {
            let mut preorder = Vec::new();
            visit::depth_first_search(&graph.csr, [0], |event| {
                if let DfsEvent::Discover(vertex, _) = event {
                    preorder.push(vertex);
                }
            });
            checksum(preorder)
        };
        let work = format!("{shape}, preorder");
        self.row("dfs", &work, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);

        let ours = || {
            let (forest, mut sizes) = (forest(), vec![1; graph.vertices.len()]);
            for vertex in forest.postorder() {
                if let Some(parent) = forest.parent(vertex) {
                    sizes[parent as usize] += sizes[vertex as usize];
                }
            }
            checksum(sizes)
        };
        let petgraph = || {
            let (mut path, mut sizes) = (Vec::new(), vec![1; graph.vertices.len()]);
            visit::depth_first_search(&graph.csr, [0], |event| match event {
                DfsEvent::TreeEdge(parent, _) => path.push(parent),
                DfsEvent::Finish(vertex, _) => {
                    if let Some(parent) = path.pop() {
                        sizes[parent as usize] += sizes[vertex as usize];
                    }
                }
                _ => {}
            });
            checksum(sizes)
        };
        self.row("dfs", &format!("{shape}, tree DP"), &PEERS[1..2], &[&ours, &petgraph]);
    }

    fn diameter(&mut self, shape: &str, tree: &Forms) {
        let ours = || {
            let farthest = |start| bfs(tree.space(), [start], steps!(tree)).last().unwrap();
            farthest(farthest(0).0).1
        };
        let pathfinding = || {
            let order = |start| pathfinding::bfs_reach(start, |&at| tree.neighbours(at));
            tree.height(order(order(0).last().unwrap()))
        };
        let petgraph = || {
            let order = |start| visit::Bfs::new(&tree.csr, start).iter(&tree.csr);
            tree.height(order(order(0).last().unwrap()))
        };
        self.row("diameter", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }

    fn topological_order(&mut self, shape: &str, graph: &Forms) {
        let list = graph.edge_list::<petgraph::Directed>();
        let orders: [&dyn Fn() -> Vec<u32>; 3] = [
            &|| topological_order(graph.space(), graph.space(), steps!(graph)).unwrap(),
            &|| pathfinding::topological_sort(&graph.vertices, |&at| graph.neighbours(at)).unwrap(),
            &|| {
                algo::toposort(&list, None).unwrap().into_iter().map(|v| v.index() as u32).collect()
            },
        ];
        // Many orders are right, so each is checked here, and the race compares only their lengths.
        for order in orders {
            let mut places = vec![None; graph.vertices.len()];
            order().iter().enumerate().for_each(|(place, &v)| places[v as usize] = Some(place));
            let place = |vertex: u32| places[vertex as usize].unwrap();
            assert!(graph.edges.iter().all(|&(from, to)| place(from) < place(to)));
        }
        let [ours, pathfinding, petgraph] = orders.map(|order| move || order().len() as u64);
        self.row("topological_order", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }

    /// The peers only say whether there is a cycle. We also return it.
    fn directed_cycle(&mut self, shape: &str, graph: &Forms) {
        let ours = || directed_cycle(graph.space(), graph.space(), steps!(graph)).is_some().into();
        let pathfinding = || {
            pathfinding::topological_sort(&graph.vertices, |&at| graph.neighbours(at))
                .is_err()
                .into()
        };
        let petgraph = || algo::is_cyclic_directed(&graph.csr).into();
        self.row("directed_cycle", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }

    fn undirected_cycle(&mut self, shape: &str, graph: &Forms) {
        let list = graph.edge_list::<petgraph::Undirected>();
        let ours =
            || undirected_cycle(graph.space(), graph.space(), steps!(graph)).is_some().into();
        let petgraph = || algo::is_cyclic_undirected(&list).into();
        self.row("undirected_cycle", shape, &PEERS[1..2], &[&ours, &petgraph]);
    }

    /// The graph is connected, because petgraph takes only one start. It gives no colours.
    fn two_colouring(&mut self, shape: &str, graph: &Forms) {
        let ours = || two_colouring(graph.space(), [0], steps!(graph)).is_some().into();
        let petgraph = || algo::is_bipartite_undirected(&graph.csr, 0).into();
        self.row("two_colouring", shape, &PEERS[1..2], &[&ours, &petgraph]);
    }

    /// The answer is the number of ordered pairs of vertices that share a component.
    fn strong_components(&mut self, shape: &str, graph: &Forms) {
        let pairs = |size: usize| (size as u64).pow(2);
        let ours = || {
            let groups = strong_components(graph.space(), graph.space(), steps!(graph));
            (0..groups.count()).map(|group| pairs(groups.members(group).len())).sum()
        };
        let pathfinding = || {
            let neighbours = |&at: &u32| graph.neighbours(at);
            let groups = pathfinding::strongly_connected_components(&graph.vertices, neighbours);
            groups.iter().map(|group| pairs(group.len())).sum()
        };
        let petgraph = || {
            let mut sum = 0;
            algo::TarjanScc::new().run(&graph.csr, |group| sum += pairs(group.len()));
            sum
        };
        self.row("strong_components", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }

    /// petgraph only counts the components. We and pathfinding also return their members.
    fn components(&mut self, shape: &str, graph: &Forms) {
        let list = graph.edge_list::<petgraph::Undirected>();
        let ours = || components(graph.space(), graph.space(), steps!(graph)).count() as u64;
        let pathfinding = || {
            pathfinding::connected_components(&graph.vertices, |&at| graph.neighbours(at)).len()
                as u64
        };
        let petgraph = || algo::connected_components(&list) as u64;
        self.row("components", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }
}
