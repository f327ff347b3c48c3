//! What searches hold and allocate, counted at the allocator.

use allocation_counter::measure;
use state_search::problems::{trap_maze::Maze, Problem};
use state_search::{backtrack, bfs, bfs01, dijkstra, idastar, Bfs, Clipped, Go, Hashed};

const STATES: usize = 1_000_000;

/// Sizes on both sides of a power of two, where a vector that doubles is at its best and worst.
const SIZES: [usize; 3] = [260_000, 263_000, 400_000];

#[test]
fn bfs_holds_nine_bytes_a_state_whatever_it_is_asked() {
    for size in SIZES {
        let mut search = None;
        let held = measure(|| {
            let search = search.insert(bfs(Clipped(0..size), [0], |x, go| {
                [2 * x + 1, 2 * x + 2].into_iter().for_each(|next| go.to(next))
            }));
            assert_eq!(
                search.path_to(size - 1).map(|path| path.len() as u32),
                Some(size.ilog2() + 1)
            );
            assert_eq!((search.cost_to(6), search.count()), (Some(2), size));
        });
        assert!(held.bytes_current as usize <= size * 19 / 2 && held.count_total < 100, "{held:?}");
    }
}

#[test]
fn bfs_files_no_parents_for_one_cost_of_scattered_states() {
    let used = measure(|| {
        let flips = |bits: u32, go: &mut Go<_, Bfs>| (6..22).for_each(|bit| go.to(bits ^ 1 << bit));
        assert_eq!(bfs(0..1 << 22, [0], flips).cost_to(0xffff << 6), Some(16));
    });
    assert!(used.bytes_max < 5 << 20, "{used:?}");
}

#[test]
fn a_weighted_search_holds_its_tables_and_four_bytes_a_state_settled() {
    for size in SIZES {
        let mut searches = (None, None);
        let held = measure(|| {
            let first = searches.0.insert(dijkstra(Clipped(0..size), [0], |x, go| go.to(x + 1, 7)));
            let second = searches.1.insert(bfs01(Clipped(0..size), [0], |x, go| go.to(x + 1, 1)));
            assert_eq!((first.count(), second.count()), (size, size));
        });
        let stated = (12 + 8) * size + 2 * 4 * size.next_power_of_two();
        assert!(held.bytes_current as usize <= stated + 4000 && held.count_total < 200, "{held:?}");
    }
}

#[test]
fn a_small_search_costs_what_it_visits_and_gives_it_all_back() {
    for size in [100_000, 1_000_000, 1_000_001, 2_000_000_000] {
        let used = measure(|| {
            assert_eq!(dijkstra(0..size, [5], |x, go| go.to(x * 2, 2)).cost_to(160), Some(10));
            let labels = bfs(0..size, [size - 10], |x, go| go.via(x).to(x + 3)).labels_to(size - 4);
            assert_eq!(labels, Some(vec![size - 10, size - 7]));
        });
        assert!(used.bytes_total < 10_000 && used.bytes_current == 0, "{used:?}");
    }
}

#[test]
fn a_long_search_in_a_huge_space_costs_what_it_visits() {
    let used = measure(|| {
        assert!(dijkstra(0..1_000_000_000, [0], |x, go| go.to(x + 1, 1))
            .cost_to(200_000)
            .is_some());
    });
    assert!(used.bytes_max < 100 * 200_000 && used.bytes_current == 0, "{used:?}");
}

#[test]
fn idastar_holds_only_its_path() {
    let used = measure(|| {
        let moves = |x: u32, go: &mut state_search::Deepen<u32, _>| {
            (0..2).for_each(|bit| go.to(2 * x + bit, 1))
        };
        assert_eq!(idastar([1], moves, |_| 0, |&x| x == 100_000).map(|route| route.cost), Some(16));
    });
    assert!(used.bytes_max < 8000, "{used:?}");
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

#[test]
fn a_maze_pays_for_its_roads_and_not_for_the_rooms_that_it_declares() {
    let maze = Maze::new(1_000_000, 1, 1_000_000, [[1, 1_000_000, 7]], 2..18).unwrap();
    let used = measure(|| assert_eq!(maze.answer(), Some(7)));
    assert!(used.bytes_total < 50_000, "{used:?}");
}
