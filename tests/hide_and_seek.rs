//! Compares the hide-and-seek solver and its three variants with simple forward searches.

mod common;

use common::{for_seeds, run};
use itertools::Itertools;
use state_search::cli::Explain;
use state_search::problems::hide_and_seek::{Walk, MAX_POSITION};
use state_search::problems::Problem;

/// For each second, the number of walks from `start` to each position below `size`.
fn walks(start: usize, size: usize) -> impl Iterator<Item = Vec<u64>> {
    itertools::iterate((0..size).map(|x| (x == start) as u64).collect_vec(), move |now| {
        let mut next = vec![0u64; size];
        for x in (0..size).filter(|&x| now[x] > 0) {
            for to in [x.wrapping_sub(1), x + 1, 2 * x].into_iter().filter(|&to| to < size) {
                next[to] = next[to].saturating_add(now[x]);
            }
        }
        next
    })
}

fn is_move((from, to): (u64, u64)) -> bool {
    from.abs_diff(to) == 1 || to == 2 * from
}

#[test]
fn answers_and_routes_match_the_forward_search() {
    for start in 0..130 {
        let seconds = walks(start, 800).take(131).collect_vec();
        for target in 0..400 {
            let expected = seconds.iter().position(|counts| counts[target] > 0).unwrap() as u64;
            let walk = Walk::new(start as u64, target as u64).unwrap();
            let route = walk.solve();
            assert_eq!((walk.answer(), route.seconds()), (Some(expected), expected));
            let positions = route.positions().collect_vec();
            assert_eq!(
                (positions[0], positions[expected as usize..].to_vec()),
                (start as u64, vec![target as u64])
            );
            assert!(positions.into_iter().tuple_windows().all(is_move));
        }
    }
}

#[test]
fn huge_answers_are_one_more_than_the_best_neighbours() {
    for_seeds(2000, |rng| {
        let [start, target] = [(); 2].map(|()| 1 + (rng.u64(..MAX_POSITION / 2) >> rng.u32(..60)));
        let answer = |from| Walk::new(from, target).unwrap().answer().unwrap();
        let best_neighbour =
            [start - 1, start + 1, 2 * start].map(answer).into_iter().min().unwrap();
        assert_eq!(answer(start), if start == target { 0 } else { best_neighbour + 1 });
    });
}

#[test]
fn the_explained_moves_replay_to_the_printed_answer() {
    for_seeds(2000, |rng| {
        let [start, target] = [(); 2].map(|()| rng.u64(..=MAX_POSITION) >> rng.u32(..61));
        let text = Walk::new(start, target).unwrap().explain(false);
        let (head, moves) = text.split_once("Moves: ").unwrap_or((&text, ""));
        let (answer, chain) = head.split_once('\n').unwrap();
        let (mut at, mut seconds) = (start, 0);
        for run in moves.split(',').filter(|run| !run.is_empty()) {
            let times: u64 = run
                .split_once('(')
                .map_or(1, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap());
            seconds += times;
            at = match run.trim().chars().next().unwrap() {
                '+' => at + times,
                '-' => at - times,
                _ => at << times,
            };
        }
        assert_eq!((at, answer), (target, seconds.to_string().as_str()));
        if start != target {
            let links = chain.split('→').map(str::trim).collect_vec();
            let positions_in = |link: &&str| {
                link.strip_prefix('(')
                    .map_or(1, |gap| gap.split(' ').next().unwrap().parse().unwrap())
            };
            assert_eq!(links.iter().map(positions_in).sum::<u64>(), seconds + 1);
            let positions = links.iter().map(|link| link.parse::<u64>().ok());
            assert!(positions.tuple_windows().filter_map(|(a, b)| a.zip(b)).all(is_move));
        }
        assert!(text.lines().all(|line| line.chars().count() <= 80));
    });
}

#[test]
fn positions_above_the_limit_are_rejected() {
    assert!(Walk::new(MAX_POSITION + 1, 0).is_err() && Walk::new(0, MAX_POSITION + 1).is_err());
}

#[test]
fn the_ways_example_counts_every_shortest_path() {
    for_seeds(120, |rng| {
        let (start, target) = (rng.usize(..40) >> rng.u32(..5), rng.usize(..300) >> rng.u32(..7));
        let (seconds, counts) =
            walks(start, 700).find_position(|counts| counts[target] > 0).unwrap();
        let printed = run("hide-and-seek-ways", &[], format!("{start} {target}")).stdout;
        assert_eq!(printed, format!("{seconds}\n{}\n", counts[target]));
    });
}

#[test]
fn the_free_jump_example_matches_repeated_relaxation() {
    for_seeds(120, |rng| {
        let (start, target) = (rng.usize(..60), rng.usize(..200));
        let mut times = (0..500).map(|x: usize| x.abs_diff(start)).collect_vec();
        for x in (0..60).flat_map(|_| 1..499) {
            times[x] = times[x].min(times[x - 1] + 1).min(times[x + 1] + 1);
            times[x] = times[x].min(if x % 2 == 0 { times[x / 2] } else { usize::MAX });
        }
        assert_eq!(
            run("hide-and-seek-free-jump", &[], format!("{start} {target}")).stdout,
            format!("{}\n", times[target])
        );
    });
}

#[test]
fn the_moving_example_matches_a_chase_second_by_second() {
    for_seeds(25, |rng| {
        let (start, target) = (rng.usize(..50), rng.usize(..500));
        let caught = walks(start, 5000)
            .enumerate()
            .position(|(t, counts)| counts[target + t * (t + 1) / 2] > 0)
            .unwrap();
        assert_eq!(
            run("hide-and-seek-moving", &[], format!("{start} {target}")).stdout,
            format!("{caught}\n")
        );
    });
}
