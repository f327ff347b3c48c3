//! A graph from a list of edges, in two flat arrays.

use crate::search::{Bfs, Go, Summed};
use crate::space::Space;
use std::any::type_name;
use std::fmt::Debug;

/// Vertices `0..n`, and edges that each carry a `T` and keep their number in the list.
///
/// [`read::directed`](crate::read::directed) reads one from the input.
///
/// ```
/// use state_search::{dijkstra, Graph};
///
/// let flights = Graph::directed(3, [(0, 1, 30), (0, 2, 100), (1, 2, 60)]);
/// assert_eq!(dijkstra(0..3, [0], flights.moves()).cost_to(2), Some(90));
///
/// // With a coupon that halves one price, the state says whether it is spent.
/// let mut trip = dijkstra((0..3, false..=true), [(0, false)], |(city, spent), go| {
///     for (next, price) in flights.neighbours(city) {
///         go.to((next, spent), price);
///         if !spent {
///             go.to((next, true), price / 2);
///         }
///     }
/// });
/// assert_eq!(trip.cost_to((2, true)), Some(50));
/// ```
#[derive(Clone, Debug)]
pub struct Graph<T = ()> {
    /// The edges out of `v` are `out[first[v]..first[v + 1]]`, in the order of their numbers.
    first: Vec<u32>,
    out: Vec<Stored<T>>,
}

#[derive(Clone, Debug)]
struct Stored<T> {
    to: u32,
    number: u32,
    data: T,
}

/// An edge out of a vertex, from [`Graph::edges`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<T> {
    /// The other end.
    pub to: usize,
    /// Its cost, or whatever else it carries.
    pub data: T,
    /// Its place in the list of edges, from 0.
    pub number: usize,
}

/// An item in a list of edges: `(from, to)` or `(from, to, data)`.
pub trait IntoEdge<T> {
    /// The ends, and the data.
    fn into_edge(self) -> (usize, usize, T);
}

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<T> IntoEdge<T> for (usize, usize, T) {
    #[inline]
    fn into_edge(self) -> Self {
        self
    }
}

/// Both ways of every edge must be countable in a `u32`.
const LIMIT: usize = 1 << 31;

impl<T: Clone> Graph<T> {
    /// A graph of one-way edges. O(n + edges).
    ///
    /// # Panics
    /// If an edge has an end outside `0..n`, or there are 2³¹ vertices or edges.
    #[track_caller]
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<T>>) -> Self {
        Self::new(n, edges, false)
    }

    /// A graph in which each edge goes both ways, under one number. Otherwise as
    /// [`directed`](Graph::directed).
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<T>>) -> Self {
        Self::new(n, edges, true)
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn new(
        n: usize,
        edges: impl IntoIterator<Item = impl IntoEdge<T>>,
        both_ways: bool,
    ) -> Self {
        let edges = edges.into_iter();
        let mut list = Vec::with_capacity(edges.size_hint().0);
        for edge in edges {
            let (from, to, data) = edge.into_edge();
            if from.max(to) >= n {
                let hint = if from.max(to) == n { "; to count from 1, read Usize1" } else { "" };
                panic!("edge {} joins {from} and {to}, but vertices are 0..{n}{hint}", list.len());
            }
            list.push((from as u32, to as u32, data));
        }
        assert!(n.max(list.len()) < LIMIT, "a graph has under 2^31 vertices, and under 2^31 edges");
        Self::arrange(n, list.iter().zip(0..), both_ways)
    }

    /// The same edges under the same numbers, each turned round. O(n + edges).
    pub fn reversed(&self) -> Self {
        let turned = self.first.windows(2).zip(0..).flat_map(|(ends, from)| {
            let out = self.out[ends[0] as usize..ends[1] as usize].iter();
            out.map(move |edge| ((edge.to, from, edge.data.clone()), edge.number))
        });
        let turned: Vec<_> = turned.collect();
        let numbered = turned.iter().map(|(edge, number)| (edge, *number));
        Self::arrange(self.vertices().len(), numbered, false)
    }

    /// A counting sort by the first end.
    fn arrange<'a>(
        n: usize,
        edges: impl Iterator<Item = (&'a (u32, u32, T), u32)> + Clone,
        both_ways: bool,
    ) -> Self
    where
        T: 'a,
    {
        // Shifted by one, so that moving each start along leaves it where the next belongs.
        let mut first = vec![0; n + 2];
        for (&(from, to, _), _) in edges.clone() {
            first[from as usize + 2] += 1;
            if both_ways {
                first[to as usize + 2] += 1;
            }
        }
        (2..n + 2).for_each(|vertex| first[vertex] += first[vertex - 1]);
        let count = first.pop().unwrap_or(0) as usize;
        let mut out = match edges.clone().next() {
            Some(((.., data), _)) => vec![Stored { to: 0, number: 0, data: data.clone() }; count],
            None => Vec::new(),
        };
        for (&(from, to, ref data), number) in edges {
            let mut place = |from: u32, to: u32| {
                let next = &mut first[from as usize + 1];
                out[*next as usize] = Stored { to, number, data: data.clone() };
                *next += 1;
            };
            place(from, to);
            if both_ways {
                place(to, from);
            }
        }
        Graph { first, out }
    }

    /// `0..n`, which is the space for a search of the graph. O(1).
    #[inline]
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.first.len() - 1
    }

    /// The edges out of `vertex`. O(1) each.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline(always)]
    #[track_caller]
    pub fn edges(&self, vertex: usize) -> impl ExactSizeIterator<Item = Edge<T>> + '_ {
        let Some(&[first, end, ..]) = self.first.get(vertex..) else {
            panic!("vertex {vertex} is outside the graph's {:?}", self.vertices());
        };
        self.out[first as usize..end as usize].iter().map(|edge| Edge {
            to: edge.to as usize,
            data: edge.data.clone(),
            number: edge.number as usize,
        })
    }

    /// The same as [`edges`](Graph::edges), as `(to, data)`.
    #[inline(always)]
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = (usize, T)> + '_ {
        self.edges(vertex).map(|edge| (edge.to, edge.data))
    }

    /// The moves for a search in which an edge's data is its cost. Each is labelled with the
    /// number of its edge.
    ///
    /// # Panics
    /// The search does, at a cost that it cannot take, such as a negative one in `dijkstra`.
    pub fn moves<S, K>(&self) -> impl Fn(usize, &mut Go<S, K>) + Copy + '_
    where
        S: Space<State = usize>,
        K: Summed,
        T: TryInto<K::Step> + Debug,
    {
        #[inline(always)]
        |from, go| {
            for Edge { to, data, number } in self.edges(from) {
                let Ok(cost) = data.clone().try_into() else {
                    let step = type_name::<K::Step>();
                    panic!(
                        "edge {number}, from {from} to {to}, costs {data:?}, which is no {step}"
                    );
                };
                go.via(number).to(to, cost);
            }
        }
    }

    /// The moves for [`bfs`](crate::bfs) or [`components`](crate::components): each edge is one
    /// step, labelled with its number.
    pub fn steps<S: Space<State = usize>>(&self) -> impl Fn(usize, &mut Go<S, Bfs>) + Copy + '_ {
        #[inline(always)]
        |from, go| self.edges(from).for_each(|edge| go.via(edge.number).to(edge.to))
    }
}
