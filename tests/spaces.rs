//! How spaces number their states, and what is loud.

use itertools::{iproduct, Itertools};
use state_search::{astar, bfs, bfs01, count_paths, dijkstra, Clipped, Hashed, Space};
use std::cell::Cell;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

fn assert_numbers<T: Clone + PartialEq + Debug>(
    mut space: impl Space<State = T>,
    states: impl Iterator<Item = T> + Clone,
) {
    for _ in 0..2 {
        for (id, state) in (0..).zip(states.clone()) {
            assert_eq!(space.id(state.clone()), Some(id));
            assert_eq!(space.state(id), state);
        }
    }
    assert!([0, states.count()].contains(&space.capacity()));
}

#[test]
fn ranges_and_tuples_number_their_states_in_order() {
    assert_numbers(-3..4, -3..4);
    assert_numbers(i8::MIN..=i8::MAX, i8::MIN..=i8::MAX);
    assert_numbers(u64::MAX - 2..=u64::MAX, u64::MAX - 2..=u64::MAX);
    assert_numbers(i64::MIN..i64::MIN + 3, i64::MIN..i64::MIN + 3);
    assert_numbers((-2..1, false..=true), iproduct!(-2..1, [false, true]));
    assert_numbers((1..3u8, -1..=1, 0..4usize), iproduct!(1..3, -1..=1, 0..4));
    assert_numbers(
        (0..2, 0..3, 0..1, 5..7, true..=true),
        iproduct!(0..2, 0..3, 0..1, 5..7, [true]),
    );
    assert_numbers((Clipped((0..2, 0..3)), 0..2), iproduct!(iproduct!(0..2, 0..3), 0..2));
}

#[test]
fn a_backwards_range_is_empty() {
    let (low, high) = (2, 5);
    assert_eq!(
        ((high..low).capacity(), (high..=low).capacity(), (0..9, high..low).capacity()),
        (0, 0, 0)
    );
}

#[test]
fn hashed_numbers_states_as_it_meets_them() {
    assert_numbers(Hashed::new(), (0..5000u64).map(|n| n << 40));
    assert_numbers(Hashed::new(), (0..3000).map(|n| "x".repeat(n % 20) + &n.to_string()));
}

#[test]
fn hashed_survives_a_hash_that_is_always_the_same() {
    #[derive(Clone, PartialEq, Eq, Debug)]
    struct Constant(u32);
    impl Hash for Constant {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }
    assert_numbers(Hashed::new(), (0..500).map(Constant));
}

#[test]
fn hashed_escapes_states_that_are_made_to_collide() {
    thread_local!(static COMPARISONS: Cell<usize> = const { Cell::new(0) });
    #[derive(Clone, Eq, Debug)]
    struct Counted(u64);
    impl Hash for Counted {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }
    impl PartialEq for Counted {
        fn eq(&self, other: &Self) -> bool {
            COMPARISONS.set(COMPARISONS.get() + 1);
            self.0 == other.0
        }
    }
    // The first multiplier takes these to 0, 1, 2 and so on, which all share a slot and a tag.
    let inverse = 0xf1de_83e1_9937_733du64;
    let lines = (0..).map(|n: u64| n.wrapping_mul(inverse)).filter(|line| line >> 60 == 0);
    assert_numbers(Hashed::new(), lines.map(|line| Counted(line << 4)).take(5000));
    let comparisons = COMPARISONS.get();
    assert!((15_400..30_000).contains(&comparisons), "{comparisons} comparisons");
}

#[test]
fn clipping_drops_a_step_below_an_unsigned_zero() {
    let walk = bfs(Clipped(0..3usize), [0], |x, go| {
        [x.wrapping_sub(1), x + 1].into_iter().for_each(|x| go.to(x))
    });
    assert_eq!(walk.collect_vec(), [(0, 0), (1, 1), (2, 2)]);
}

#[test]
fn a_goal_makes_no_moves_and_no_state_moves_twice() {
    let mut expanded = Vec::new();
    let mut search = dijkstra(0..4, [0], |x, go| {
        expanded.push(x);
        go.to(x + 1, 5);
    });
    assert_eq!(
        (search.cost_to(2), search.cost_to(1), search.cost_to(3)),
        (Some(10), Some(5), Some(15))
    );
    assert_eq!(expanded, [0, 1, 2]);
}

#[test]
fn the_largest_cost_is_exact() {
    assert_eq!(dijkstra(0..2, [0], |_, go| go.to(1, u64::MAX - 1)).cost_to(1), Some(u64::MAX - 1));
}

macro_rules! loud {
    ($($name:ident: $message:literal, $search:expr;)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            let _ = $search;
        }
    )*};
}

loud! {
    a_move_outside: "3 is outside the space 0..3", bfs(0..3, [0], |x, go| go.to(x + 1)).count();
    a_move_outside_one_axis: "(0, 2) is outside", bfs((0..9, 0..2), [(0, 1)], |_, go| go.to((0, 2))).count();
    a_move_outside_the_unclipped_axis: "(0, 2) is outside", bfs((Clipped(0..9), 0..2), [(0, 1)], |_, go| go.to((0, 2))).count();
    a_goal_outside: "7 is outside", bfs(0..3, [0], |_, _| {}).cost_to(7);
    a_start_outside_a_clipped_space: "a start is outside", bfs(Clipped(0..3), [3], |_, _| {});
    a_space_too_large: "too large", bfs((0..1u64 << 40, 0..1u64 << 40), [(0, 0)], |_, _| {});
    a_space_of_every_u64: "too large", bfs(0..=u64::MAX, [0], |_, _| {});
    an_overflow: "overflows", dijkstra(0..9, [0], |x, go| go.to(x + 1, 1 << 63)).count();
    a_cost_of_two_in_bfs01: "costs 0 or 1", bfs01(0..2, [0], |_, go| go.to(1, 2)).count();
    an_estimate_too_high: "exceeds", astar(0..3, [0], |x, go| go.to(x + 1, 1), |&x| [0, 5, 0][x], |&x| x == 2).next();
    a_modulus_of_zero: "zero", count_paths(0..1, [0], |_, _| {}).modulo(0);
    a_modulus_too_late: "before", { let mut search = count_paths(0..1, [0], |_, _| {}); search.next(); search.modulo(7) };
}
