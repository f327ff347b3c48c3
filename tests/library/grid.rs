//! `Grid` against a vector of rows and signed arithmetic.

use crate::common::for_seeds;
use crate::oracle::Network;
use itertools::{iproduct, Itertools};
use state_search::*;

#[test]
fn cells_values_and_neighbours_match_the_rows() {
    let names = ["U", "R", "D", "L", "UR", "DR", "DL", "UL"];
    for_seeds(200, |rng| {
        let (height, width) = (rng.usize(1..6), [rng.usize(1..6), 65][rng.usize(..20) / 19]);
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
            let lies = |other: GridCell| {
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

/// The open cells of a random cave as a network, with each edge's direction.
fn cave(rng: &mut fastrand::Rng, most: usize) -> (Grid<bool>, Network, Vec<usize>) {
    let (height, width, rock) = (rng.usize(1..most), rng.usize(1..most), rng.u8(..120));
    let grid = Grid::new((0..height).map(|_| (0..width).map(|_| rng.u8(..) > rock).collect_vec()));
    let (mut edges, mut ways) = (Vec::new(), Vec::new());
    for (a, b) in iproduct!(0..height * width, 0..height * width) {
        let [from, to] = [a, b].map(|id| ((id / width) as i32, (id % width) as i32));
        let way = [(-1, 0), (0, 1), (1, 0), (0, -1)]
            .iter()
            .position(|&by| by == (to.0 - from.0, to.1 - from.1));
        if let Some(way) = way.filter(|_| grid[(b / width, b % width)]) {
            edges.push((a, b, 1));
            ways.push(way);
        }
    }
    let starts = (0..rng.usize(1..3)).map(|_| rng.usize(..height * width)).collect();
    (grid, Network::new(height * width, edges, starts), ways)
}

#[test]
fn steps_answer_as_the_network_of_open_cells_does() {
    for_seeds(150, |rng| {
        let (grid, mut network, ways) = cave(rng, 8);
        let cell = |id: usize| (id / grid.width(), id % grid.width());
        // A portal beside the steps, so that both ways of storing a parent are in one search.
        let portal = (rng.usize(..network.size), rng.usize(..network.size), 1);
        network =
            Network::new(network.size, [network.edges, vec![portal]].concat(), network.starts);
        let mut search = bfs(&grid, network.starts.iter().map(|&id| cell(id)), |at, go| {
            grid.steps(|is_open| is_open)(at, go);
            if at == cell(portal.0) {
                go.via(9).to(cell(portal.1));
            }
        });
        for goal in (0..network.size).map(|_| rng.usize(..network.size)) {
            assert_eq!(search.cost_to(cell(goal)), network.cost(goal));
            let Some(path) = search.path_to(cell(goal)) else { continue };
            let path = path.iter().map(|&(row, column)| row * grid.width() + column).collect_vec();
            let edge = |((&from, &to), label): ((&usize, &usize), usize)| {
                let fits = |edge: usize| {
                    *ways.get(edge).unwrap_or(&9) == label && network.edges[edge] == (from, to, 1)
                };
                (0..network.edges.len()).find(|&edge| fits(edge)).unwrap()
            };
            let edges =
                path.iter().tuple_windows().zip(search.labels_to(cell(goal)).unwrap()).map(edge);
            network.assert_cheapest(&path, &edges.collect_vec());
        }
        assert_eq!(search.count(), (0..network.size).filter_map(|id| network.cost(id)).count());
    });
}

#[test]
fn steps_find_the_rooms_of_a_cave() {
    for_seeds(150, |rng| {
        let (grid, network, _) = cave(rng, 8);
        let rooms = components(&grid, grid.find_all(true), grid.steps(|is_open| is_open));
        let open = grid.cells().enumerate().filter(|&(_, cell)| grid[cell]).collect_vec();
        for (&(a, one), &(b, other)) in iproduct!(&open, &open) {
            assert_eq!(rooms.of(one) == rooms.of(other), network.least[a][b].is_some());
        }
        assert_eq!(
            (0..rooms.count()).map(|room| rooms.members(room).len()).sum::<usize>(),
            open.len()
        );
    });
}

#[test]
fn steps_go_on_as_a_large_search_outgrows_its_map() {
    let field = Grid::filled(150, 130, ());
    let mut search = bfs(&field, [(70, 60)], field.steps(|()| true));
    assert_eq!(search.labels_to((70, 0)), Some(vec![3; 60]));
    let costs = search.costs();
    assert!(field
        .cells()
        .all(|(r, c)| costs.to((r, c)) == Some((r.abs_diff(70) + c.abs_diff(60)) as u64)));
}

#[test]
fn steps_may_be_taken_from_another_cell() {
    let line = Grid::new([*b"P.#.P.B"]);
    let steps = line.steps(|cell| cell != b'#');
    let mut search = bfs(&line, [(0, 0)], |cell, go| {
        steps(cell, go);
        if cell == (0, 0) {
            steps((0, 4), go);
        }
    });
    assert_eq!(search.path_to((0, 6)), Some(vec![(0, 0), (0, 5), (0, 6)]));
    assert_eq!(search.last_move((0, 3)), Some(LastMove { from: (0, 0), label: Some(3) }));
}

#[test]
fn steps_in_every_direction_are_the_moves_to_the_open_neighbours() {
    for_seeds(200, |rng| {
        let (grid, _, _) = cave(rng, 9);
        let open = |cell| grid.neighbours8(cell).filter(|&(next, _)| grid[next]);
        let mut fast = bfs(&grid, [(0, 0)], grid.steps8(|is_open| is_open));
        let mut plain =
            bfs(&grid, [(0, 0)], |cell, go| open(cell).for_each(|(to, n)| go.via(n).to(to)));
        for cell in grid.cells() {
            assert_eq!(
                (fast.path_to(cell), fast.labels_to(cell)),
                (plain.path_to(cell), plain.labels_to(cell))
            );
        }
        let fast = dfs(&grid, [(0, 0)], grid.steps8(|is_open| is_open));
        let plain =
            dfs(&grid, [(0, 0)], |cell, go| open(cell).for_each(|(to, n)| go.via(n).to(to)));
        assert!(grid.cells().all(|cell| fast.last_move(cell) == plain.last_move(cell)));
    });
}

#[test]
fn a_loop_over_the_neighbours_may_write_to_the_grid() {
    use direction::*;
    let mut grid = Grid::filled(3, 3, 8);
    for (cell, direction) in grid.neighbours8((1, 1)) {
        grid[cell] = direction;
    }
    assert_eq!(
        grid,
        Grid::new([[UP_LEFT, UP, UP_RIGHT], [LEFT, 8, RIGHT], [DOWN_LEFT, DOWN, DOWN_RIGHT]])
    );
}
