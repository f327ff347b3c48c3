//! Input: 3 1 2 3 4 5 6 7 8 9
use itertools::{chain, izip};

fn main() {
    proconio::input! { n: usize, a: [u32; n], b: [u32; n], mut c: [u32; n] }
    c.reverse();
    let sums = izip!(&a, &b, &c).map(|(x, y, z)| x * y + z);
    println!("{}", itertools::join(chain![[0], sums, a.clone()], ","));
    println!("{:?}", itertools::iproduct!(&a, &b, &c).map(|(x, y, z)| x ^ y ^ z).max());
}
