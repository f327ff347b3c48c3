//! The state spaces that are searched. Every rival gets its moves from the same code.

use fastrand::Rng;
use state_search::Space;
use std::hash::Hash;
use std::ops::RangeInclusive;

pub trait Model {
    type State: Clone + Hash + Eq;
    fn start(&self) -> Self::State;
    fn moves(&self, state: Self::State) -> impl Iterator<Item = (Self::State, u64)>;
}

/// A model that a hand-written loop can keep in an array.
pub trait Numbered: Model<State = Self::Point> {
    type Point: Copy + Hash + Ord;
    fn space(&self) -> impl Space<State = Self::Point>;
    fn size(&self) -> usize;
    fn index(&self, state: Self::Point) -> usize;
}

/// Adjacency lists in one array.
pub struct Graph {
    first: Vec<usize>,
    arcs: Vec<(u32, u32)>,
}

impl Graph {
    fn new(nodes: usize, mut edges: Vec<(usize, usize, u32)>) -> Graph {
        edges.sort_by_key(|&(from, ..)| from);
        Graph {
            first: (0..=nodes).map(|node| edges.partition_point(|edge| edge.0 < node)).collect(),
            arcs: edges.iter().map(|&(_, to, cost)| (to as u32, cost)).collect(),
        }
    }

    pub fn random(rng: &mut Rng, nodes: usize, degree: usize, costs: RangeInclusive<u32>) -> Graph {
        let edge = |i| (i / degree, rng.usize(..nodes), rng.u32(costs.clone()));
        Graph::new(nodes, (0..nodes * degree).map(edge).collect())
    }

    pub fn chain(rng: &mut Rng, nodes: usize) -> Graph {
        Graph::new(nodes, (1..nodes).map(|to| (to - 1, to, rng.u32(1..=3000))).collect())
    }

    pub fn star(rng: &mut Rng, nodes: usize) -> Graph {
        Graph::new(nodes, (1..nodes).map(|to| (0, to, rng.u32(1..=1_000_000_000))).collect())
    }

    fn arcs(&self, node: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        let arcs = &self.arcs[self.first[node]..self.first[node + 1]];
        arcs.iter().map(|&(to, cost)| (to as usize, cost as u64))
    }
}

impl Model for Graph {
    type State = u32;
    fn start(&self) -> u32 {
        0
    }
    fn moves(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        self.arcs(node as usize).map(|(to, cost)| (to as u32, cost))
    }
}

impl Numbered for Graph {
    type Point = u32;
    fn space(&self) -> impl Space<State = u32> {
        0..self.size() as u32
    }
    fn size(&self) -> usize {
        self.first.len() - 1
    }
    fn index(&self, node: u32) -> usize {
        node as usize
    }
}

/// A square of cells, each with a cost to enter it.
pub struct Grid {
    side: u32,
    costs: Vec<u8>,
}

impl Grid {
    pub fn new(rng: &mut Rng, cells: usize, costs: RangeInclusive<u8>) -> Grid {
        let side = (cells as f64).sqrt().round() as u32;
        Grid { side, costs: (0..side * side).map(|_| rng.u8(costs.clone())).collect() }
    }
}

impl Model for Grid {
    type State = (u32, u32);
    fn start(&self) -> (u32, u32) {
        (0, 0)
    }
    fn moves(&self, (r, c): (u32, u32)) -> impl Iterator<Item = ((u32, u32), u64)> {
        [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]
            .into_iter()
            .filter(|&(r, c)| r < self.side && c < self.side)
            .map(|cell| (cell, self.costs[self.index(cell)] as u64))
    }
}

impl Numbered for Grid {
    type Point = (u32, u32);
    fn space(&self) -> impl Space<State = (u32, u32)> {
        (0..self.side, 0..self.side)
    }
    fn size(&self) -> usize {
        self.costs.len()
    }
    fn index(&self, (r, c): (u32, u32)) -> usize {
        (r * self.side + c) as usize
    }
}

/// A random trap maze on (mask, room). The rooms after the start are the traps.
pub struct Maze {
    traps: u32,
    /// The lowest bit of a cost says that the arc is a road walked backwards.
    roads: Graph,
}

