//! What searches hold and allocate, counted at the allocator.

use allocation_counter::measure;
use state_search::{backtrack, bfs, bfs01, dijkstra, Clipped, Hashed};

const STATES: usize = 1_000_000;

#[test]
fn a_weighted_search_holds_twelve_bytes_a_state() {
    let mut searches = (None, None);
    let held = measure(|| {
        let first = searches.0.insert(dijkstra(Clipped(0..STATES), [0], |x, go| go.to(x + 1, 7)));
        let second = searches.1.insert(bfs01(Clipped(0..STATES), [0], |x, go| go.to(x + 1, 1)));
        assert_eq!((first.count(), second.count()), (STATES, STATES));
    });
    assert!(held.bytes_current as usize <= 2 * 12 * STATES + 2000, "{held:?}");
    assert!(held.count_total < 100, "an expansion allocates: {held:?}");
}

#[test]
fn bfs_holds_under_twelve_bytes_a_state_with_its_queue() {
    let mut search = None;
    let held = measure(|| {
        let search = search.insert(bfs(Clipped(0..STATES), [0], |x, go| go.to(x + 1)));
        assert_eq!(search.cost_to(STATES - 1), Some(STATES as u64 - 1));
    });
    assert!(held.bytes_current as usize <= 9 * STATES && held.count_total < 100, "{held:?}");
}

#[test]
fn small_searches_in_a_large_space_share_their_storage() {
    let case = |start: usize| {
        assert_eq!(
            dijkstra(0..STATES, [start], |x, go| go.to(x + 1, 2)).cost_to(start + 9),
            Some(18)
        );
        assert_eq!(
            bfs(0..STATES, [start], |x, go| go.to(x + 3)).path_to(start + 9).map(|path| path.len()),
            Some(4)
        );
    };
    case(0);
    let later = measure(|| (1..=100).for_each(case));
    assert!(later.bytes_total < 100 * 12_000, "{later:?}");
}

#[test]
fn a_million_steps_fit_the_default_stack() {
    let last = STATES - 1;
    assert!(bfs(0..STATES, [0], |x, go| go.to(x + 1))
        .path_to(last)
        .unwrap()
        .into_iter()
        .eq(0..STATES));
    assert!(dijkstra(Hashed::new(), [0], |x, go| go.to(x + 1, 0))
        .path_to(last)
        .unwrap()
        .into_iter()
        .eq(0..STATES));
    assert_eq!(backtrack(STATES, 0, |_, depth, go| go.choose((), depth + 1)).next(), Some(STATES));
}
