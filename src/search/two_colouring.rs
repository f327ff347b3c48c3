//! Two-colouring: a BFS that gives each layer the other colour.

use crate::engine::{Components, Dfs, Go, Move, UnionFind};
use crate::space::{Space, Table};

/// Divides the states that are reachable from `starts` into groups 0 and 1, so that every move goes
/// from one group to the other. `None` if that is impossible, because the graph is not bipartite.
///
/// `moves` is the same as in [`bfs`](crate::bfs). The direction of a move does not matter. The first
/// start of each connected component is in group 0.
///
/// ```
/// use state_search::{two_colouring, Graph};
///
/// let rivals = Graph::undirected(4, [(0, 1), (1, 2)]);
/// let teams = two_colouring(0..4, 0..4, rivals.steps()).unwrap();
/// assert_eq!([0, 1, 2, 3].map(|pupil| teams.of(pupil).unwrap()), [0, 1, 0, 0]);
///
/// let triangle = Graph::undirected(3, [(0, 1), (1, 2), (2, 0)]);
/// assert!(two_colouring(0..3, 0..3, triangle.steps()).is_none());
/// ```
///
/// # Panics
/// Where `bfs` does.
///
/// # Complexity
/// O(states + moves) that it visits.
#[doc(alias = "bipartite", alias = "is_bipartite", alias = "two coloring", alias = "odd cycle")]
#[track_caller]
pub fn two_colouring<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    mut moves: M,
) -> Option<Components<S>>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Dfs>),
{
    let mut go: Go<S, Dfs> = Go::new(space);
    // Tree `t` has the colours `2t` and `2t + 1`, with `t` from 1. A one-way move into an earlier
    // tree shows which of their colours are the same.
    let (mut colours, mut same) = (Table::new(go.space().capacity(), 0), UnionFind::default());
    let (mut queue, mut first_colour) = (Vec::with_capacity(32), 0u32);
    for start in starts {
        let id = go.start_id(start);
        if *colours.get(id) != 0 {
            continue;
        }
        first_colour += 2;
        *colours.get_mut(id) = first_colour;
        let (mut layer, mut depth) = (queue.len()..queue.len() + 1, 0);
        queue.push(id);
        while !layer.is_empty() {
            let opposite = first_colour + (depth as u32 + 1) % 2;
            for position in layer.clone() {
                for &Move { to, .. } in go.list(queue[position], depth, &mut moves) {
                    let colour = colours.get_mut(to);
                    if *colour == 0 {
                        *colour = opposite;
                        queue.push(to);
                    } else if *colour != opposite {
                        same.join(*colour, opposite);
                        same.join(*colour ^ 1, opposite ^ 1);
                        if same.root(opposite) == same.root(opposite ^ 1) {
                            return None;
                        }
                    }
                }
            }
            (layer, depth) = (layer.end..queue.len(), depth + 1);
        }
    }
    for &id in &queue {
        let colour = colours.get_mut(id);
        *colour = same.root(*colour) % 2 + 1;
    }
    Some(Components::from_numbers(go.into_parts().0, &queue, 2, colours))
}
