//! After Advent of Code 2024, day 16: the least score, and the cells on any path that has it.

use state_search::{cheapest_paths, input, read};
use std::collections::HashSet;

const EAST: usize = 1;

fn main() {
    input! { maze: with read::grid_to_end() }
    let (start, end) = (maze.find(b'S').unwrap(), maze.find(b'E').unwrap());
    let mut search = cheapest_paths((&maze, 0..4), [(start, EAST)], |(cell, way), go| {
        go.to((cell, (way + 1) % 4), 1000);
        go.to((cell, (way + 3) % 4), 1000);
        if let Some(next) = maze.step(cell, way).filter(|&next| maze[next] != b'#') {
            go.to((next, way), 1);
        }
    });
    let (_, score) = search.find(|&((cell, _), _)| cell == end).unwrap();
    let states = search.states_on_paths(|&(cell, _)| cell == end);
    let cells: HashSet<_> = states.into_iter().map(|(cell, _)| cell).collect();
    println!("{score}\n{}", cells.len());
}