impl Maze {
    pub fn new(rng: &mut Rng, rooms: usize, traps: u32) -> Maze {
        let mut arcs = Vec::new();
        for road in 0..3 * rooms {
            let (from, time) = (road / 3, rng.u32(1..=3000));
            let to = (from + rng.usize(1..rooms)) % rooms;
            arcs.extend([(from, to, 2 * time), (to, from, 2 * time + 1)]);
        }
        Maze { traps, roads: Graph::new(rooms, arcs) }
    }

    fn bit(&self, room: u32) -> u32 {
        if (1..=self.traps).contains(&room) {
            1 << (room - 1)
        } else {
            0
        }
    }
}

impl Model for Maze {
    type State = (u32, u32);
    fn start(&self) -> (u32, u32) {
        (0, 0)
    }
    fn moves(&self, (mask, room): (u32, u32)) -> impl Iterator<Item = ((u32, u32), u64)> {
        let is_on = move |room| mask & self.bit(room) != 0;
        (self.roads.moves(room))
            .filter(move |&(to, cost)| (is_on(room) != is_on(to)) == (cost % 2 == 1))
            .map(move |(to, cost)| ((mask ^ self.bit(to), to), cost / 2))
    }
}

impl Numbered for Maze {
    type Point = (u32, u32);
    fn space(&self) -> impl Space<State = (u32, u32)> {
        (0..1 << self.traps, 0..self.roads.size() as u32)
    }
    fn size(&self) -> usize {
        self.roads.size() << self.traps
    }
    fn index(&self, (mask, room): (u32, u32)) -> usize {
        mask as usize * self.roads.size() + room as usize
    }
}

/// Step left, step right or double, on this many positions. Doubling is free where costs count.
pub struct Walk(pub u32);

impl Model for Walk {
    type State = u32;
    fn start(&self) -> u32 {
        5
    }
    fn moves(&self, x: u32) -> impl Iterator<Item = (u32, u64)> {
        [(x.wrapping_sub(1), 1), (x + 1, 1), (2 * x, 0)].into_iter().filter(|&(x, _)| x < self.0)
    }
}

impl Numbered for Walk {
    type Point = u32;
    fn space(&self) -> impl Space<State = u32> {
        0..self.0
    }
    fn size(&self) -> usize {
        self.0 as usize
    }
    fn index(&self, x: u32) -> usize {
        x as usize
    }
}

/// The sliding puzzle on `N` cells, two or three to a row. Tile 0 is the gap.
pub struct Puzzle<const N: usize>;

impl<const N: usize> Puzzle<N> {
    const WIDTH: usize = if N % 2 == 0 { 2 } else { 3 };

    /// The steps that the tiles would need if they could pass through each other.
    pub fn distance(board: &[u8; N], goal: &[u8; N]) -> u64 {
        let mut home = [0; N];
        (0..N).for_each(|cell| home[goal[cell] as usize] = cell);
        let steps = |cell: usize| {
            let (home, width) = (home[board[cell] as usize], Self::WIDTH);
            (cell / width).abs_diff(home / width) + (cell % width).abs_diff(home % width)
        };
        (0..N).filter(|&cell| board[cell] != 0).map(steps).sum::<usize>() as u64
    }
}

impl<const N: usize> Model for Puzzle<N> {
    type State = [u8; N];
    fn start(&self) -> [u8; N] {
        std::array::from_fn(|cell| cell as u8)
    }
    fn moves(&self, board: [u8; N]) -> impl Iterator<Item = ([u8; N], u64)> {
        let (gap, width) = (board.iter().position(|&tile| tile == 0).unwrap(), Self::WIDTH);
        [gap.wrapping_sub(width), gap + width, gap.wrapping_sub(1), gap + 1]
            .into_iter()
            .filter(move |&cell| {
                cell < N && (cell / width == gap / width || cell % width == gap % width)
            })
            .map(move |cell| {
                let mut next = board;
                next.swap(gap, cell);
                (next, 1)
            })
    }
}
