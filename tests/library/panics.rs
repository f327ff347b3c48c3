//! Bad use panics with its cause, at the user's own line.

use proconio::source::once::OnceSource;
use state_search::*;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::panic;

/// The message and the file of the panic.
fn caught(bad_use: fn()) -> (String, String) {
    thread_local!(static FILE: RefCell<String> = const { RefCell::new(String::new()) });
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            FILE.set(info.location().unwrap().file().into());
            usual(info);
        }));
    });
    let payload = panic::catch_unwind(bad_use).expect_err("it does not panic");
    let text = payload.downcast_ref::<&str>().map(|text| text.to_string());
    (text.unwrap_or_else(|| *payload.downcast().unwrap()), FILE.take())
}

macro_rules! loud {
    ($($name:ident: $message:literal, $bad_use:expr;)*) => {$(
        #[test]
        fn $name() {
            let (message, file) = caught(|| {
                let _ = $bad_use;
            });
            assert!(message.contains($message) && file == file!(), "{message} in {file}");
        }
    )*};
}

loud! {
    a_move_outside: "3 is outside the space 0..3: widen it, or use Clipped", bfs(0..3, [0], |x, go| go.to(x + 1)).count();
    a_move_outside_after_the_goal: "99 is outside", bfs(0..3, [0], |_, go| [1, 99].into_iter().for_each(|x| go.to(x))).cost_to(1);
    a_move_outside_one_axis: "(0, 2) is outside the space (0..9, 0..2)", bfs((0..9, 0..2), [(0, 1)], |_, go| go.to((0, 2))).count();
    a_move_outside_the_unclipped_axis: "(0, 2) is outside the space (Clipped(0..9), 0..2)", bfs((Clipped(0..9), 0..2), [(0, 1)], |_, go| go.to((0, 2))).count();
    a_goal_outside: "7 is outside", bfs(0..3, [0], |_, _| {}).labels_to(7);
    a_cost_asked_outside: "7 is outside", bfs(0..3, [0], |_, _| {}).costs().to(7);
    a_start_outside_a_clipped_space: "a start is outside", bfs(Clipped(0..3), [3], |_, _| {});
    a_space_too_large: "too large", bfs((0..1u64 << 40, 0..1u64 << 40), [(0, 0)], |_, _| {});
    a_space_of_every_u64: "too large", cheapest_walks(0..=u64::MAX, [0], |_, _| {}, 1);
    an_overflow: "from 2 (reached at 18446744073709551614) to 3 costs 9223372036854775807: the total overflows", dijkstra(0..9, [0], |x, go| go.to(x + 1, u64::MAX / 2)).count();
    a_negative_cost: "from 0 (reached at 0) to 1 costs 18446744073709551611: it looks negative", dijkstra(0..2, [0], |_, go| go.to(1, -5i64 as u64)).count();
    a_negative_cost_in_a_hashed_space: "from (3, -5) (reached at 0) to (4, 0) costs", dijkstra(Hashed::new(), [(3u8, -5)], |_, go| go.to((4, 0), u64::MAX)).count();
    the_least_negative_looking_cost: "looks negative", count_paths(0..2, [0], |_, go| go.to(1, 1 << 63)).count();
    a_negative_cost_on_a_dropped_move: "looks negative", dijkstra(Clipped(0..2), [0], |_, go| go.to(2, 1 << 63)).count();
    a_negative_start: "the start 1 costs 18446744073709551615: it looks negative", dijkstra_from(0..2, [(1, u64::MAX)], |_, _| {});
    a_negative_cost_in_idastar: "looks negative", idastar([0], |_, go| go.to(1, 1 << 63), |_| 0, |_| false);
    a_cost_of_seven_that_changes_nothing: "costs 7: a move of bfs01 costs 0 or 1", bfs01(0..2, [0], |_, go| [1, 7].into_iter().for_each(|cost| go.to(1, cost))).cost_to(1);
    a_label_too_large: "a label is at most", bfs(0..2, [0], |_, go| go.via(usize::MAX).to(1)).count();
    a_nan_start: "the start 0 costs NaN", best_first(0..2, [(0, f64::NAN)], |_, _| {});
    a_nan_in_a_tuple: "NaN cannot be ordered", best_first(0..2, [(0, (0, 0.0))], |_, go| go.at(1, (1, f64::NAN))).count();
    a_step_backwards: "(reached at Reverse(1)) to 1 costs Reverse(2): a total cannot decrease", best_first(0..2, [(0, Reverse(1))], |_, go| go.at(1, Reverse(2))).count();
    an_arrival_before_leaving: "(reached at 5) to 1 costs 4: a total cannot decrease", dijkstra_from(0..2, [(0, 5)], |_, go| go.at(1, 4)).count();
    a_negative_overflow: "overflows i64", bellman_ford(0..3, [0], |x, go| go.to(x + 1, i64::MIN + 1)).count();
    a_path_with_no_bound: "0 is unbounded", bellman_ford(0..1, [0], |_, go| go.to(0, -1)).path_to(0);
    a_last_move_after_a_negative_cycle: "1 is unbounded", bellman_ford(0..2, [0], |x, go| (x..2).for_each(|to| go.to(to, x as i64 - 1))).last_move(1);
    an_estimate_too_high: "exceeds", astar(0..3, [0], |x, go| go.to(x + 1, 1), |&x| [0, 5, 0][x], |&x| x == 2).next();
    an_estimate_too_high_in_idastar: "exceeds", idastar([0], |x, go| go.to(x + 1, 1), |&x| [0, 5, 0][x], |&x| x == 2);
    a_modulus_of_zero: "zero", count_paths(0..1, [0], |_, _| {}).modulo(0);
    a_modulus_too_late: "before", { let mut search = count_paths(0..1, [0], |_, _| {}); search.next(); search.modulo(7) };
    a_component_too_many: "no component 1", components(0..2, [0], |_, _| {}).members(1).len();
    choices_after_min: "no state was just yielded", { let mut dice = backtrack(2, 0, |_, sum, go| (1..4).for_each(|die| go.choose(die, sum + die))); dice.by_ref().min(); dice.choices().len() };
    two_finishes: "finishes twice", backtrack(usize::MAX, 0, |_, _, go: &mut Choose<_, ()>| (0..2).for_each(|n| go.finish(n))).next();
    a_walk_after_the_last: "nothing was just yielded", { let mut walks = cheapest_walks(0..1, [0], |_, go| go.to(0, 1), 2); walks.by_ref().count(); walks.path() };
    a_negative_edge: "edge 1 costs -5, which is not a u64", dijkstra(0..2, [0], Graph::directed(2, [(0, 1, 5), (1, 0, -5)]).moves()).count();
    a_meeting_of_timetables: "must use go.to, not go.at", { let side = |start| dijkstra(0..3, [start], |x, go| go.at((x + 1) % 3, 7)); side(0).meet(&mut side(2), 99) };
    an_unreachable_index: "1 is unreachable", bfs(0..2, [0], |_, _| {}).costs()[1];
    an_unreachable_depth: "1 is unreachable", dfs(0..2, [0], |_, _| {}).depth(1);
    a_value_that_depends_on_itself: "the value of (1, true) depends on itself", memo((0..3, false..=true), |(x, odd), values| -> u8 { values.of((x.max(1), !odd)) }).of((0, false));
    a_memo_outside: "3 is outside the space 0..3", memo(0..3, |x, values| -> u8 { values.of(x + 1) }).of(0);
    a_one_way_edge: "from 0 to 1 has no reverse move", undirected_cycle(0..2, [0], |_, go| go.to(1));
    a_one_way_edge_to_an_earlier_tree: "from 1 to 0 has no reverse move", undirected_cycle(0..2, 0..2, |x, go| if x == 1 { go.to(0) });
    a_negative_float: "cannot be negative", astar_float(0..2, [0], |_, go| go.to(1, -0.5), |_| 0.0, |_| false).next();
    a_float_estimate_too_high: "exceeds", astar_float(0..3, [0], |x, go| go.to(x + 1, 1.0), |&x| [0.0, 1.001, 0.0][x], |&x| x == 2).next();
    a_row_with_spaces: "row 0 has spaces", { input! { from OnceSource::from("# . #\n. . ."), _grid: with read::grid_to_end() } };
    a_row_that_is_not_ascii: "row 1 is not ASCII", { input! { from OnceSource::from("abc\n□"), _grid: with read::grid_to_end() } };
    an_edge_that_starts_outside: "edge 0 joins 3 and 0", Graph::undirected(3, [(3, 0)]);
    an_edge_outside: "edge 1 joins 2 and 3, but vertices are 0..3; to count from 1, read Usize1", Graph::directed(3, [(1, 2), (2, 3)]);
    a_vertex_outside: "vertex 3 is outside", Graph::directed(3, [(1, 2)]).neighbours(3).len();
    a_ragged_grid: "row 1 has 1 cells, but the grid is 2 wide", Grid::new([vec![1, 2], vec![3]]);
    a_cell_outside: "(0, 3) is outside the grid of 2 × 3", Grid::filled(2, 3, 0)[(0, 3)];
    a_ninth_direction: "no direction 8", Grid::filled(2, 3, 0).step((0, 0), 8);
    a_row_too_long: "row 0 has 3 cells, but the grid is 2 wide", { input! { from OnceSource::from("abc abc"), _grid: with read::grid(2, 2) } };
    a_vertex_read_outside: "edge 0 joins 0 and 9", { input! { from OnceSource::from("0 9"), _graph: with read::directed::<usize, ()>(2, 1) } };
}

#[test]
fn a_bad_start_or_goal_is_not_told_to_clip() {
    for bad_use in [|| drop(bfs(0..3, [7], |_, _| {})), || _ = bfs(0..3, [0], |_, _| {}).cost_to(7)]
    {
        assert_eq!(caught(bad_use).0, "7 is outside the space 0..3");
    }
}
