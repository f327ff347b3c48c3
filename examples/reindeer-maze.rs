//! After Advent of Code 2024, day 16: the lowest score, and the cells on any shortest path.

use state_search::{cheapest_paths, direction::RIGHT, input, read};
use std::collections::HashSet;

fn main() {
    input! { maze: with read::grid_to_end() }
    let (start, end) = (maze.find(b'S').unwrap(), maze.find(b'E').unwrap());
    let mut search = cheapest_paths((&maze, 0..4), [(start, RIGHT)], |(cell, facing), go| {
        go.to((cell, (facing + 1) % 4), 1000);
        go.to((cell, (facing + 3) % 4), 1000);
        if let Some(next) = maze.step(cell, facing).filter(|&next| maze[next] != b'#') {
            go.to((next, facing), 1);
        }
    });
    let (_, score) = search.find(|&((cell, _), _)| cell == end).unwrap();
    let states = search.states_on_paths(|&(cell, _)| cell == end);
    let cells: HashSet<_> = states.into_iter().map(|(cell, _)| cell).collect();
    println!("{score}\n{}", cells.len());
}
