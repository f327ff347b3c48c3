//! Two large inputs for each contest problem.

use crate::shapes::{acyclic, one_cycle, renamed, tree, Pair, RANDOM, THIN};
use crate::Work;
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::{lines, Grid, GridCell};

const CITIES: usize = 100_000;

pub const WORK: [Work; 40] = [
    ("labyrinth", "open", |rng| sized(&marked(cave(rng, 5), [(1, 1), (998, 998)], *b"AB"))),
    ("labyrinth", "corridors", |rng| {
        sized(&marked(corridors(rng, 999, 0), [(1, 1), (997, 997)], *b"AB"))
    }),
    ("counting-rooms", "cave", |rng| sized(&cave(rng, 40))),
    ("counting-rooms", "corridors", |rng| sized(&corridors(rng, 999, 0))),
    ("shortest-routes", "random", |rng| listed(rng, RANDOM, "")),
    ("shortest-routes", "thin", |rng| listed(rng, THIN, "")),
    ("shortest-path", "random", |rng| shortest_path(rng, RANDOM)),
    ("shortest-path", "thin", |rng| shortest_path(rng, THIN)),
    ("road-reduction", "random", |rng| listed(rng, RANDOM, "")),
    ("road-reduction", "thin", |rng| listed(rng, THIN, "")),
    ("flight-routes", "random", |rng| listed(rng, RANDOM, "10")),
    ("flight-routes", "thin", |rng| listed(rng, THIN, "10")),
    ("muddy-hike", "random", |rng| mud(rng, 0)),
    ("muddy-hike", "sloping", |rng| mud(rng, 900)),
    ("get-shorty", "random", |rng| dungeons(rng, RANDOM, 8000)),
    ("get-shorty", "thin", |rng| dungeons(rng, THIN, 9990)),
    ("high-score", "cycles that gain", |rng| tunnels(rng, RANDOM, 1, 250_000_000)),
    ("high-score", "none", |rng| tunnels(rng, THIN, 100_000_000, 0)),
    ("reindeer-maze", "few gaps", |rng| reindeer(rng, 5)),
    ("reindeer-maze", "many gaps", |rng| reindeer(rng, 60)),
    ("rotation-puzzle", "20 turns", turned),
    ("rotation-puzzle", "shuffled", shuffled),
    ("fifteen-puzzle", "30 of 45 slides", |rng| scrambled(rng, 30, 45)),
    ("fifteen-puzzle", "500 of 28 slides", |rng| scrambled(rng, 500, 28)),
    ("alphabet", "2% noise", |rng| diagonals(rng, 2)),
    ("alphabet", "10% noise", |rng| diagonals(rng, 10)),
    ("round-trip", "bushy tree", |rng| unweighted(tree(rng, CITIES, RANDOM), rng)),
    ("round-trip", "deep, one cycle", |rng| unweighted(one_cycle(rng, CITIES), rng)),
    ("longest-flight", "chain and random", |rng| {
        unweighted(acyclic(rng, CITIES, [1, RANDOM]), rng)
    }),
    ("longest-flight", "thin", |rng| unweighted(acyclic(rng, CITIES, [THIN, THIN]), rng)),
    ("apple-tree", "one deep tree", |rng| orchard(rng, 1, 200_000)),
    ("apple-tree", "10,000 trees", |rng| orchard(rng, 10_000, 20)),
    ("building-teams", "many friends", |rng| bipartite(rng, 200_000)),
    ("building-teams", "few friends", |rng| bipartite(rng, 20_000)),
    ("remove-pairs", "2 values", |rng| cards(rng, 2)),
    ("remove-pairs", "5 values", |rng| cards(rng, 5)),
    ("sensors", "40% sensors", |rng| sized(&cave(rng, 40))),
    ("sensors", "95% sensors", |rng| sized(&cave(rng, 95))),
    ("wall-breaker", "60% walls", |rng| town(rng, 60)),
    ("wall-breaker", "97% walls", |rng| town(rng, 97)),
];

/// Edges among `first..first + n`, with costs to 10^9. The first vertex leads to all the others.
fn edges(
    rng: &mut Rng,
    n: usize,
    m: usize,
    reach: usize,
    first: usize,
) -> Vec<(usize, usize, i64)> {
    let mut pairs = tree(rng, n, reach);
    while pairs.len() < m {
        let from = rng.usize(..n);
        let to = rng.usize(from.saturating_sub(reach)..n.min(from.saturating_add(reach)));
        pairs.extend((from != to).then_some((from, to)));
    }
    let pairs = renamed(pairs, rng, n, first).into_iter();
    pairs.map(|(from, to)| (from, to, rng.i64(1..=1_000_000_000))).collect()
}

/// With an edge from the last vertex to the first, so that there are always many walks.
fn listed(rng: &mut Rng, reach: usize, k: &str) -> String {
    format!(
        "100000 200000 {k}\n{}\n100000 1 500000000\n",
        lines(edges(rng, 100_000, 199_999, reach, 1))
    )
}

fn shortest_path(rng: &mut Rng, reach: usize) -> String {
    format!("250000 500000 0 249999\n{}\n", lines(edges(rng, 250_000, 500_000, reach, 0)))
}

fn dungeons(rng: &mut Rng, reach: usize, least: u32) -> String {
    let dungeon = |_| {
        let corridors = edges(rng, 10_000, 15_000, reach, 0).into_iter();
        let factors = corridors
            .map(|(a, b, _)| (a, b, format!("{:.4}", rng.u32(least..=10_000) as f64 / 1e4)));
        format!("10000 15000\n{}\n", lines(factors))
    };
    (0..20).map(dungeon).join("") + "0 0\n"
}

