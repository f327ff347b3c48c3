//! `Grid` against a vector of rows and signed arithmetic.

use crate::common::for_seeds;
use itertools::{iproduct, Itertools};
use state_search::*;

#[test]
fn cells_values_and_neighbours_match_the_rows() {
    let names = ["U", "R", "D", "L", "UR", "DR", "DL", "UL"];
    for_seeds(200, |rng| {
        let (height, width) = (rng.usize(1..6), rng.usize(1..6));
        let rows = (0..height).map(|_| (0..width).map(|_| rng.u8(..9)).collect_vec()).collect_vec();
        let (grid, cells) = (Grid::new(rows.clone()), iproduct!(0..height, 0..width).collect_vec());
        assert_eq!(
            (grid.height(), grid.width(), grid.cells().collect_vec()),
            (height, width, cells.clone())
        );
        assert!(grid.rows().eq(&rows));
        let zeros = cells.iter().copied().filter(|&(r, c)| rows[r][c] == 0).collect_vec();
        assert_eq!((grid.find(0), grid.find_all(0).collect_vec()), (zeros.first().copied(), zeros));

        let mut copy = Grid::filled(height, width, 9);
        for (id, &cell) in (0..).zip(&cells) {
            copy[cell] = grid[cell];
            assert_eq!(((&mut &grid).id(cell), (&&grid).state(id)), (Some(id), cell));
            let lies = |other: Cell| {
                let down = ["U", "", "D"].get((other.0 + 1).checked_sub(cell.0)?)?;
                let right = ["L", "", "R"].get((other.1 + 1).checked_sub(cell.1)?)?;
                Some((other, names.iter().position(|name| *name == format!("{down}{right}"))?))
            };
            let near =
                cells.iter().copied().filter_map(lies).sorted_by_key(|&(_, way)| way).collect_vec();
            assert_eq!(grid.neighbours8(cell).collect_vec(), near);
            assert!(grid.neighbours(cell).eq(near.iter().copied().filter(|&(_, way)| way < 4)));
            let jump = cells.iter().copied().find(|&(r, c)| (r + 2, c) == (cell.0, cell.1 + 1));
            assert_eq!(grid.offset(cell, (-2, 1)), jump);
        }
        assert_eq!(copy, grid);
    });
}

#[test]
fn a_grid_is_an_axis() {
    let grid = Grid::filled(2, 3, ());
    let search = bfs((&grid, false..=true), [((0, 0), false)], |(cell, odd), go| {
        grid.neighbours8(cell).for_each(|(next, _)| go.to((next, !odd)));
    });
    let costs = search.costs();
    assert_eq!((costs.to(((0, 0), true)), costs.iter().count()), (Some(3), 12));
}
