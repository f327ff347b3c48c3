//! Compares the cctv solver with a brute force that tries every orientation.

mod common;

use common::{for_seeds, in_tests};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use state_search::cli::Explain;
use state_search::problems::cctv::{Office, Unproved};
use state_search::problems::{Error, Problem};

type Grid = Vec<Vec<u8>>;

const PAINTED: u8 = 9;
/// The directions that each kind of camera faces before it is turned, clockwise from up.
const DIRECTIONS: [&[usize]; 6] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn random(rng: &mut Rng, side: usize, cameras: usize) -> Grid {
    let (rows, columns, walls) = (
        rng.usize(side / 3..side) + 1,
        rng.usize(side / 3..side) + 1,
        rng.u8(..40).saturating_sub(15),
    );
    let mut grid: Grid = (0..rows)
        .map(|_| (0..columns).map(|_| 6 * (rng.u8(..100) < walls) as u8).collect())
        .collect();
    for _ in 0..rng.usize(cameras / 2..=cameras) {
        grid[rng.usize(..rows)][rng.usize(..columns)] = [1, 1, 2, 2, 3, 3, 4, 5][rng.usize(..8)];
    }
    grid
}

/// An office with no walls, and one camera in each row and column. The lower bound is weakest here.
fn scattered(rng: &mut Rng, side: usize, kinds: &[u8]) -> Grid {
    let mut grid = vec![vec![0; side]; side];
    for (column, row) in grid.iter_mut().enumerate() {
        row[column] = kinds[rng.usize(..kinds.len())];
    }
    rng.shuffle(&mut grid);
    grid
}

