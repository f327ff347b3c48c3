//! After AtCoder ABC325 C: the number of connected components of sensors, with 8 neighbours to a
//! cell.

use state_search::{components, input, read};

fn main() {
    input! { h: usize, w: usize, map: with read::grid(h, w) }
    let groups = components(&map, map.find_all(b'#'), map.steps8(|cell| cell == b'#'));
    println!("{}", groups.count());
}
