//! The moves of a BFS on a grid, made in ids and with no branch on a wall.

use super::bfs::{beside, Bfs, UNSEEN};
use super::go::Go;
use crate::grid::{Grid, GridCell};
use crate::space::Dense;

impl<T: Copy> Grid<T> {
    /// The moves for [`bfs`](crate::bfs) or [`components`](crate::components): a step to each of
    /// the four neighbours whose value `is_open`, labelled with its direction. They are quicker than the
    /// same moves in a closure, and take less memory.
    ///
    /// # Panics
    /// The search does, if its space is a grid of another shape.
    pub fn steps<'a, U>(
        &'a self,
        is_open: impl Fn(T) -> bool + Copy + 'a,
    ) -> impl Fn(GridCell, &mut Go<&Grid<U>, Bfs>) + Copy + 'a {
        #[inline(always)]
        move |cell, go| {
            let Go { kind, space, from, .. } = go;
            let (values, width, from) = (self.values(), self.width(), *from as usize);
            let fits = (space.height(), space.width()) == (self.height(), width)
                && cell == space.point(from);
            let ways = match kind.ways.array().get_mut(..values.len()) {
                Some(ways) if fits && is_open(values[from]) => ways,
                _ => return self.steps_one_by_one(cell, go, is_open),
            };
            let in_row = [true, cell.1 + 1 < width, true, cell.1 > 0];
            let mut offers = [(0, false); 4];
            for (way, id) in beside(from, width).into_iter().enumerate() {
                if in_row[way] && id < values.len() {
                    let is_new = is_open(values[id]) & (ways[id] == UNSEEN);
                    ways[id] -= (UNSEEN - way as u8) * is_new as u8;
                    offers[way] = (id as u32, is_new);
                }
            }
            kind.queue.push_some(offers);
            kind.width = width as u32;
        }
    }

    /// For a search that is still too small for an array, steps from some other cell than the current
    /// one, or a closed start, whose steps have no way back.
    #[cold]
    #[inline(never)]
    fn steps_one_by_one<U>(
        &self,
        cell: GridCell,
        go: &mut Go<&Grid<U>, Bfs>,
        is_open: impl Fn(T) -> bool,
    ) {
        let shapes = [(self.height(), self.width()), (go.space.height(), go.space.width())];
        assert!(
            shapes[0] == shapes[1],
            "steps on a grid of {:?}, in a space of {:?}",
            shapes[0],
            shapes[1]
        );
        for (next, way) in self.neighbours(cell).filter(|&(next, _)| is_open(self[next])) {
            go.via(way).to(next);
        }
    }
}