/// An office from the cases, and its answer.
fn case(name: &str) -> (Grid, u64) {
    let read = |extension| {
        std::fs::read_to_string(in_tests(&format!("cases/cctv/{name}.{extension}"))).unwrap()
    };
    let grid = Office::from_text(read("in")).unwrap()[0].rows().map(<[u8]>::to_vec).collect();
    (grid, read("out").trim().parse().unwrap())
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

fn cameras(grid: &Grid) -> Vec<(usize, usize)> {
    iproduct!(0..grid.len(), 0..grid[0].len())
        .filter(|&(r, c)| (1..=5).contains(&grid[r][c]))
        .collect()
}

/// The directions, clockwise from up, that a camera faces after `turn` quarter turns.
fn directions(kind: u8, turn: usize) -> Vec<usize> {
    DIRECTIONS[kind as usize].iter().map(|direction| (direction + turn) % 4).sorted().collect()
}

fn paint(grid: &mut Grid, (row, column): (usize, usize), directions: &[usize]) {
    assert!((0..4).any(|turn| self::directions(grid[row][column], turn) == directions));
    for &direction in directions {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction];
        let (mut r, mut c) = (row, column);
        while let Some(cell) =
            grid.get_mut(r).and_then(|row| row.get_mut(c)).filter(|cell| **cell != 6)
        {
            *cell = if *cell == 0 { PAINTED } else { *cell };
            (r, c) = (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
        }
    }
}

fn blind(grid: &Grid) -> u64 {
    grid.iter().flatten().filter(|&&cell| cell == 0).count() as u64
}

fn fewest_blind(grid: &Grid, cameras: &[(usize, usize)]) -> u64 {
    let [(row, column), rest @ ..] = cameras else { return blind(grid) };
    let turned =
        (0..4).map(|turn| directions(grid[*row][*column], turn)).unique().map(|directions| {
            let mut grid = grid.clone();
            paint(&mut grid, (*row, *column), &directions);
            fewest_blind(&grid, rest)
        });
    turned.min().unwrap()
}

/// Paints the cells that the cameras in the `--explain` picture watch, checks every cell of the
/// picture, and returns the answer.
fn replay(grid: &Grid) -> u64 {
    let text = Office::new(grid).unwrap().explain(false);
    let picture = text.lines().skip(1).map(|line| line.chars().collect_vec()).collect_vec();
    let mut painted = grid.clone();
    for (row, column) in cameras(grid) {
        let glyph = picture[row][2 * column + 1];
        let arms = ["↑↕└┘├┤┴┼", "→↔└┌├┬┴┼", "↓↕┌┐├┤┬┼", "←↔┐┘┤┬┴┼"]
            .iter()
            .positions(|glyphs| glyphs.contains(glyph));
        paint(&mut painted, (row, column), &arms.collect_vec());
    }
    for (row, column) in iproduct!(0..grid.len(), 0..grid[0].len()) {
        assert_eq!(
            "X12345█  ·".chars().nth(painted[row][column].into()),
            Some(picture[row][2 * column])
        );
    }
    assert_eq!(text.lines().next().unwrap(), blind(&painted).to_string());
    blind(&painted)
}

#[test]
fn answers_and_pictures_match_every_orientation() {
    for (seeds, side, most) in [(100, 2, 1), (600, 6, 5), (150, 8, 8), (60, 20, 6)] {
        for_seeds(seeds, |rng| {
            let grid = random(rng, side, most);
            let expected = fewest_blind(&grid, &cameras(&grid));
            assert_eq!(
                (Office::new(&grid).unwrap().answer(), replay(&grid)),
                (Some(expected), expected)
            );
        });
    }
}

/// Checks the result for growing budgets, from 0 until one is enough. Returns the proved ranges.
fn ranges_for_growing_budgets(expected: u64, grid: &Grid) -> Vec<Unproved> {
    let office = Office::new(grid).unwrap();
    let mut ranges = Vec::new();
    for budget in (0..).map(|power| 3u64.pow(power) * 500 - 500) {
        match office.solve_within(budget) {
            Ok(solution) => {
                assert_eq!(solution.blind, expected);
                break;
            }
            Err(range) => {
                assert!(range.at_least < range.at_most, "{range}");
                assert!((range.at_least..=range.at_most).contains(&expected), "{range}");
                ranges.push(range);
            }
        }
    }
    for (wider, narrower) in ranges.iter().tuple_windows() {
        assert!(wider.at_least <= narrower.at_least && narrower.at_most <= wider.at_most);
    }
    ranges
}

#[test]
fn any_budget_gives_the_answer_or_a_range_that_holds_it() {
    for_seeds(150, |rng| {
        let grid = if rng.bool() { random(rng, 12, 6) } else { scattered(rng, 6, &[1, 2, 3]) };
        ranges_for_growing_budgets(fewest_blind(&grid, &cameras(&grid)), &grid);
    });
}

#[test]
fn both_bounds_improve_and_are_deterministic() {
    let (grid, expected) = case("large-corners-alone");
    let ranges = ranges_for_growing_budgets(expected, &grid);
    assert!(ranges.iter().map(|range| range.at_least).dedup().count() > 2, "{ranges:?}");
    assert!(ranges.iter().map(|range| range.at_most).dedup().count() > 1, "{ranges:?}");
    assert_eq!(ranges, ranges_for_growing_budgets(expected, &grid));
}

#[test]
fn an_office_too_hard_for_its_budget_ends_with_a_message_that_gives_the_range() {
    let office = Office::new(scattered(&mut Rng::with_seed(1), 64, &[3])).unwrap();
    let range = office.solve_within(1_000_000).unwrap_err();
    let words = format!("between {} and {} cells are blind", range.at_least, range.at_most);
    assert!(Error::from(range).to_string().ends_with(&words));
}

#[test]
fn offices_that_need_branching_agree_with_their_mirror_images() {
    for kinds in [&[1][..], &[3], &[1, 3], &[2, 3], &[1, 2, 3, 4]] {
        for_seeds(8, |rng| {
            let grid = scattered(rng, 20, kinds);
            assert_eq!(replay(&grid), replay(&transposed(&grid)));
        });
    }
}

#[test]
fn a_large_office_and_its_mirror_image_agree() {
    for_seeds(60, |rng| {
        let grid = random(rng, 48, 70);
        assert_eq!(replay(&grid), replay(&transposed(&grid)));
    });
}

#[test]
fn the_pictures_of_the_cases_that_need_branching_replay() {
    for name in ["large-open", "large-gap-of-two", "large-local-conflict"] {
        let (grid, expected) = case(name);
        assert_eq!(replay(&grid), expected);
    }
}

#[test]
fn every_layout_reads_as_the_same_office() {
    for_seeds(100, |rng| {
        let grid = random(rng, 6, 4);
        for (cell, row, header) in
            iproduct!(["", " ", ", "], ["\n", "\r", "\r\n\r\n", " "], ["\n", " "])
        {
            let rows = grid.iter().map(|cells| cells.iter().join(cell)).join(row);
            let text = format!("{} {}{header}{rows}", grid.len(), grid[0].len());
            assert_eq!(Office::from_text(text), Ok(vec![Office::new(&grid).unwrap()]));
        }
    });
}

#[test]
fn the_constructor_rejects_what_the_reader_rejects() {
    let grids: [Grid; 6] = [
        vec![],
        vec![vec![0; 65]],
        vec![vec![0]; 65],
        vec![vec![0], vec![]],
        vec![vec![7]],
        vec![vec![1; 9]; 9],
    ];
    for (grid, cause) in grids.iter().zip([
        "columns is 0",
        "columns is 65",
        "rows is 65",
        "has 0 cells",
        "is 7",
        "cameras is 81",
    ]) {
        assert!(Office::new(grid).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
