//! The examples that stand alone, against naive solutions.

mod common;

use common::{for_seeds, run, Checker};
use itertools::Itertools;
use std::collections::{HashMap, VecDeque};

#[test]
fn shortest_path_matches_bellman_ford() {
    let checker = Checker::new("shortest-path");
    for_seeds(120, |rng| {
        let size = rng.usize(2..10);
        let edges = (0..rng.usize(..3 * size))
            .map(|_| (rng.usize(..size), rng.usize(..size), rng.i64(0..3) * 500_000_000))
            .collect_vec();
        let mut costs = HashMap::from([(0, 0)]);
        for &(from, to, cost) in (0..size).flat_map(|_| &edges) {
            if let Some(total) = costs.get(&from).map(|before| before + cost) {
                costs.entry(to).and_modify(|known| *known = total.min(*known)).or_insert(total);
            }
        }
        let lines = edges.iter().map(|(from, to, cost)| format!("{from} {to} {cost}\n")).join("");
        let input = format!("{size} {} 0 1\n{lines}", edges.len());
        let printed = run("shortest-path", &[], &input).stdout;
        assert!(
            checker.accepts(input.as_bytes(), &printed, &costs.get(&1).unwrap_or(&-1).to_string()),
            "{printed}"
        );
    });
}

#[test]
fn the_path_checker_refuses_wrong_paths() {
    let (checker, input) = (Checker::new("shortest-path"), b"3 4 0 2  0 1 0  1 0 0  1 2 5  0 2 6");
    assert!(checker.accepts(input, "5 2  0 1  1 2", "5"));
    for wrong in
        ["-1", "6 1  0 2", "5 1  0 2", "5 1  1 2", "5 3  0 1  1 2", "5 4  0 1  1 0  0 1  1 2"]
    {
        assert!(!checker.accepts(input, wrong, "5"), "{wrong}");
    }
}

#[test]
fn sliding_puzzle_matches_a_search_of_every_board() {
    let goal = [1u8, 2, 3, 4, 5, 6, 7, 8, 0];
    let (mut slides, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([goal]));
    while let Some(board) = queue.pop_front() {
        let pairs = [(0, 1), (1, 2), (3, 4), (4, 5), (6, 7), (7, 8)]
            .into_iter()
            .chain((0..6).map(|cell| (cell, cell + 3)));
        for (a, b) in pairs.filter(|&(a, b)| board[a] == 0 || board[b] == 0) {
            let (mut next, after) = (board, slides[&board] + 1);
            next.swap(a, b);
            slides.entry(next).or_insert_with(|| {
                queue.push_back(next);
                after
            });
        }
    }
    for_seeds(60, |rng| {
        let mut board = goal;
        rng.shuffle(&mut board);
        let printed = run("sliding-puzzle", &[], board.iter().join(" ")).stdout;
        assert_eq!(printed, format!("{}\n", slides.get(&board).unwrap_or(&-1)));
    });
}

#[test]
fn n_queens_matches_every_permutation() {
    for size in 1..=7usize {
        let is_safe = |columns: &Vec<usize>| {
            (0..size).array_combinations().all(|[a, b]| columns[a].abs_diff(columns[b]) != b - a)
        };
        let expected = (0..size).permutations(size).filter(is_safe).count();
        assert_eq!(run("n-queens", &[], size.to_string()).stdout, format!("{expected}\n"));
    }
}

#[test]
fn the_other_checkers_take_any_right_answer_and_no_wrong_one() {
    let maze = ("labyrinth", "2 3  A.#  ..B", "YES 3 RDR");
    let roads = ("road-reduction", "3 3  1 2 1  2 3 1  1 3 2", "1 2");
    for ((name, input, expected), right, wrong) in [
        (maze, "YES 3 DRR", ["NO", "YES 3 RRD", "YES 3 DRL", "YES 3 UDR", "YES 5 RLRDR"]),
        (roads, "3 1", ["2 3", "1 1", "1", "1 2 3", "1 4"]),
    ] {
        let checker = Checker::new(name);
        assert!(checker.accepts(input.as_bytes(), right, expected));
        assert!(!wrong.iter().any(|wrong| checker.accepts(input.as_bytes(), wrong, expected)));
    }
}

#[test]
fn the_cycle_checker_takes_any_simple_cycle() {
    // Two triangles that share city 3.
    let (checker, input) = (Checker::new("round-trip"), b"5 6  1 2  2 3  3 1  3 4  4 5  5 3");
    assert!(checker.accepts(input, "4  5 4 3 5", "4  1 2 3 1"));
    for wrong in [
        "IMPOSSIBLE",
        "",
        "3  1 2 3 1",
        "3  1 2 1",
        "4  4 3 1 3",
        "5  4 3 1 2 3",
        "7  1 2 3 4 5 3 1",
        "4  1 2 4 1",
    ] {
        assert!(!checker.accepts(input, wrong, "4  1 2 3 1"), "{wrong}");
    }
    assert!(checker.accepts(b"2 1  1 2", "IMPOSSIBLE", "IMPOSSIBLE"));
    assert!(!checker.accepts(b"2 1  1 2", "3  1 2 1", "IMPOSSIBLE"));
}

#[test]
fn the_flight_checker_takes_any_longest_route() {
    let checker = Checker::new("longest-flight");
    let input = b"6 9  1 2  1 3  2 6  3 6  1 6  2 4  6 4  1 4  5 2";
    assert!(checker.accepts(input, "3  1 3 6", "3  1 2 6"));
    for wrong in ["IMPOSSIBLE", "", "2  1 6", "3  1 6", "3  5 2 6", "3  1 2 4", "3  1 4 6"] {
        assert!(!checker.accepts(input, wrong, "3  1 2 6"), "{wrong}");
    }
    assert!(checker.accepts(b"2 1  2 1", "IMPOSSIBLE", "IMPOSSIBLE"));
    assert!(!checker.accepts(b"2 1  2 1", "2  1 2", "IMPOSSIBLE"));
}
