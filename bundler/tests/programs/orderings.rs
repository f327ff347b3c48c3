//! Input: 4 3 1 4 1
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { numbers: [i64] }
    let swing = |order: &Vec<&i64>| order.iter().tuple_windows().map(|(a, b)| (*a - *b).abs()).sum::<i64>();
    let best = numbers.iter().permutations(numbers.len()).unique().max_by_key(swing).unwrap();
    println!("{}", best.iter().join(" "));
    for pair in numbers.iter().sorted().dedup().combinations(2) {
        println!("{pair:?}");
    }
}
