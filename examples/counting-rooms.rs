//! After CSES 1192: the number of connected components of floor cells.

use state_search::{components, input, read};

fn main() {
    input! { h: usize, w: usize, map: with read::grid(h, w) }
    let rooms = components(&map, map.find_all(b'.'), map.steps(|cell| cell == b'.'));
    println!("{}", rooms.count());
}
