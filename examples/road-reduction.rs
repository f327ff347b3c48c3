//! After AtCoder ABC252 E: the roads of a shortest-path tree from the first city.

use state_search::{dijkstra, input, marker::Usize1, read, spaced};

fn main() {
    input! { n: usize, m: usize, roads: with read::undirected::<Usize1, u32>(n, m) }
    let mut search = dijkstra(0..n, [0], roads.moves());
    let kept = (1..n).filter_map(|city| search.last_move(city)?.label);
    println!("{}", spaced(kept.map(|road| road + 1)));
}
