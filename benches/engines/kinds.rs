//! The rows for the searches beyond BFS and Dijkstra, and for searches that are over at once.

use crate::models::{Model, Network, Numbered, Puzzle};
use crate::{breadth_first_order, Report, PEERS};
use fastrand::Rng;
use itertools::Itertools;
use pathfinding::num_traits::Zero;
use pathfinding::prelude as peer;
use petgraph::csr::Csr;
use state_search::{
    astar, astar_float, best_first, bfs, dijkstra, idastar, Grid, GridCell, Hashed,
};
use std::cell::OnceCell;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;
use std::ops::Add;

/// What pathfinding needs in order to add floats, or to take a maximum in place of a sum.
#[derive(Clone, Copy, PartialEq)]
struct Cost<const MAX: bool>(f64);

impl<const MAX: bool> Eq for Cost<MAX> {}

impl<const MAX: bool> Ord for Cost<MAX> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl<const MAX: bool> PartialOrd for Cost<MAX> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const MAX: bool> Add for Cost<MAX> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Cost(if MAX { self.0.max(other.0) } else { self.0 + other.0 })
    }
}

impl<const MAX: bool> Zero for Cost<MAX> {
    fn zero() -> Self {
        Cost(0.0)
    }
    fn is_zero(&self) -> bool {
        self.0 == 0.0
    }
}

impl Report {
    pub fn any_cost(&mut self, shape: &str, network: &Network) {
        self.floats::<false>(&format!("{shape}, sum of floats"), network);
        self.floats::<true>(&format!("{shape}, bottleneck"), network);
    }

    fn floats<const MAX: bool>(&mut self, work: &str, network: &Network) {
        let moves =
            |&node: &u32| network.moves(node).map(|(to, cost)| (to, Cost::<MAX>(cost as f64)));
        let ours = || {
            let search = best_first(network.space(), [(0, 0.0)], |node, go| {
                for (to, cost) in moves(&node) {
                    go.at(to, (Cost(go.cost()) + cost).0);
                }
            });
            search.map(|(_, cost)| cost as u64).sum()
        };
        let theirs = || peer::dijkstra_reach(&0, moves).map(|item| item.total_cost.0 as u64).sum();
        self.row("best_first", work, &PEERS[..1], &[&ours, &theirs]);
    }

    /// Across a square with diagonal steps, where a cell makes a step up to `roughness` times longer.
    pub fn terrain(&mut self, shape: &str, rng: &mut Rng, cells: usize, roughness: f64) {
        let side = (cells as f64).sqrt() as usize;
        let row = |_| (0..side).map(|_| 1.0 + roughness * rng.f64()).collect_vec();
        let (field, goal) = (&Grid::new((0..side).map(row)), (side - 1, side / 2));
        let moves = |&cell: &GridCell| {
            let cost = move |next, way| field[next] * if way < 4 { 1.0 } else { SQRT_2 };
            field.neighbours8(cell).map(move |(next, way)| (next, cost(next, way)))
        };
        let octile = |&(row, column): &GridCell| {
            let (down, across) = (row.abs_diff(goal.0) as f64, column.abs_diff(goal.1) as f64);
            down.max(across) + (SQRT_2 - 1.0) * down.min(across)
        };
        let (is_goal, rounded) = (|&cell: &GridCell| cell == goal, |cost: f64| (cost * 1e4) as u64);
        let ours = || {
            let mut routes = astar_float(
                field,
                [(0, 0)],
                |cell, go| moves(&cell).for_each(|(next, cost)| go.to(next, cost)),
                octile,
                is_goal,
            );
            rounded(routes.next().unwrap().1)
        };
        let pathfinding = || {
            let moves = |cell: &GridCell| moves(cell).map(|(to, cost)| (to, Cost::<false>(cost)));
            rounded(peer::astar(&(0, 0), moves, |cell| Cost(octile(cell)), is_goal).unwrap().1 .0)
        };
        let index = |(row, column): GridCell| (row * side + column) as u32;
        let written_out = || {
            let out_of = |from| moves(&from).map(move |(to, cost)| (index(from), index(to), cost));
            let edges = field.cells().flat_map(out_of).sorted_by_key(|&(from, to, _)| (from, to));
            Csr::<(), f64>::from_sorted_edges(edges.as_slice()).unwrap()
        };
        let graph = OnceCell::new();
        let petgraph = || {
            let route = petgraph::algo::astar(
                graph.get_or_init(written_out),
                0,
                |at| at == index(goal),
                |edge| *edge.weight(),
                |at| octile(&(at as usize / side, at as usize % side)),
            );
            rounded(route.unwrap().0)
        };
        self.row("astar_float", shape, &PEERS[..2], &[&ours, &pathfinding, &petgraph]);
    }

