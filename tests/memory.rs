//! What searches hold and allocate, counted at the allocator.

use allocation_counter::measure;
use state_search::problems::{trap_maze::Maze, Problem};
use state_search::*;

const STATES: usize = 1_000_000;

/// The moves on a lattice that is 500 states wide, with these costs if there are any.
macro_rules! lattice {
    ($($across:expr, $down:expr)?) => {
        |x, go| {
            go.to(x + 1 $(, $across)?);
            go.to(x + 500 $(, $down)?);
        }
    };
}

/// The sizes lie on both sides of a power of two, where a vector that doubles is at its best and worst.
fn peak_bytes_per_state(search: fn(Clipped<std::ops::Range<usize>>, usize)) -> usize {
    let peak = |size| measure(|| search(Clipped(0..size), size - 1)).bytes_max as usize;
    [260_000, 263_000, 400_000].map(|size| peak(size).div_ceil(size)).into_iter().max().unwrap()
}

#[test]
fn the_guide_gives_the_measured_peaks() {
    let searches: [(&str, fn(_, _)); 12] = [
        ("`bfs`", |space, last| _ = bfs(space, [0], lattice!()).path_to(last)),
        ("`bfs`, with a query for every state", |space, last| {
            let mut search = bfs(space, [0], lattice!());
            (0..last).rev().for_each(|x| _ = search.cost_to(x));
        }),
        ("`bfs01`", |space, last| _ = bfs01(space, [0], lattice!(1, 0)).path_to(last)),
        ("`dijkstra`", |space, last| _ = dijkstra(space, [0], lattice!(2, 7)).path_to(last)),
        ("`dijkstra`, with distances above 2³²", |space, last| {
            _ = dijkstra(space, [0], lattice!(2 << 30, 7 << 30)).path_to(last)
        }),
        ("`bellman_ford`", |space, last| {
            _ = bellman_ford(space, [0], lattice!(2, -7)).cost_to(last)
        }),
        ("`count_paths`", |space, last| _ = count_paths(space, [0], lattice!(2, 7)).count_to(last)),
        ("`count_paths`, with every cost 0", |space, last| {
            _ = count_paths(space, [0], lattice!(0, 0)).count_to(last)
        }),
        ("`cheapest_paths`", |space, last| {
            _ = cheapest_paths(space, [0], lattice!(2, 7)).states_on_paths(|&x| x == last)
        }),
        ("`components`", |space, _| _ = components(space, [0], lattice!()).of(0)),
        ("`dfs`", |space, _| _ = dfs(space, [0], lattice!()).subtree(0)),
        ("`strong_components`", |space, _| _ = strong_components(space, [0], lattice!()).of(0)),
    ];
    let rows =
        searches.map(|(name, search)| format!("| {name} | {} |\n", peak_bytes_per_state(search)));
    assert!(include_str!("../docs/guide.md").contains(&rows.concat()), "\n{}", rows.concat());
}

#[test]
fn a_scattered_bfs_takes_a_bit_for_each_state_of_a_large_space() {
    let used = measure(|| {
        let flips =
            |bits: u32, go: &mut Go<_, Bfs>| (10..27).for_each(|bit| go.to(bits ^ 1 << bit));
        assert_eq!(bfs(0..1 << 27, [0], flips).cost_to(0x1ffff << 10), Some(17));
    });
    assert!(used.bytes_max < 24 << 20, "{used:?}");
}

#[test]
fn cheapest_walks_holds_k_walks_for_each_state_however_many_moves_there_are() {
    let (states, k) = (200, 20);
    let used = measure(|| {
        let moves = |from: u64, go: &mut Go<_, CheapestWalks>| {
            (0..states).for_each(|to| go.to(to, (from * 31 + to * to * 17) % 1009 + 1))
        };
        assert_eq!(cheapest_walks(0..states, [0], moves, k).count(), states as usize * k);
    });
    assert!(used.bytes_max < 250 * states * k as u64, "{used:?}");

    // Here each move is better than all earlier moves to its target.
    let states = 2 * states;
    let used = measure(|| {
        let improving = |from: u64, go: &mut Go<_, CheapestWalks>| {
            (from + 1..=states).for_each(|to| go.to(to, 2 * (to - from) * (to - from)))
        };
        let last = cheapest_walks(0..=states, [0], improving, k).find(|walk| walk.0 == states);
        assert_eq!(last, Some((states, 2 * states)));
    });
    assert!(used.bytes_max < 250 * states * k as u64, "{used:?}");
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
        let moves = |x: u32, go: &mut Deepen<u32, _>| (0..2).for_each(|bit| go.to(2 * x + bit, 1));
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
    let path = |x: usize, go: &mut Go<_, Dfs>| go.to((x + 1) % STATES);
    assert_eq!(dfs(0..STATES, [0], path).depth(last), last);
    assert_eq!(directed_cycle(0..STATES, [0], path).unwrap().states.len(), STATES + 1);
    assert_eq!(strong_components(0..STATES, [0], path).count(), 1);
    assert_eq!(backtrack(STATES, 0, |_, depth, go| go.choose((), depth + 1)).next(), Some(STATES));
}

#[test]
fn a_maze_pays_for_its_roads_and_not_for_the_rooms_that_it_declares() {
    let maze = Maze::new(1_000_000, 1, 1_000_000, [[1, 1_000_000, 7]], 2..18).unwrap();
    let used = measure(|| assert_eq!(maze.answer(), Some(7)));
    assert!(used.bytes_total < 50_000, "{used:?}");
}
