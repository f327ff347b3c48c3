//! After CSES 1196: the costs of the k shortest walks from the first city to the last.

use state_search::{cheapest_walks, input, marker::Usize1, read, spaced};

fn main() {
    input! { n: usize, m: usize, k: usize, flights: with read::directed::<Usize1, u32>(n, m) }
    let routes = cheapest_walks(0..n, [0], flights.moves(), k).filter(|&(city, _)| city == n - 1);
    println!("{}", spaced(routes.take(k).map(|(_, price)| price)));
}
