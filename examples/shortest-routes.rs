//! After CSES 1671: the distance from the first city to each city.

use state_search::{dijkstra, input, marker::Usize1, read, spaced};

fn main() {
    input! { n: usize, m: usize, flights: with read::directed::<Usize1, u32>(n, m) }
    let costs = dijkstra(0..n, [0], flights.moves()).costs();
    println!("{}", spaced((0..n).map(|city| costs.to(city))));
}
