//! Races the engines against pathfinding, petgraph and hand-written loops, and prints the ratios.
//!
//! `cargo bench --bench engines -- large grid` runs only the rows that hold both words.

mod kinds;
mod models;
mod recursion;
mod rivals;
#[path = "../common/shapes.rs"]
mod shapes;
mod structure;
#[path = "../common/timing.rs"]
mod timing;

use fastrand::Rng;
use itertools::Itertools;
use models::{Field, Maze, Model, Network, Numbered, Pancakes, Puzzle, Walk};
use rivals::*;
use state_search::{bfs, dijkstra, Hashed};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

const BILLION: u32 = 1_000_000_000;
const PEERS: [&str; 3] = ["pathfinding", "petgraph", "by hand"];
const SHORTEST_PATHS: &str = "bfs bfs01 dijkstra best_first meet astar astar_float idastar";
const DEPTH_FIRST: &str = "dfs diameter topological_order directed_cycle undirected_cycle \
                           two_colouring components strong_components memo";

type Rival<'a> = &'a dyn Fn() -> u64;

#[derive(Default)]
struct Report {
    size: &'static str,
    /// For each engine, size and peer: the peer's time over ours, on every row.
    ratios: BTreeMap<(&'static str, &'static str, &'static str), Vec<f64>>,
}

impl Report {
    /// Our own search comes first in `rivals`; the peers named in `peers` follow.
    fn row(&mut self, engine: &'static str, work: &str, peers: &[&'static str], rivals: &[Rival]) {
        let name = format!("{engine} | {} | {work}", self.size);
        if !timing::is_wanted(&name) {
            return;
        }
        let times = timing::race(Duration::from_millis(60), rivals);
        let ratio = |peer| Some(times[1 + peers.iter().position(|&p| p == peer)?] / times[0]);
        let cells = PEERS.map(ratio).map(timing::cell);
        println!("| {name} | {:.4} | {} |", times[0] * 1e3, cells.join(" | "));
        let best_library = PEERS[..2].iter().filter_map(|peer| ratio(peer)).reduce(f64::min);
        for (peer, ratio) in [("the faster library", best_library), (PEERS[2], ratio(PEERS[2]))] {
            self.ratios.entry((engine, self.size, peer)).or_default().extend(ratio);
        }
    }

    fn weighted<M: Numbered>(&mut self, shape: &str, model: &M) {
        let order = dijkstra(model.space(), [model.start()], |state, go| {
            model.moves(state).for_each(|(next, cost)| go.to(next, cost));
        });
        let order = order.map(|(state, _)| state).collect_vec();
        let graph = OnceCell::new();
        for (work, goal) in questions(shape, &order) {
            let pathfinding = || pathfinding_dijkstra(model, goal);
            let petgraph =
                || petgraph_dijkstra(model, graph.get_or_init(|| written_out(model, &order)), goal);
            let ours = || our_dijkstra(model, model.space(), goal);
            let by_hand = || hand_dijkstra(model, goal);
            self.row("dense dijkstra", &work, &PEERS, &[&ours, &pathfinding, &petgraph, &by_hand]);
            let ours = || our_dijkstra(model, Hashed::new(), goal);
            self.row("hashed dijkstra", &work, &PEERS[..1], &[&ours, &pathfinding]);
            if order.iter().all(|&state| model.moves(state).all(|(_, cost)| cost <= 1)) {
                let (ours, by_hand) = (|| our_bfs01(model, goal), || hand_bfs01(model, goal));
                self.row(
                    "dense bfs01",
                    &work,
                    &[PEERS[0], PEERS[2]],
                    &[&ours, &pathfinding, &by_hand],
                );
            }
        }
    }

    fn unweighted<M: Numbered>(&mut self, shape: &str, model: &M) {
        for (work, goal) in questions(shape, &breadth_first_order(model)) {
            let ours = || our_bfs(model, model.space(), goal);
            let (pathfinding, by_hand) =
                (|| pathfinding_bfs(model, goal), || hand_bfs(model, goal));
            self.row("dense bfs", &work, &[PEERS[0], PEERS[2]], &[&ours, &pathfinding, &by_hand]);
        }
        self.hashed_bfs(shape, model);
    }

    fn hashed_bfs<M: Model>(&mut self, shape: &str, model: &M) {
        for (work, goal) in questions(shape, &breadth_first_order(model)) {
            let ours = || our_bfs(model, Hashed::new(), goal.clone());
            let pathfinding = || pathfinding_bfs(model, goal.clone());
            let by_hand = || hash_set_bfs(model, goal.clone());
            self.row("hashed bfs", &work, &[PEERS[0], PEERS[2]], &[&ours, &pathfinding, &by_hand]);
        }
    }

