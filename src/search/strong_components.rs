//! Strongly connected components, by Gabow's path-based algorithm.

use crate::engine::{Components, Dfs, Event, Go, Traversal};
use crate::space::{Space, Table};

const FINISHED: u32 = u32::MAX;

/// The strongly connected components of the states that are reachable from `starts`. Two states are in
/// the same component if each is reachable from the other.
///
/// `moves` is the same as in [`dfs`](crate::dfs). Components are numbered in topological order: no move
/// leads to a component with a lower number.
///
/// ```
/// use state_search::{strong_components, Graph};
///
/// let flights = Graph::directed(4, [(0, 1), (1, 0), (1, 2), (3, 0)]);
/// let kingdoms = strong_components(0..4, 0..4, flights.steps());
/// assert_eq!(kingdoms.count(), 3);
/// assert_eq!([3, 0, 1, 2].map(|city| kingdoms.of(city).unwrap()), [0, 1, 1, 2]);
/// ```
///
/// # Panics
/// Where `dfs` does.
///
/// # Complexity
/// That of `dfs`.
#[doc(alias = "scc", alias = "tarjan", alias = "kosaraju", alias = "2-sat", alias = "condensation")]
#[track_caller]
pub fn strong_components<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Components<S>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    let mut traversal = Traversal::new(space, moves);
    // The states that are in no component yet, each one's position among them, and the positions at
    // which a component may begin.
    let (mut open, mut positions) = (Vec::new(), Table::new(traversal.space().capacity(), 0));
    let mut roots: Vec<u32> = Vec::new();
    let (mut ids, mut ends) = (Vec::new(), vec![0]);
    for start in starts {
        traversal.start(start);
        while let Some(event) = traversal.advance() {
            match event {
                Event::Enter(next) => {
                    *positions.get_mut(next.to) = open.len() as u32;
                    roots.push(open.len() as u32);
                    open.push(next.to);
                }
                Event::Revisit(back) => {
                    while roots.last() > Some(positions.get(back.to)) {
                        roots.pop();
                    }
                }
                Event::Leave(id) if roots.last() == Some(positions.get(id)) => {
                    roots.pop();
                    while let Some(member) = open.pop() {
                        *positions.get_mut(member) = FINISHED;
                        ids.push(member);
                        if member == id {
                            break;
                        }
                    }
                    ends.push(ids.len() as u32);
                }
                Event::Leave(_) => {}
            }
        }
    }
    // Components are finished in reverse topological order.
    ids.reverse();
    let bounds = ends.iter().rev().map(|end| ids.len() as u32 - end).collect();
    Components::new(traversal.into_space(), ids, bounds)
}
