//! Connected components: a BFS from each start that is in no component yet.

use crate::engine::{Additive, Bfs, Components, Go, Kind, Schedule, Search, UnionFind};
use crate::space::{Bits, Space, Table};

/// Connected components: groups the states that moves connect, beginning at each of `starts` in turn.
///
/// `moves` is the same as in [`bfs`](crate::bfs). Components are numbered from 0, in the order of their
/// first starts. A one-way move also connects its two states, so on a directed graph these are the
/// weakly connected components of the reachable states.
///
/// ```
/// use state_search::{components, Grid};
///
/// let sea = Grid::new(["##..#".bytes(), "#...#".bytes()]);
/// let islands = components(&sea, sea.find_all(b'#'), sea.steps(|cell| cell == b'#'));
/// assert_eq!(islands.count(), 2);
/// assert_eq!((islands.of((1, 4)), islands.of((0, 2))), (Some(1), None));
/// assert_eq!(islands.members(0).len(), 3);
/// ```
///
/// # Panics
/// Where `bfs` does.
///
/// # Complexity
/// That of `bfs`.
#[doc(alias = "flood fill", alias = "connected components", alias = "islands")]
#[track_caller]
pub fn components<S, M>(
    space: S,
    starts: impl IntoIterator<Item = S::State>,
    moves: M,
) -> Components<S>
where
    S: Space,
    M: FnMut(S::State, &mut Go<S, Bfs>),
{
    let mut search = Search::new(space, moves);
    search.go_mut().kind_mut().forget_paths();
    let size = search.go().space().capacity();
    let (mut expanded, mut bounds, mut merger) = (Bits::new(size), vec![0], Merger::new(size));
    for start in starts {
        let id = search.go_mut().start_id(start);
        if expanded.contains(id) {
            continue;
        }
        let (begin, mut enters_earlier) = (search.go().kind().reached().len(), false);
        search.go_mut().kind_mut().start(id, 0);
        while let Some(id) = search.pop() {
            if expanded.insert(id) {
                search.expand();
            } else {
                enters_earlier = true;
            }
        }
        let bfs = search.go_mut().kind_mut();
        bfs.restart(begin);
        if enters_earlier {
            merger.merge_last(bfs, &bounds);
        }
        bounds.push(bfs.reached().len() as u32);
    }
    let (space, bfs) = search.into_go().into_parts();
    merger.finish(space, bfs.into_reached(), bounds)
}

/// Joins the trees of the search that one-way moves connect. With two-way moves it does nothing.
struct Merger {
    /// Each state's tree plus one, for the first `numbered` trees.
    trees: Table<u32>,
    numbered: usize,
    sets: UnionFind,
}

impl Merger {
    fn new(size: usize) -> Self {
        Merger { trees: Table::new(size, 0), numbered: 0, sets: UnionFind::default() }
    }

    fn number_trees(&mut self, ids: &[u32], bounds: &[u32]) {
        for ends in bounds[self.numbered..].windows(2) {
            self.numbered += 1;
            for &id in &ids[ends[0] as usize..ends[1] as usize] {
                *self.trees.get_mut(id) = self.numbered as u32;
            }
        }
    }

    /// Joins the last tree to the earlier trees that it reached, and removes their states from it.
    #[cold]
    fn merge_last(&mut self, bfs: &mut Bfs, bounds: &[u32]) {
        self.number_trees(bfs.reached(), bounds);
        let last = self.numbered;
        bfs.retain_from(bounds[last] as usize, |&id| {
            let earlier = self.trees.get(id).checked_sub(1);
            earlier.map(|tree| self.sets.join(tree, last as u32)).is_none()
        });
    }

    fn finish<S: Space>(mut self, space: S, ids: Vec<u32>, bounds: Vec<u32>) -> Components<S> {
        if self.numbered == 0 {
            return Components::new(space, ids, bounds);
        }
        self.number_trees(&ids, &bounds);
        let (mut numbers, mut count) = (Vec::new(), 0);
        for tree in 0..self.numbered {
            let earlier = numbers.get(self.sets.root(tree as u32) as usize).copied();
            count += u32::from(earlier.is_none());
            numbers.push(earlier.unwrap_or(count));
        }
        for &id in &ids {
            *self.trees.get_mut(id) = numbers[*self.trees.get(id) as usize - 1];
        }
        Components::from_numbers(space, &ids, count as usize, self.trees)
    }
}
