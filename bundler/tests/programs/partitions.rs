//! Input: 6 5 -3 8 -1 0 2
use itertools::{Either, Itertools};
use proconio::input;

fn main() {
    input! { n: usize, a: [i32; n] }
    let (debts, credits): (Vec<_>, Vec<_>) = a.iter().partition_map(|&x| if x < 0 { Either::Left(-x) } else { Either::Right(x) });
    println!("{}", debts.iter().sorted().merge(credits.iter().sorted()).join(" "));
    println!("{}", a.iter().powerset().filter(|set| set.iter().copied().sum::<i32>() == 4).count());
    println!("{:?} {:?}", a.iter().position_max(), a.iter().tuple_combinations().find(|(x, y)| *x + *y == 7));
}