    /// To ten goals that are spread over the order of a full search.
    pub fn bidirectional(&mut self, shape: &str, forward: &Network) {
        let order = breadth_first_order(forward);
        let goals = || order.iter().rev().step_by(order.len() / 10).take(10);
        let backward = &Network(forward.0.reversed());

        let ours = || {
            let meet = |&goal: &u32| {
                let [mut there, mut back] =
                    [(forward, 0), (backward, goal)].map(|(side, start)| {
                        dijkstra(side.space(), [start], |at, go| {
                            for (to, cost) in side.moves(at) {
                                go.to(to, cost);
                            }
                        })
                    });
                there.meet(&mut back, u64::MAX).unwrap().1
            };
            goals().map(meet).sum()
        };
        let theirs = || {
            let (there, back) = (|&at: &u32| forward.moves(at), |&at: &u32| backward.moves(at));
            goals().map(|goal| peer::dijkstra_bidirectional(&0, goal, there, back).unwrap().1).sum()
        };
        self.row("meet", &format!("{shape}, dijkstra"), &PEERS[..1], &[&ours, &theirs]);

        let ours = || {
            let meet = |&goal: &u32| {
                let [mut there, mut back] =
                    [(forward, 0), (backward, goal)].map(|(side, start)| {
                        bfs(side.space(), [start], |at, go| {
                            for (to, _) in side.moves(at) {
                                go.to(to);
                            }
                        })
                    });
                there.meet(&mut back, u64::MAX).unwrap().1
            };
            goals().map(meet).sum()
        };
        let theirs = || {
            let [there, back] =
                [forward, backward].map(|side| |&at: &u32| side.moves(at).map(|(to, _)| to));
            goals()
                .map(|goal| {
                    peer::bfs_bidirectional(&0, goal, there, back).unwrap().len() as u64 - 1
                })
                .sum()
        };
        self.row("meet", &format!("{shape}, bfs"), &PEERS[..1], &[&ours, &theirs]);
    }

    pub fn puzzle<const N: usize>(&mut self, puzzle: &Puzzle<N>) {
        self.hashed_bfs("puzzle", puzzle);
        let (start, order) = (puzzle.start(), breadth_first_order(puzzle));
        let goal = order[order.len() - 1];
        let (estimate, is_goal) =
            (|board: &[u8; N]| Puzzle::distance(board, &goal), |board: &[u8; N]| *board == goal);
        let moves = |board: &[u8; N]| puzzle.moves(*board);
        let ours = || {
            let mut routes = astar(
                Hashed::new(),
                [start],
                |board, go| moves(&board).for_each(|(next, cost)| go.to(next, cost)),
                estimate,
                is_goal,
            );
            routes.next().unwrap().1
        };
        let theirs = || peer::astar(&start, moves, estimate, is_goal).unwrap().1;
        self.row("hashed astar", "puzzle, farthest", &PEERS[..1], &[&ours, &theirs]);

        let steps = |board: &[u8; N]| moves(board).map(|(next, _)| next);
        let ours = || {
            let [mut there, mut back] = [start, goal].map(|from| {
                bfs(Hashed::new(), [from], |board, go| steps(&board).for_each(|next| go.to(next)))
            });
            there.meet(&mut back, u64::MAX).unwrap().1
        };
        let theirs =
            || peer::bfs_bidirectional(&start, &goal, steps, steps).unwrap().len() as u64 - 1;
        self.row("meet", "puzzle, hashed bfs", &PEERS[..1], &[&ours, &theirs]);

        // One goal's time depends on the luck of the last round, so there are twenty.
        let goals = || order[order.len() / 4..].iter().step_by(order.len() / 80).take(20);
        let ours = || {
            let solve = |goal: &[u8; N]| {
                let route = idastar(
                    [start],
                    |board, go| moves(&board).for_each(|(next, cost)| go.to(next, cost)),
                    |board| Puzzle::distance(board, goal),
                    |board| board == goal,
                );
                route.unwrap().cost
            };
            goals().map(solve).sum()
        };
        let theirs = || {
            let solve = |goal| {
                peer::idastar(&start, moves, |at| Puzzle::distance(at, goal), |at| at == goal)
            };
            goals().map(|goal| solve(goal).unwrap().1).sum()
        };
        self.row("idastar", "puzzle", &PEERS[..1], &[&ours, &theirs]);
    }

    /// 100,000 searches that each end after ten states. The loop keeps its array and its heap from
    /// one to the next, and wipes only what it wrote.
    pub fn tiny_searches(&mut self, rng: &mut Rng) {
        for size in [100, 10_000, 1_000_000] {
            let network = Network::random(rng, size, 3, 1..=3000);
            let starts = (0..100_000).map(|_| rng.u32(..size as u32)).collect_vec();
            let ours = || {
                let search = |&start: &u32| {
                    let search = dijkstra(network.space(), [start], |node, go| {
                        for (to, cost) in network.moves(node) {
                            go.to(to, cost);
                        }
                    });
                    search.take(10).map(|(_, cost)| cost).sum::<u64>()
                };
                starts.iter().map(search).sum()
            };
            let by_hand = || {
                let (mut best, mut written) = (vec![u64::MAX; size], Vec::new());
                let (mut heap, mut sum) = (BinaryHeap::new(), 0);
                for &start in &starts {
                    best[start as usize] = 0;
                    written.push(start);
                    heap.push((Reverse(0), start));
                    let mut left = 10;
                    while let Some((Reverse(cost), node)) = heap.pop() {
                        if cost > best[node as usize] {
                            continue;
                        }
                        (sum, left) = (sum + cost, left - 1);
                        if left == 0 {
                            break;
                        }
                        for (to, step) in network.moves(node) {
                            if cost + step < best[to as usize] {
                                best[to as usize] = cost + step;
                                written.push(to);
                                heap.push((Reverse(cost + step), to));
                            }
                        }
                    }
                    written.drain(..).for_each(|node| best[node as usize] = u64::MAX);
                    heap.clear();
                }
                sum
            };
            self.row("tiny dijkstra", &format!("in {size} nodes"), &PEERS[2..], &[&ours, &by_hand]);
        }
    }
}
