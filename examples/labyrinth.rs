//! After CSES 1193: a shortest path from A to B through a grid, as letters.

use state_search::{bfs, input, read};

fn main() {
    input! { h: usize, w: usize, maze: with read::grid(h, w) }
    let mut search = bfs(&maze, maze.find(b'A'), maze.steps(|cell| cell != b'#'));
    let Some(steps) = search.labels_to(maze.find(b'B').unwrap()) else { return println!("NO") };
    let letters: String = steps.iter().map(|&step| ['U', 'R', 'D', 'L'][step]).collect();
    println!("YES\n{}\n{letters}", steps.len());
}
