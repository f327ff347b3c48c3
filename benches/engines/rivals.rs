//! The same question put to each library and to a hand-written loop.
//!
//! With a goal the answer is its cost. Without one the search runs to its end, and the answer is
//! the sum of all costs, or for BFS the number of states: pathfinding's full BFS gives no costs.

use crate::models::{Model, Numbered};
use pathfinding::prelude as pathfinding;
use petgraph::csr::Csr;
use state_search::{bfs, bfs01, dijkstra, Space};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

pub fn our_dijkstra<M: Model>(
    model: &M,
    space: impl Space<State = M::State>,
    goal: Option<M::State>,
) -> u64 {
    let mut search = dijkstra(space, [model.start()], |state, go| {
        for (next, cost) in model.moves(state) {
            go.to(next, cost);
        }
    });
    match goal {
        Some(goal) => search.cost_to(goal).unwrap(),
        None => search.map(|(_, cost)| cost).sum(),
    }
}

pub fn our_bfs01<M: Numbered>(model: &M, goal: Option<M::State>) -> u64 {
    let mut search = bfs01(model.space(), [model.start()], |state, go| {
        for (next, cost) in model.moves(state) {
            go.to(next, cost);
        }
    });
    match goal {
        Some(goal) => search.cost_to(goal).unwrap(),
        None => search.map(|(_, cost)| cost).sum(),
    }
}

pub fn our_bfs<M: Model>(
    model: &M,
    space: impl Space<State = M::State>,
    goal: Option<M::State>,
) -> u64 {
    let mut search = bfs(space, [model.start()], |state, go| {
        for (next, _) in model.moves(state) {
            go.to(next);
        }
    });
    match goal {
        Some(goal) => search.cost_to(goal).unwrap(),
        None => search.count() as u64,
    }
}

pub fn pathfinding_dijkstra<M: Model>(model: &M, goal: Option<M::State>) -> u64 {
    let moves = |state: &M::State| model.moves(state.clone());
    match goal {
        Some(goal) => {
            pathfinding::dijkstra(&model.start(), moves, |state| *state == goal).unwrap().1
        }
        None => {
            pathfinding::dijkstra_reach(&model.start(), moves).map(|item| item.total_cost).sum()
        }
    }
}

pub fn pathfinding_bfs<M: Model>(model: &M, goal: Option<M::State>) -> u64 {
    let moves = |state: &M::State| model.moves(state.clone()).map(|(next, _)| next);
    match goal {
        Some(goal) => {
            pathfinding::bfs(&model.start(), moves, |state| *state == goal).unwrap().len() as u64
                - 1
        }
        None => pathfinding::bfs_reach(model.start(), moves).count() as u64,
    }
}

/// petgraph needs the graph written out. That is not timed, and it gets its fastest layout.
pub fn written_out<M: Numbered>(model: &M, states: &[M::State]) -> Csr<(), u64> {
    let index = |state| model.index(state) as u32;
    let out_of = |&from| model.moves(from).map(move |(to, cost)| (index(from), index(to), cost));
    let mut edges: Vec<_> = states.iter().flat_map(out_of).collect();
    edges.sort_unstable();
    edges.dedup_by_key(|&mut (from, to, _)| (from, to));
    Csr::from_sorted_edges(&edges).unwrap()
}

pub fn petgraph_dijkstra<M: Numbered>(
    model: &M,
    graph: &Csr<(), u64>,
    goal: Option<M::State>,
) -> u64 {
    let index = |state| model.index(state) as u32;
    let costs = petgraph::algo::dijkstra(graph, index(model.start()), goal.map(index), |edge| {
        *edge.weight()
    });
    goal.map_or_else(|| costs.values().sum(), |goal| costs[&index(goal)])
}

pub fn hand_dijkstra<M: Numbered>(model: &M, goal: Option<M::State>) -> u64 {
    let mut best = vec![u64::MAX; model.size()];
    best[model.index(model.start())] = 0;
    let mut heap = BinaryHeap::from([(Reverse(0), model.start())]);
    let mut sum = 0;
    while let Some((Reverse(cost), state)) = heap.pop() {
        if cost > best[model.index(state)] {
            continue;
        }
        if Some(state) == goal {
            return cost;
        }
        sum += cost;
        for (next, step) in model.moves(state) {
            let known = &mut best[model.index(next)];
            if cost + step < *known {
                *known = cost + step;
                heap.push((Reverse(cost + step), next));
            }
        }
    }
    sum
}

pub fn hand_bfs01<M: Numbered>(model: &M, goal: Option<M::State>) -> u64 {
    let mut best = vec![u32::MAX; model.size()];
    best[model.index(model.start())] = 0;
    let mut deque = VecDeque::from([(0, model.start())]);
    let mut sum = 0;
    while let Some((cost, state)) = deque.pop_front() {
        if cost > best[model.index(state)] {
            continue;
        }
        if Some(state) == goal {
            return cost as u64;
        }
        sum += cost as u64;
        for (next, step) in model.moves(state) {
            let (known, total) = (&mut best[model.index(next)], cost + step as u32);
            if total < *known {
                *known = total;
                match step {
                    0 => deque.push_front((total, next)),
                    _ => deque.push_back((total, next)),
                }
            }
        }
    }
    sum
}

pub fn hand_bfs<M: Numbered>(model: &M, goal: Option<M::State>) -> u64 {
    let mut depth = vec![u32::MAX; model.size()];
    depth[model.index(model.start())] = 0;
    let mut queue = VecDeque::from([model.start()]);
    let goal = goal.map(|goal| model.index(goal));
    let mut count = 0;
    while let Some(state) = queue.pop_front() {
        if let Some(goal) = goal.filter(|&goal| depth[goal] != u32::MAX) {
            return depth[goal] as u64;
        }
        count += 1;
        let deeper = depth[model.index(state)] + 1;
        for (next, _) in model.moves(state) {
            let known = &mut depth[model.index(next)];
            if *known == u32::MAX {
                *known = deeper;
                queue.push_back(next);
            }
        }
    }
    count
}

pub fn hash_set_bfs<M: Model>(model: &M, goal: Option<M::State>) -> u64 {
    let mut seen = HashSet::from([model.start()]);
    let mut queue = VecDeque::from([(model.start(), 0u32)]);
    while let Some((state, depth)) = queue.pop_front() {
        for (next, _) in model.moves(state) {
            if seen.insert(next.clone()) {
                if Some(&next) == goal.as_ref() {
                    return depth as u64 + 1;
                }
                queue.push_back((next, depth + 1));
            }
        }
    }
    seen.len() as u64
}
