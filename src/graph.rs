//! A graph from a list of edges, in two flat arrays.

use crate::engine::{Go, TakesCosts, TakesSteps};
use crate::space::Space;
use std::any::type_name;
use std::fmt::Debug;
use std::hint::black_box;
use std::sync::OnceLock;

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
    /// Set by the first call of `moves`.
    costs_checked: OnceLock<()>,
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
    /// Its position in the list of edges, from 0.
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

/// An item in an adjacency list: `to` or `(to, data)`, or a reference to one.
pub trait IntoNeighbour<T> {
    /// The other end, and the data.
    fn into_neighbour(self) -> (usize, T);
}

impl IntoNeighbour<()> for usize {
    fn into_neighbour(self) -> (usize, ()) {
        (self, ())
    }
}

impl<T> IntoNeighbour<T> for (usize, T) {
    fn into_neighbour(self) -> Self {
        self
    }
}

impl<T, N: IntoNeighbour<T> + Clone> IntoNeighbour<T> for &N {
    fn into_neighbour(self) -> (usize, T) {
        self.clone().into_neighbour()
    }
}

/// Both directions of every edge must be countable in a `u32`.
const LIMIT: usize = 1 << 31;

/// A graph with no more vertices than this stays in the cache.
const CACHED_VERTICES: usize = 1 << 14;

