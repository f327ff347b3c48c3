//! How spaces number their states.

use itertools::{iproduct, Itertools};
use state_search::{bfs, Clipped, Hashed, Space};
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
fn hashed_compares_few_states_whatever_their_pattern() {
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
    for stride in [1, 16, 1 << 32, 1 << 51, 107_897, 0x9e37_79b9_7f4a_7c15] {
        COMPARISONS.set(0);
        assert_numbers(Hashed::new(), (0..5000u64).map(|n| Counted(n.wrapping_mul(stride))));
        // The test itself compares each state twice, and finding it again takes a third.
        assert!(COMPARISONS.get() < 4 * 5000, "{} comparisons at {stride}", COMPARISONS.get());
    }
}

#[test]
fn clipping_drops_a_step_below_an_unsigned_zero() {
    let walk = bfs(Clipped(0..3usize), [0], |x, go| {
        [x.wrapping_sub(1), x + 1].into_iter().for_each(|x| go.to(x))
    });
    assert_eq!(walk.collect_vec(), [(0, 0), (1, 1), (2, 2)]);
}
