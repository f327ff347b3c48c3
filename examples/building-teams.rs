//! After CSES 1668: divide the pupils into two teams, so that no two friends are in the same team.

use state_search::{input, marker::Usize1, read, spaced, two_colouring};

fn main() {
    input! { n: usize, m: usize, friends: with read::undirected::<Usize1, ()>(n, m) }
    match two_colouring(0..n, 0..n, friends.steps()) {
        Some(teams) => println!("{}", spaced((0..n).map(|pupil| teams.of(pupil).unwrap() + 1))),
        None => println!("IMPOSSIBLE"),
    }
}
