//! After CSES 1669: any cycle in an undirected graph.

use state_search::{input, marker::Usize1, read, spaced, undirected_cycle};

fn main() {
    input! { n: usize, m: usize, roads: with read::undirected::<Usize1, ()>(n, m) }
    let Some(trip) = undirected_cycle(0..n, 0..n, roads.steps()) else {
        return println!("IMPOSSIBLE");
    };
    println!("{}\n{}", trip.states.len(), spaced(trip.states.iter().map(|city| city + 1)));
}
