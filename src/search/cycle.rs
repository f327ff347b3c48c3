//! Cycles and topological order. A move back to a state on the current DFS path closes a cycle.

use crate::engine::{Dfs, Event, Go, Move, Stack, Traversal};
use crate::space::{Bits, Space};

/// A cycle that visits no state twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<T> {
    /// Its states in order, with the first one again at the end.
    pub states: Vec<T>,
    /// The labels that [`Go::via`] put on its moves, in order. A move with no label is skipped.
    pub labels: Vec<usize>,
}

impl<T> Cycle<T> {
    /// The cycle that `back` closes, if it leads to a state on the current path.
    fn closed_by(back: Move, stack: &Stack, space: &impl Space<State = T>) -> Option<Self> {
        let first = stack.path().rposition(|step| step.to == back.to)?;
        let moves = || stack.path().skip(first).chain([back]);
        Some(Cycle {
            states: moves().map(|step| space.state(step.to)).collect(),
            labels: moves().skip(1).filter_map(|step| step.label.get()).collect(),
        })
    }
}

/// The states that are reachable from `starts`, in topological order: every move leads to a later
/// state. If there is no such order, it returns a cycle.
///
/// `moves` is the same as in [`dfs`](crate::dfs).
///
/// ```
/// use state_search::{topological_order, Graph};
///
/// let before = Graph::directed(3, [(2, 0), (0, 1), (2, 1)]);
/// assert_eq!(topological_order(0..3, 0..3, before.steps()), Ok(vec![2, 0, 1]));
///
/// let before = Graph::directed(3, [(2, 0), (0, 1), (1, 0)]);
/// assert_eq!(topological_order(0..3, 0..3, before.steps()).unwrap_err().states, [0, 1, 0]);
/// ```
///
/// # Panics
/// Where `dfs` does.
///
/// # Complexity
/// That of `dfs`.
#[doc(alias = "toposort", alias = "topological sort", alias = "topological_sort", alias = "dag")]
#[track_caller]
pub fn topological_order<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Result<Vec<S::State>, Cycle<S::State>>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    let mut traversal = Traversal::new(space, moves);
    let (mut finished, mut postorder) = (Bits::new(traversal.space().capacity()), Vec::new());
    for start in starts {
        traversal.start(start);
        while let Some(event) = traversal.advance() {
            match event {
                Event::Leave(id) => {
                    finished.insert(id);
                    postorder.push(traversal.space().state(id));
                }
                Event::Revisit(back) if !finished.contains(back.to) => {
                    let cycle = Cycle::closed_by(back, traversal.stack(), traversal.space());
                    return Err(cycle.expect("an unfinished state is on the path"));
                }
                _ => {}
            }
        }
    }
    postorder.reverse();
    Ok(postorder)
}

/// A cycle of one-way moves that is reachable from `starts`, or `None` if there is none. A move from a
/// state to itself is a cycle.
///
/// `moves` is the same as in [`dfs`](crate::dfs).
///
/// ```
/// use state_search::{directed_cycle, Graph};
///
/// let flights = Graph::directed(4, [(0, 1), (1, 2), (2, 3), (3, 1)]);
/// let cycle = directed_cycle(0..4, 0..4, flights.steps()).unwrap();
/// assert_eq!((cycle.states, cycle.labels), (vec![1, 2, 3, 1], vec![1, 2, 3]));
/// ```
///
/// # Panics
/// Where `dfs` does.
///
/// # Complexity
/// That of `dfs`.
#[doc(alias = "find cycle", alias = "is_cyclic_directed")]
#[track_caller]
pub fn directed_cycle<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Option<Cycle<S::State>>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    topological_order(space, starts, moves).err()
}

/// A cycle in an undirected graph that is reachable from `starts`, or `None` if there is none. It uses
/// no edge twice. So a loop is a cycle, two parallel edges are a cycle, and one edge is not.
///
/// `moves` is the same as in [`dfs`](crate::dfs), and makes each edge as a move in both directions.
///
/// ```
/// use state_search::{undirected_cycle, Graph};
///
/// let tree = Graph::undirected(3, [(0, 1), (1, 2)]);
/// assert_eq!(undirected_cycle(0..3, 0..3, tree.steps()), None);
///
/// let roads = Graph::undirected(3, [(0, 1), (1, 2), (2, 1)]);
/// let cycle = undirected_cycle(0..3, 0..3, roads.steps()).unwrap();
/// assert_eq!((cycle.states, cycle.labels), (vec![1, 2, 1], vec![1, 2]));
/// ```
///
/// # Panics
/// Where `dfs` does, and if it finds a move that has no reverse move.
///
/// # Complexity
/// That of `dfs`.
#[doc(alias = "find cycle", alias = "is_cyclic_undirected", alias = "is tree")]
#[track_caller]
pub fn undirected_cycle<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Option<Cycle<S::State>>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    let mut traversal = Traversal::new(space, moves);
    for start in starts {
        traversal.start(start);
        while let Some(event) = traversal.advance() {
            let Event::Enter(entry) = event else { continue };
            let (stack, space) = (traversal.stack(), traversal.space());
            let (moves, parent) = (stack.untried().iter().copied(), stack.parent());
            let to_parent = moves.clone().filter(|back| Some(back.to) == parent).count();
            if let Some(parent) = parent.filter(|_| to_parent == 0) {
                one_way(space, parent, entry.to);
            }
            // Of several edges to the parent, the label shows which one was not just used.
            let closing = moves.filter(|back| {
                stack.was_entered(back.to) && (Some(back.to) != parent || to_parent > 1)
            });
            if let Some(back) = closing.max_by_key(|back| back.label != entry.label) {
                let Some(cycle) = Cycle::closed_by(back, stack, space) else {
                    one_way(space, entry.to, back.to)
                };
                return Some(cycle);
            }
        }
    }
    None
}

#[cold]
#[track_caller]
fn one_way(space: &impl Space, from: u32, to: u32) -> ! {
    let (from, to) = (space.describe(from), space.describe(to));
    panic!("the move from {from} to {to} has no reverse move: use directed_cycle")
}