    fn both<M: Numbered>(&mut self, shape: &str, model: &M) {
        self.weighted(shape, model);
        self.unweighted(shape, model);
    }

    fn shapes(&mut self, rng: &mut Rng, states: usize, traps: u32) {
        self.both("sparse", &Network::random(rng, states, 4, 1..=3000));
        self.weighted("sparse 10^9", &Network::random(rng, states, 4, 0..=BILLION));
        self.weighted("sparse 0-1", &Network::random(rng, states, 4, 0..=1));
        // A dense graph is measured in edges: four for each state of the other shapes.
        let nodes = 2 * (states as f64).sqrt() as usize;
        self.both("complete", &Network::random(rng, nodes, nodes, 0..=BILLION));
        self.both("grid", &Field::new(rng, states, 1..=9));
        self.weighted("grid 0-1", &Field::new(rng, states, 0..=1));
        self.both("chain", &Network::chain(rng, states));
        self.both("star", &Network::star(rng, states));
        self.both("maze", &Maze::new(rng, states >> traps, traps));
        self.both("walk", &Walk(states as u32));
        self.both("roads", &Network::roads(rng, states));
        self.both("hubs", &Network::hubs(rng, states));
        self.both("layers", &Network::layers(rng, states));

        let sparse = Network::random(rng, states, 4, 1..=3000);
        for (shape, network) in [("sparse", sparse), ("roads", Network::roads(rng, states))] {
            self.any_cost(shape, &network);
            self.bidirectional(shape, &network);
        }
        self.terrain("flat", &mut timing::rng(), states, 0.2);
        self.terrain("hilly", &mut timing::rng(), states, 4.0);
    }

    /// Some peers recurse as deep as the graph is, so these rows get a large stack.
    fn depth_first(&mut self, states: usize, cities: usize) {
        let rng = &mut timing::rng();
        let rows = || {
            self.structure(rng, states);
            self.recursion(rng, states, cities);
        };
        thread::scope(|scope| {
            thread::Builder::new().stack_size(1 << 30).spawn_scoped(scope, rows).unwrap();
        });
    }
}

fn breadth_first_order<M: Model>(model: &M) -> Vec<M::State> {
    let search = bfs(Hashed::new(), [model.start()], |state, go| {
        model.moves(state).for_each(|(next, _)| go.to(next));
    });
    search.map(|(state, _)| state).collect()
}

/// A full search, and an early exit at the state that is a tenth of the way through one.
fn questions<T: Clone>(shape: &str, order: &[T]) -> [(String, Option<T>); 2] {
    let goal = order[order.len() / 10].clone();
    [(format!("{shape}, full"), None), (format!("{shape}, early"), Some(goal))]
}

fn main() {
    let mut rng = timing::rng();
    println!("Each ratio is the peer's time over ours: above 1, we are faster.\n");
    println!("| Engine | Size | Work | Ours, ms | {} |\n|{}", PEERS.join(" | "), "---|".repeat(7));
    let mut report = Report { size: "small", ..Report::default() };
    report.shapes(&mut rng, 1_000, 4);
    report.puzzle(&Puzzle::<6>);
    report.hashed_bfs("pancakes", &Pancakes::<6>);
    report.tiny_searches(&mut rng);
    report.depth_first(1_000, 8);
    report.size = "large";
    // The large graphs take long to build, so skip those that no wanted row can use.
    let names = |words: &str| timing::words().any(|word| words.split(' ').contains(&&*word));
    if !names("small") && !names(DEPTH_FIRST) {
        report.shapes(&mut rng, 1_000_000, 10);
        report.puzzle(&Puzzle::<10>);
        report.hashed_bfs("pancakes", &Pancakes::<9>);
    }
    if !names("small") && !names(SHORTEST_PATHS) {
        report.depth_first(1_000_000, 17);
    }

    println!("\n| Engine | Size | Peer | Geometric mean | Worst |\n|{}", "---|".repeat(5));
    for ((engine, size, peer), ratios) in report.ratios {
        if let Some(worst) = ratios.iter().copied().reduce(f64::min) {
            let mean = timing::geometric_mean(&ratios);
            println!("| {engine} | {size} | {peer} | {mean:.2} | {worst:.2} |");
        }
    }
}
