//! After Kattis muddyhike: a bottleneck path from the left column to the right column.

use state_search::{best_first, input, read};

fn main() {
    input! { h: usize, w: usize, depth: with read::grid_of::<u32>(h, w) }
    let starts = (0..h).map(|row| ((row, 0), depth[(row, 0)]));
    let mut search = best_first(&depth, starts, |cell, go| {
        for (next, _) in depth.neighbours(cell) {
            go.at(next, go.cost().max(depth[next]));
        }
    });
    let (_, deepest) = search.find(|&((_, column), _)| column == w - 1).unwrap();
    println!("{deepest}");
}
