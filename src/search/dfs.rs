//! Depth-first search, and the forest that it makes.

use crate::engine::{Dfs, Event, Go, Labels, LastMove, Traversal};
use crate::space::{Space, Table};
use std::cell::{OnceCell, RefCell};
use std::ops::Range;

/// Depth-first search from each of `starts` in turn. It returns the DFS forest, where each start that
/// was not reached before is a root. On a tree, this roots the tree at the start.
///
/// `moves` is the same as in [`bfs`](crate::bfs), and the moves are tried in the order that they are
/// made. `go.cost()` is the depth. The search does not recurse, so any depth is safe.
///
/// ```
/// use state_search::{dfs, Graph};
///
/// // Tree DP: the total weight of each subtree.
/// let tree = Graph::undirected(5, [(0, 1), (1, 2), (1, 3), (0, 4)]);
/// let mut weight = [1, 20, 300, 4000, 50000];
/// let forest = dfs(0..5, [0], tree.steps());
/// for v in forest.postorder() {
///     if let Some(parent) = forest.parent(v) {
///         weight[parent] += weight[v];
///     }
/// }
/// assert_eq!(weight[..2], [54321, 4320]);
/// assert_eq!((forest.depth(3), forest.subtree(1)), (2, 1..4));
/// ```
///
/// # Panics
/// If a start is outside the space, or the space is too large; see [`Space`].
///
/// # Complexity
/// O(states + moves) that it visits. Memory is linear in the states.
#[doc(alias = "depth first search", alias = "tree dp", alias = "rooted tree", alias = "euler tour")]
#[track_caller]
pub fn dfs<S, M>(space: S, starts: impl IntoIterator<Item = S::State>, moves: M) -> Forest<S>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    let mut traversal = Traversal::new(space, moves);
    let (mut parents, mut labels) = (Table::new(traversal.space().capacity(), 0), Labels::new(0));
    let (mut preorder, mut postorder) = (Vec::with_capacity(32), Vec::with_capacity(32));
    for start in starts {
        traversal.start(start);
        while let Some(event) = traversal.advance() {
            match event {
                Event::Enter(next) => {
                    *parents.get_mut(next.to) = traversal.stack().parent().unwrap_or(next.to) + 1;
                    labels.set(preorder.len() as u32, next.label);
                    preorder.push(next.to);
                }
                Event::Revisit(_) => {}
                Event::Leave(id) => postorder.push(id),
            }
        }
    }
    let space = RefCell::new(traversal.into_space());
    Forest { space, parents, preorder, labels, postorder, places: OnceCell::new() }
}

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    /// In preorder.
    position: u32,
    subtree_size: u32,
    depth: u32,
}

/// The trees that [`dfs`] made. Each query takes amortised O(1).
///
/// # Panics
/// A query panics if its state is outside an unclipped space. `depth` and `subtree` also panic if the
/// state is unreachable.
#[derive(Debug)]
pub struct Forest<S> {
    space: RefCell<S>,
    /// The parent's id plus one. A root is its own parent.
    parents: Table<u32>,
    preorder: Vec<u32>,
    /// In preorder.
    labels: Labels,
    postorder: Vec<u32>,
    /// It is filled by the first query that needs it.
    places: OnceCell<Table<Place>>,
}

impl<S: Space> Forest<S> {
    /// The reachable states in the order that they were entered: parents before children. Use `rev`
    /// for the opposite order.
    pub fn preorder(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        self.preorder.iter().map(|&id| self.state(id))
    }

    /// The reachable states in the order that they were finished: children before parents.
    pub fn postorder(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        self.postorder.iter().map(|&id| self.state(id))
    }

    /// Whether `state` is reachable.
    #[track_caller]
    pub fn contains(&self, state: S::State) -> bool {
        self.id(state).is_some()
    }

    /// The parent of `state`. `None` if it is a root, or unreachable.
    #[inline]
    #[track_caller]
    pub fn parent(&self, state: S::State) -> Option<S::State> {
        Some(self.state(self.parent_id(self.id(state)?)?))
    }

    /// The parent of `state`, and the label of the move from it. With `graph.steps()`, the label is
    /// the number of the edge. `None` if the state is a root, or unreachable.
    #[doc(alias = "parent edge")]
    #[track_caller]
    pub fn last_move(&self, state: S::State) -> Option<LastMove<S::State>> {
        let id = self.id(state)?;
        let from = self.state(self.parent_id(id)?);
        Some(LastMove { from, label: self.labels.get(self.place(id).position).get() })
    }

    /// The number of moves from the root to `state`.
    #[track_caller]
    pub fn depth(&self, state: S::State) -> usize {
        self.place(self.id_of_reachable(state)).depth as usize
    }

    /// The positions in preorder of `state` and its descendants. `state` itself is at `start`, and
    /// `len()` is the size of its subtree.
    ///
    /// ```
    /// use state_search::{dfs, Graph};
    ///
    /// let tree = Graph::undirected(4, [(0, 1), (1, 2), (0, 3)]);
    /// let forest = dfs(0..4, [0], tree.steps());
    /// let is_ancestor = |a, b| forest.subtree(a).contains(&forest.subtree(b).start);
    /// assert!(is_ancestor(1, 2) && !is_ancestor(1, 3));
    /// ```
    #[doc(alias = "subtree size", alias = "is ancestor")]
    #[track_caller]
    pub fn subtree(&self, state: S::State) -> Range<usize> {
        let Place { position, subtree_size, .. } = self.place(self.id_of_reachable(state));
        position as usize..(position + subtree_size) as usize
    }

    fn state(&self, id: u32) -> S::State {
        self.space.borrow().state(id)
    }

    #[inline]
    #[track_caller]
    fn id(&self, state: S::State) -> Option<u32> {
        self.space.borrow_mut().look_up(state).filter(|&id| *self.parents.get(id) != 0)
    }

    #[track_caller]
    fn id_of_reachable(&self, state: S::State) -> u32 {
        let mut space = self.space.borrow_mut();
        let id = space.endpoint(state).expect("the state is outside the space");
        let is_reachable = *self.parents.get(id) != 0;
        assert!(is_reachable, "{} is unreachable: check with contains first", space.describe(id));
        id
    }

    fn parent_id(&self, id: u32) -> Option<u32> {
        Some(self.parents.get(id) - 1).filter(|&parent| parent != id)
    }

    #[inline]
    fn place(&self, id: u32) -> Place {
        *self.places.get_or_init(|| self.find_places()).get(id)
    }

    fn find_places(&self) -> Table<Place> {
        let mut places = Table::new(self.space.borrow().capacity(), Place::default());
        for (position, &id) in (0..).zip(&self.preorder) {
            let depth = self.parent_id(id).map_or(0, |parent| places.get(parent).depth + 1);
            *places.get_mut(id) = Place { position, subtree_size: 1, depth };
        }
        for &id in &self.postorder {
            if let Some(parent) = self.parent_id(id) {
                places.get_mut(parent).subtree_size += places.get(id).subtree_size;
            }
        }
        places
    }
}