/// The heights of the rooms cancel round a cycle, so only `bonus` can make one gain.
fn tunnels(rng: &mut Rng, reach: usize, highest: i64, bonus: i64) -> String {
    let heights = (0..=2500).map(|_| rng.i64(0..highest)).collect_vec();
    let scored = edges(rng, 2500, 5000, reach, 1).into_iter();
    let scored = scored.map(|(a, b, cost)| (a, b, heights[b] - heights[a] + bonus - cost / 2));
    format!("2500 5000\n{}\n", lines(scored))
}

fn unweighted(pairs: Vec<Pair>, rng: &mut Rng) -> String {
    format!("{CITIES} {}\n{}\n", pairs.len(), lines(renamed(pairs, rng, CITIES, 1)))
}

fn bipartite(rng: &mut Rng, m: usize) -> String {
    let even_to_odd = |_| (2 * rng.usize(..CITIES / 2), 2 * rng.usize(..CITIES / 2) + 1);
    unweighted((0..m).map(even_to_odd).collect(), rng)
}

fn orchard(rng: &mut Rng, cases: usize, n: usize) -> String {
    let case = |_| {
        let branches = lines(renamed(tree(rng, n, THIN), rng, n, 1));
        let queries = lines((0..n).map(|_| (rng.usize(1..=n), rng.usize(1..=n))));
        format!("{n}\n{branches}\n{n}\n{queries}\n")
    };
    format!("{cases}\n{}", (0..cases).map(case).join(""))
}

fn cards(rng: &mut Rng, values: u8) -> String {
    format!("18\n{}\n", lines((0..18).map(|_| (rng.u8(1..=values), rng.u8(1..=values)))))
}

fn cave(rng: &mut Rng, percent: u8) -> Grid {
    Grid::new(
        (0..1000)
            .map(|_| (0..1000).map(|_| b".#"[(rng.u8(..100) < percent) as usize]).collect_vec()),
    )
}

/// A walled maze with one way between any two cells, until a share of the cells are opened.
fn corridors(rng: &mut Rng, side: usize, percent: usize) -> Grid {
    let (mut maze, mut path) = (Grid::filled(side, side, b'#'), vec![(1, 1)]);
    while let Some(&cell) = path.last() {
        maze[cell] = b'.';
        let beyond =
            |(wall, way)| Some((wall, maze.step(wall, way).filter(|&next| maze[next] == b'#')?));
        match rng.choice(maze.neighbours(cell).filter_map(beyond).collect_vec()) {
            Some((wall, next)) => {
                maze[wall] = b'.';
                path.push(next);
            }
            None => path.truncate(path.len() - 1),
        }
    }
    for _ in 0..side * side * percent / 100 {
        maze[(rng.usize(1..side - 1), rng.usize(1..side - 1))] = b'.';
    }
    maze
}

fn marked(mut grid: Grid, cells: [GridCell; 2], marks: [u8; 2]) -> Grid {
    cells.into_iter().zip(marks).for_each(|(cell, mark)| grid[cell] = mark);
    grid
}

fn sized(grid: &Grid) -> String {
    format!("{} {}\n{grid}\n", grid.height(), grid.width())
}

fn town(rng: &mut Rng, percent: u8) -> String {
    sized(&marked(cave(rng, percent), [(0, 0), (999, 999)], *b"..")) + "1 1 1000 1000\n"
}

fn reindeer(rng: &mut Rng, percent: usize) -> String {
    format!("{}\n", marked(corridors(rng, 701, percent), [(699, 1), (1, 699)], *b"SE"))
}

fn mud(rng: &mut Rng, slope: u32) -> String {
    let row = |_| {
        (0..1000).map(|column| column * slope + rng.u32(..=1_000_000 - 1000 * slope)).collect_vec()
    };
    format!("1000 1000\n{}\n", lines((0..1000).map(row)))
}

fn board(tiles: Vec<u8>) -> String {
    format!("8 8\n{}\n", lines(tiles.chunks(8)))
}

fn shuffled(rng: &mut Rng) -> String {
    let mut tiles = (1..=64).collect_vec();
    rng.shuffle(&mut tiles);
    board(tiles)
}

fn turned(rng: &mut Rng) -> String {
    let (mut tiles, mut choice) = ((1..=64).collect_vec(), 0);
    for _ in 0..20 {
        choice = (choice + rng.usize(1..4)) % 4;
        let cells =
            iproduct!(0..7, 0..7).map(|(r, c)| [0, 1, 8, 9][choice] + 8 * r + c).collect_vec();
        (0..24).for_each(|at| tiles.swap(cells[at], cells[48 - at]));
    }
    board(tiles)
}

fn scrambled(rng: &mut Rng, count: usize, slides: usize) -> String {
    let mut text = format!("{count}\n");
    for _ in 0..count {
        let mut tiles =
            Grid::new((0..4).map(|row| (1..=4).map(move |column| (4 * row + column) % 16)));
        let (mut gap, mut before) = ((3, 3), (3, 3));
        for _ in 0..slides {
            let open = tiles.neighbours(gap).map(|(cell, _)| cell).filter(|&cell| cell != before);
            (before, gap) = (gap, rng.choice(open.collect_vec()).unwrap());
            (tiles[before], tiles[gap]) = (tiles[gap], 0);
        }
        text += &(lines(tiles.rows()) + "\n");
    }
    text
}

/// A letter for each diagonal, so that few walks end early.
fn diagonals(rng: &mut Rng, percent: u8) -> String {
    let mut letter = |sum: u8| b'A' + if rng.u8(..100) < percent { rng.u8(..24) } else { sum % 24 };
    let mut board =
        Grid::new((0..20).map(|row| (0..20).map(|column| letter(row + column)).collect_vec()));
    board[(19, 19)] = b'Z';
    sized(&board)
}
