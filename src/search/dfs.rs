//! Depth-first search, and the forest that it makes.

use crate::engine::{Dfs, Event, Go, Labels, LastMove, Traversal};
use crate::space::{Space, Table, NOWHERE};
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
    let (mut positions, mut labels) = (Table::new(traversal.space().capacity(), 0), Labels::new(0));
    let (mut nodes, mut postorder) = (Vec::with_capacity(32), Vec::with_capacity(32));
    let mut current = NOWHERE;
    for start in starts {
        traversal.start(start);
        while let Some(event) = traversal.advance() {
            match event {
                Event::Enter(next) => {
                    nodes.push(Node { id: next.to, parent: current });
                    current = nodes.len() as u32 - 1;
                    *positions.get_mut(next.to) = current + 1;
                    labels.set(current, next.label);
                }
                Event::Leave(id) => {
                    postorder.push(id);
                    current = nodes[current as usize].parent;
                }
            }
        }
    }
    let (space, (depths, sizes)) = (RefCell::new(traversal.into_space()), Default::default());
    Forest { space, positions, nodes, labels, postorder, depths, sizes }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    id: u32,
    /// The parent's position.
    parent: u32,
}

/// The trees that [`dfs`] made. Each query takes amortised O(1).
///
/// # Panics
/// A query panics if its state is outside an unclipped space. `depth` and `subtree` also panic if the
/// state is unreachable.
#[derive(Debug)]
pub struct Forest<S> {
    space: RefCell<S>,
    /// Each state's position in preorder, plus one. All lists but `postorder` go by position.
    positions: Table<u32>,
    nodes: Vec<Node>,
    labels: Labels,
    postorder: Vec<u32>,
    depths: OnceCell<Vec<u32>>,
    sizes: OnceCell<Vec<u32>>,
}

impl<S: Space> Forest<S> {
    /// The reachable states in the order that they were entered: parents before children. Use `rev`
    /// for the opposite order.
    pub fn preorder(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        self.nodes.iter().map(|node| self.state(node.id))
    }

    /// The reachable states in the order that they were finished: children before parents.
    pub fn postorder(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        self.postorder.iter().map(|&id| self.state(id))
    }

    /// Whether `state` is reachable.
    #[track_caller]
    pub fn contains(&self, state: S::State) -> bool {
        self.position(state).is_some()
    }

    /// The parent of `state`. `None` if it is a root, or unreachable.
    #[inline]
    #[track_caller]
    pub fn parent(&self, state: S::State) -> Option<S::State> {
        self.parent_at(self.position(state)?)
    }

    /// The parent of `state`, and the label of the move from it. With `graph.steps()`, the label is
    /// the number of the edge. `None` if the state is a root, or unreachable.
    #[doc(alias = "parent edge")]
    #[track_caller]
    pub fn last_move(&self, state: S::State) -> Option<LastMove<S::State>> {
        let position = self.position(state)?;
        Some(LastMove { from: self.parent_at(position)?, label: self.labels.get(position).get() })
    }

    /// The number of moves from the root to `state`.
    #[track_caller]
    pub fn depth(&self, state: S::State) -> usize {
        let depths = self.depths.get_or_init(|| {
            let mut depths: Vec<u32> = Vec::with_capacity(self.nodes.len());
            for node in &self.nodes {
                depths.push(depths.get(node.parent as usize).map_or(0, |depth| depth + 1));
            }
            depths
        });
        depths[self.position_of_reachable(state)] as usize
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
        let sizes = self.sizes.get_or_init(|| {
            let mut sizes = vec![1; self.nodes.len()];
            for (position, node) in self.nodes.iter().enumerate().rev() {
                if node.parent != NOWHERE {
                    sizes[node.parent as usize] += sizes[position];
                }
            }
            sizes
        });
        let position = self.position_of_reachable(state);
        position..position + sizes[position] as usize
    }

    fn state(&self, id: u32) -> S::State {
        self.space.borrow().state(id)
    }

    #[inline]
    #[track_caller]
    fn position(&self, state: S::State) -> Option<u32> {
        self.positions.get(self.space.borrow_mut().look_up(state)?).checked_sub(1)
    }

    #[track_caller]
    fn position_of_reachable(&self, state: S::State) -> usize {
        let id = self.space.borrow_mut().endpoint(state).expect("the state is outside the space");
        let Some(position) = self.positions.get(id).checked_sub(1) else {
            panic!("{} is unreachable: check with contains first", self.space.borrow().describe(id))
        };
        position as usize
    }

    fn parent_at(&self, position: u32) -> Option<S::State> {
        let parent = self.nodes.get(self.nodes[position as usize].parent as usize)?;
        Some(self.state(parent.id))
    }
}
