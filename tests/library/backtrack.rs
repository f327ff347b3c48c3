//! The backtracking engine against itertools' product of the choices.

use crate::common::for_seeds;
use fastrand::Rng;
use itertools::Itertools;
use state_search::{backtrack, Choose};

/// What can be chosen at each step. A step may have nothing, and there may be no step.
fn menus(rng: &mut Rng) -> Vec<Vec<u64>> {
    (0..rng.usize(..6))
        .map(|_| (0..rng.usize(..24).div_ceil(6)).map(|_| rng.u64(..20)).collect())
        .collect()
}

fn every_combination(menus: &[Vec<u64>]) -> impl Iterator<Item = Vec<u64>> + '_ {
    menus.iter().map(|menu| menu.iter().copied()).multi_cartesian_product()
}

#[test]
fn lists_every_combination_in_order() {
    for_seeds(300, |rng| {
        let menus = menus(rng);
        let mut sums = backtrack(menus.len(), 0, |step, sum, go| {
            menus[step].iter().for_each(|&n| go.choose(n, sum + n))
        });
        for expected in every_combination(&menus) {
            assert_eq!(sums.next(), Some(expected.iter().sum()));
            assert_eq!(sums.choices(), expected);
        }
        assert_eq!(sums.next(), None);
    });
}

#[test]
fn finds_the_first_of_the_best() {
    for_seeds(300, |rng| {
        let menus = menus(rng);
        // Bits only ever turn on, so an unfinished state's value is a lower bound.
        let search = backtrack(menus.len(), 0, |step, bits, go| {
            menus[step].iter().for_each(|&n| go.choose(n, bits | n))
        });
        let costed = every_combination(&menus)
            .map(|choices| (choices.iter().fold(0, |bits, n| bits | n), choices));
        assert_eq!(search.minimize(|bits, _| *bits), costed.min_by_key(|(cost, _)| *cost));
    });
}

#[test]
fn the_bound_cuts_branches_off() {
    let mut bounded = 0;
    let search = backtrack(60, 0, |_, sum, go| (0..2).for_each(|n| go.choose(n, sum + n)));
    let best = search.minimize(|sum, _| {
        bounded += 1;
        *sum
    });
    assert_eq!((best, bounded), (Some((0, vec![0; 60])), 121));
}

/// The finished lists of choices, by recursion: a list finishes when its sum is a multiple of 3.
fn finished(menus: &[Vec<u64>], steps: usize, list: Vec<u64>) -> Vec<Vec<u64>> {
    if list.len() == steps {
        return vec![list];
    }
    let onward = menus.get(list.len()).into_iter().flatten();
    let onward = onward.flat_map(|&n| finished(menus, steps, [&list[..], &[n]].concat()));
    (list.iter().sum::<u64>() % 3 == 0).then(|| list.clone()).into_iter().chain(onward).collect()
}

#[test]
fn a_branch_may_finish_at_any_depth() {
    for_seeds(300, |rng| {
        let (menus, steps) = (menus(rng), rng.usize(..8));
        // A state is a sum, and the penalty for the steps not taken once it has finished.
        let branch = |step: usize, (sum, _): (u64, u64), go: &mut Choose<_, _>| {
            menus.get(step).into_iter().flatten().for_each(|&n| go.choose(n, (sum + n, 0)));
            if sum % 3 == 0 {
                go.finish((sum, 9 * (8 - step as u64)));
            }
        };
        let searches =
            [(backtrack(steps, (0, 0), branch), steps), (backtrack(usize::MAX, (0, 0), branch), 9)];
        for (mut search, steps) in searches {
            for expected in finished(&menus, steps, vec![]) {
                assert_eq!(search.next().map(|(sum, _)| sum), Some(expected.iter().sum()));
                assert_eq!(search.choices(), expected);
            }
            assert_eq!(search.next(), None);
        }
        let cost = |list: &[u64]| list.iter().sum::<u64>() + 9 * (8 - list.len() as u64);
        let costed = finished(&menus, 9, vec![]).into_iter().map(|list| (cost(&list), list));
        let best =
            backtrack(usize::MAX, (0, 0), branch).minimize(|(sum, penalty), _| *sum + *penalty);
        assert_eq!(best, costed.min_by_key(|(cost, _)| *cost));
    });
}

#[test]
fn a_state_that_finishes_and_continues_may_have_any_cost() {
    for_seeds(1000, |rng| {
        // A binary tree. A node that finishes has a cost, and any other an exact lower bound.
        let steps = [3, usize::MAX][rng.usize(..2)];
        let cost = |node: usize| (node >= 8 || rng.bool()).then(|| rng.u64(..20));
        let costs = (0..16).map(cost).collect_vec();
        let under =
            |top: usize| (1..16usize).filter(move |node| (0..4).any(|up| node >> up == top));
        let least = |top| under(top).filter_map(|node| costs[node]).min();
        let search = backtrack(steps, 1, |_, node: usize, go| {
            (0..2).filter(|_| node < 8).for_each(|bit| go.choose(bit, 2 * node + bit));
            costs[node].iter().for_each(|_| go.finish(node));
        });
        let (cost, bits) =
            search.minimize(|&mut node, _| costs[node].or(least(node)).unwrap()).unwrap();
        assert_eq!(
            [least(1), costs[bits.iter().fold(1, |node, bit| 2 * node + bit)]],
            [Some(cost); 2]
        );
    });
}
