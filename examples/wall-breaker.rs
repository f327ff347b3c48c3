//! After AtCoder ABC400 D: the fewest kicks to reach the goal. A kick clears the next two cells.

use state_search::{bfs01, input, marker::Usize1, read};

fn main() {
    input! { h: usize, w: usize, town: with read::grid(h, w) }
    input! { start: (Usize1, Usize1), goal: (Usize1, Usize1) }
    let mut search = bfs01(&town, [start], |cell, go| {
        for (next, direction) in town.neighbours(cell) {
            go.to(next, (town[next] == b'#').into());
            if let Some(beyond) = town.step(next, direction) {
                go.to(beyond, 1);
            }
        }
    });
    println!("{}", search.cost_to(goal).unwrap());
}