impl<T: Clone> Graph<T> {
    /// A directed graph. O(n + edges).
    ///
    /// # Panics
    /// If an edge has an end outside `0..n`, or there are 2³¹ vertices or edges.
    #[track_caller]
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<T>>) -> Self {
        Self::new(n, edges, false)
    }

    /// An undirected graph: each edge goes in both directions, under one number. So a loop is listed
    /// twice at its vertex. Otherwise like [`directed`](Graph::directed).
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<T>>) -> Self {
        Self::new(n, edges, true)
    }

    /// A directed graph with one adjacency list for each vertex. The edges are numbered list by list.
    /// Otherwise like [`directed`](Graph::directed).
    ///
    /// ```
    /// use state_search::Graph;
    ///
    /// let children = vec![vec![1, 2], vec![], vec![1]];
    /// assert!(Graph::from_lists(&children).neighbours(0).eq([(1, ()), (2, ())]));
    /// assert!(Graph::from_lists([vec![(1, 30)], vec![]]).neighbours(0).eq([(1, 30)]));
    /// ```
    #[doc(alias = "adjacency list")]
    #[track_caller]
    pub fn from_lists(
        lists: impl IntoIterator<Item = impl IntoIterator<Item = impl IntoNeighbour<T>>>,
    ) -> Self {
        let (mut n, mut edges) = (0, Vec::new());
        for list in lists {
            let neighbours = list.into_iter().map(IntoNeighbour::into_neighbour);
            edges.extend(neighbours.map(|(to, data)| (n, to, data)));
            n += 1;
        }
        Self::directed(n, edges)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn new(
        n: usize,
        edges: impl IntoIterator<Item = impl IntoEdge<T>>,
        is_undirected: bool,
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
        Self::arrange(n, list.iter().zip(0..), is_undirected)
    }

    /// The same edges under the same numbers, each reversed. O(n + edges × log edges).
    pub fn reversed(&self) -> Self {
        let reversed = self.first.windows(2).zip(0..).flat_map(|(ends, from)| {
            let out = self.out[ends[0] as usize..ends[1] as usize].iter();
            out.map(move |edge| ((edge.to, from, edge.data.clone()), edge.number))
        });
        let mut reversed: Vec<_> = reversed.collect();
        reversed.sort_unstable_by_key(|&(_, number)| number);
        let numbered = reversed.iter().map(|(edge, number)| (edge, *number));
        Self::arrange(self.vertices().len(), numbered, false)
    }

    /// A counting sort by the first end.
    fn arrange<'a>(
        n: usize,
        edges: impl Iterator<Item = (&'a (u32, u32, T), u32)> + Clone,
        is_undirected: bool,
    ) -> Self
    where
        T: 'a,
    {
        // `first[v + 1]` is where v's next edge goes. At the end, it is where the edges of v + 1 begin.
        let mut first = vec![0; n + 2];
        for (&(from, to, _), _) in edges.clone() {
            first[from as usize + 2] += 1;
            if is_undirected {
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
            if is_undirected {
                place(to, from);
            }
        }
        Graph { first, out, costs_checked: OnceLock::new() }
    }

    /// `0..n`, which is the space for a search of the graph. O(1).
    #[inline]
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.first.len() - 1
    }

    /// The edges out of `vertex`, in the order of their numbers. O(1) each.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    #[track_caller]
    pub fn edges(&self, vertex: usize) -> impl ExactSizeIterator<Item = Edge<T>> + '_ {
        self.stored_edges(vertex).iter().map(|edge| Edge {
            to: edge.to as usize,
            data: edge.data.clone(),
            number: edge.number as usize,
        })
    }

    #[inline]
    #[track_caller]
    fn stored_edges(&self, vertex: usize) -> &[Stored<T>] {
        let Some(&[first, end, ..]) = self.first.get(vertex..) else {
            panic!("vertex {vertex} is outside the graph's {:?}", self.vertices());
        };
        &self.out[first as usize..end as usize]
    }

    /// The same as [`edges`](Graph::edges), as `(to, data)`.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = (usize, T)> + '_ {
        self.edges(vertex).map(|edge| (edge.to, edge.data))
    }

    /// The moves for a search in which an edge's data is its cost, such as
    /// [`dijkstra`](crate::dijkstra). Each move is labelled with the number of its edge.
    ///
    /// # Panics
    /// If the search cannot take the cost of an edge, such as a negative cost in `dijkstra`.
    #[track_caller]
    pub fn moves<G, C>(&self) -> impl Fn(usize, &mut G) + Copy + '_
    where
        G: TakesCosts<usize, C>, // A search without costs, such as bfs or dfs, takes graph.steps().
        T: TryInto<C> + Debug,
    {
        // A panic here shows the caller's line. One in the closure cannot.
        if self.costs_checked.set(()).is_ok() {
            for edge in &self.out {
                edge.cost::<C>();
            }
        }
        #[inline]
        |from, go| {
            self.prefetch(|skipped| go.upcoming(skipped));
            for edge in self.stored_edges(from) {
                go.take_move(edge.number as usize, edge.to as usize, edge.cost());
            }
        }
    }

    /// The moves for a search without costs, such as [`bfs`](crate::bfs) or [`dfs`](crate::dfs). Each
    /// edge is one step, labelled with its number.
    pub fn steps<S, K>(&self) -> impl Fn(usize, &mut Go<S, K>) + Copy + '_
    where
        S: Space<State = usize>,
        K: TakesSteps, // A search with costs, such as dijkstra, takes graph.moves().
    {
        #[inline]
        |from, go| {
            self.prefetch(|skipped| go.upcoming_state(skipped));
            self.edges(from).for_each(|edge| go.via(edge.number).step(edge.to));
        }
    }

    /// Begins to load the edges of the next two vertices, so that the cache misses of three vertices
    /// overlap.
    #[inline]
    fn prefetch(&self, upcoming: impl Fn(usize) -> Option<usize>) {
        if self.first.len() > CACHED_VERTICES {
            let first = |skipped| self.first.get(upcoming(skipped)?).copied();
            let edge = first(0).and_then(|first| self.out.get(first as usize));
            black_box(edge.map_or(0, |edge| edge.to) ^ first(1).unwrap_or(0));
        }
    }
}

impl<T: Clone + Debug> Stored<T> {
    #[inline]
    #[track_caller]
    fn cost<C>(&self) -> C
    where
        T: TryInto<C>,
    {
        let Stored { number, data, .. } = self;
        let Ok(cost) = data.clone().try_into() else {
            panic!("edge {number} costs {data:?}, which is not a {}", type_name::<C>())
        };
        cost
    }
}
