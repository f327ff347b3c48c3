//! The rows for `memo`. By hand, the same recursion keeps its values in a `HashMap`.

use crate::{Report, PEERS};
use fastrand::Rng;
use itertools::Itertools;
use state_search::{memo, Graph, Hashed, Space};
use std::collections::HashMap;

/// Few enough that the number of paths fits in 64 bits.
const LAYERS: usize = 20;

/// The visited cities, and the current one.
type Tour = (usize, usize);

impl Report {
    pub fn recursion(&mut self, rng: &mut Rng, states: usize, cities: usize) {
        let width = states / LAYERS;
        let edge = |i| (i / 4, (i / 4 / width + 1) * width + rng.usize(..width));
        let graph = &Graph::directed(states, (0..4 * (states - width)).map(edge));
        let pathfinding = || {
            let onward = |&at: &usize| graph.neighbours(at).map(|(to, ())| to);
            pathfinding::prelude::count_paths(0, onward, |&at| at >= states - width) as u64
        };
        let by_hand = || hand_paths(graph, 0, &mut HashMap::new());
        let (work, peers) = ("paths through layers", [PEERS[0], PEERS[2]]);
        let ours = || our_paths(graph, 0..states);
        self.row("dense memo", work, &peers, &[&ours, &pathfinding, &by_hand]);
        let ours = || our_paths(graph, Hashed::new());
        self.row("hashed memo", work, &peers, &[&ours, &pathfinding, &by_hand]);

        let row = |_| (0..cities).map(|_| rng.u64(..1_000_000)).collect_vec();
        let costs = &(0..cities).map(row).collect_vec();
        let by_hand = || hand_tour(costs, (1, 0), &mut HashMap::new());
        let ours = || our_tour(costs, (0..1 << cities, 0..cities));
        self.row("dense memo", "travelling salesman", &PEERS[2..], &[&ours, &by_hand]);
        let ours = || our_tour(costs, Hashed::new());
        self.row("hashed memo", "travelling salesman", &PEERS[2..], &[&ours, &by_hand]);
    }
}

/// The number of paths from `at` to the last layer.
fn paths(graph: &Graph, at: usize, mut from: impl FnMut(usize) -> u64) -> u64 {
    graph.neighbours(at).map(|(to, ())| from(to)).sum::<u64>().max(1)
}

fn our_paths(graph: &Graph, space: impl Space<State = usize>) -> u64 {
    memo(space, |at, known| paths(graph, at, |to| known.of(to))).of(0)
}

fn hand_paths(graph: &Graph, at: usize, known: &mut HashMap<usize, u64>) -> u64 {
    known.get(&at).copied().unwrap_or_else(|| {
        let count = paths(graph, at, |to| hand_paths(graph, to, known));
        *known.entry(at).or_insert(count)
    })
}

/// The least cost of finishing a tour.
fn tour(costs: &[Vec<u64>], (visited, city): Tour, mut from: impl FnMut(Tour) -> u64) -> u64 {
    let open = (0..costs.len()).filter(|next| visited >> next & 1 == 0);
    let onward = open.map(|next| costs[city][next] + from((visited | 1 << next, next)));
    onward.min().unwrap_or(costs[city][0])
}

fn our_tour(costs: &[Vec<u64>], space: impl Space<State = Tour>) -> u64 {
    memo(space, |state, known| tour(costs, state, |next| known.of(next))).of((1, 0))
}

fn hand_tour(costs: &[Vec<u64>], state: Tour, known: &mut HashMap<Tour, u64>) -> u64 {
    known.get(&state).copied().unwrap_or_else(|| {
        let cost = tour(costs, state, |next| hand_tour(costs, next, known));
        *known.entry(state).or_insert(cost)
    })
}
