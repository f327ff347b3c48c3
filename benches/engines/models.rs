//! The state spaces that are searched. Every rival gets its moves from the same code.

use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::{Graph, Grid, GridCell, Space};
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

/// A graph that is searched from vertex 0.
pub struct Network(pub Graph<u32>);

impl Network {
    pub fn random(rng: &mut Rng, nodes: usize, degree: usize, costs: RangeInclusive<u32>) -> Self {
        let edge = |i| (i / degree, rng.usize(..nodes), rng.u32(costs.clone()));
        Network(Graph::directed(nodes, (0..nodes * degree).map(edge)))
    }

    pub fn chain(rng: &mut Rng, nodes: usize) -> Self {
        Network(Graph::directed(nodes, (1..nodes).map(|to| (to - 1, to, rng.u32(1..=3000)))))
    }

    pub fn star(rng: &mut Rng, nodes: usize) -> Self {
        Network(Graph::directed(nodes, (1..nodes).map(|to| (0, to, rng.u32(1..=1_000_000_000)))))
    }

    /// A square of two-way streets, where every 32nd is a highway that is ten times as fast.
    pub fn roads(rng: &mut Rng, nodes: usize) -> Self {
        let side = (nodes as f64).sqrt() as usize;
        let mut streets = Vec::new();
        for (line, along) in iproduct!(0..side, 1..side) {
            let times = if line % 32 == 0 { 10..100 } else { 100..1000 };
            streets.push((line * side + along - 1, line * side + along, rng.u32(times.clone())));
            streets.push(((along - 1) * side + line, along * side + line, rng.u32(times)));
        }
        Network(Graph::undirected(side * side, streets))
    }

    /// Each node has a two-way edge to one of 16 hubs, and another to any node.
    pub fn hubs(rng: &mut Rng, nodes: usize) -> Self {
        let edge =
            |i| (i / 2, rng.usize(..if i % 2 == 0 { 16 } else { nodes }), rng.u32(1..=1_000_000));
        Network(Graph::undirected(nodes, (0..2 * nodes).map(edge)))
    }

    /// Layers of 32 nodes, each node with four edges into the next layer.
    pub fn layers(rng: &mut Rng, nodes: usize) -> Self {
        let nodes = nodes / 32 * 32;
        let edge = |i| (i / 4, (i / 128 + 1) * 32 + rng.usize(..32), rng.u32(1..=3000));
        Network(Graph::directed(nodes, (0..4 * (nodes - 32)).map(edge)))
    }
}

impl Model for Network {
    type State = u32;
    fn start(&self) -> u32 {
        0
    }
    fn moves(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        self.0.neighbours(node as usize).map(|(to, cost)| (to as u32, cost.into()))
    }
}

impl Numbered for Network {
    type Point = u32;
    fn space(&self) -> impl Space<State = u32> {
        0..self.size() as u32
    }
    fn size(&self) -> usize {
        self.0.vertices().len()
    }
    fn index(&self, node: u32) -> usize {
        node as usize
    }
}

/// A square of cells, each with a cost to enter it.
pub struct Field(Grid<u8>);

impl Field {
    pub fn new(rng: &mut Rng, cells: usize, costs: RangeInclusive<u8>) -> Field {
        let side = (cells as f64).sqrt().round() as usize;
        Field(Grid::new((0..side).map(|_| (0..side).map(|_| rng.u8(costs.clone())).collect_vec())))
    }
}

impl Model for Field {
    type State = GridCell;
    fn start(&self) -> GridCell {
        (0, 0)
    }
    fn moves(&self, cell: GridCell) -> impl Iterator<Item = (GridCell, u64)> {
        self.0.neighbours(cell).map(|(next, _)| (next, self.0[next].into()))
    }
}

impl Numbered for Field {
    type Point = GridCell;
    fn space(&self) -> impl Space<State = GridCell> {
        &self.0
    }
    fn size(&self) -> usize {
        self.0.height() * self.0.width()
    }
    fn index(&self, (row, column): GridCell) -> usize {
        row * self.0.width() + column
    }
}

/// A random trap maze on (mask, room). The rooms after the start are the traps.
pub struct Maze {
    traps: u32,
    /// The lowest bit of a cost says that the edge is a road walked backwards.
    roads: Network,
}

impl Maze {
    pub fn new(rng: &mut Rng, rooms: usize, traps: u32) -> Maze {
        let mut ways = Vec::new();
        for road in 0..3 * rooms {
            let (from, time) = (road / 3, rng.u32(1..=3000));
            let to = (from + rng.usize(1..rooms)) % rooms;
            ways.extend([(from, to, 2 * time), (to, from, 2 * time + 1)]);
        }
        Maze { traps, roads: Network(Graph::directed(rooms, ways)) }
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

/// A stack of `N` pancakes, whose top can be flipped.
pub struct Pancakes<const N: usize>;

impl<const N: usize> Model for Pancakes<N> {
    type State = [u8; N];
    fn start(&self) -> [u8; N] {
        std::array::from_fn(|place| place as u8)
    }
    fn moves(&self, stack: [u8; N]) -> impl Iterator<Item = ([u8; N], u64)> {
        (2..=N).map(move |top| {
            let mut flipped = stack;
            flipped[..top].reverse();
            (flipped, 1)
        })
    }
}
