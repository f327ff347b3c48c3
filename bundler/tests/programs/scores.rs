//! Input: ann 3.5 bo 2 ann 4 cy 2 bo 9
use ::itertools::{self as it, EitherOrBoth::*, Itertools};
use proconio::{input, is_stdin_empty};

fn main() {
    let mut scores = Vec::new();
    while !is_stdin_empty() {
        input! { name: String, score: f64 }
        scores.push((name, score));
    }
    let totals = scores.iter().cloned().into_grouping_map().sum();
    let (names, sums): (Vec<_>, Vec<_>) = it::multiunzip(totals.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1)));
    for pair in names.iter().zip_longest(["gold", "silver"]) {
        match pair {
            Both(name, medal) => println!("{name} {medal}"),
            Left(name) => println!("{name}"),
            Right(_) => unreachable!(),
        }
    }
    println!("{} {:?}", sums.iter().all_equal(), scores.iter().map(|score| &score.0).duplicates().collect_vec());
}
