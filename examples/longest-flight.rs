//! After CSES 1680: the longest path from the first city to the last, in a directed acyclic graph.

use state_search::{input, marker::Usize1, read, spaced, topological_order};
use std::iter::successors;

fn main() {
    input! { n: usize, m: usize, flights: with read::directed::<Usize1, ()>(n, m) }
    // For each city: the most cities on a route from it to the last one, and the next city.
    let mut best: Vec<Option<(u32, usize)>> = vec![None; n];
    for city in topological_order(0..n, [0], flights.steps()).unwrap().into_iter().rev() {
        let options = flights.neighbours(city).filter_map(|(to, _)| Some((best[to]?.0 + 1, to)));
        best[city] = if city == n - 1 { Some((1, n)) } else { options.max() };
    }
    let Some((cities, _)) = best[0] else { return println!("IMPOSSIBLE") };
    let route = successors(Some(0), |&city| Some(best[city]?.1).filter(|&next| next < n));
    println!("{cities}\n{}", spaced(route.map(|city| city + 1)));
}
