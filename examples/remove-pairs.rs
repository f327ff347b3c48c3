//! After AtCoder ABC354 E: players take turns to remove two matching cards. Who wins?

use state_search::{input, memo};

fn main() {
    input! { n: usize, cards: [(u32, u32); n] }
    let all_pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
    let matching = all_pairs.filter(|&(a, b)| cards[a].0 == cards[b].0 || cards[a].1 == cards[b].1);
    // A set of cards is a bitmask.
    let pairs: Vec<u32> = matching.map(|(a, b)| 1 << a | 1 << b).collect();
    let mut wins = memo(0..1 << n, |left: u32, wins| -> bool {
        pairs.iter().any(|&pair| left & pair == pair && !wins.of(left ^ pair))
    });
    println!("{}", if wins.of((1 << n) - 1) { "Takahashi" } else { "Aoki" });
}
