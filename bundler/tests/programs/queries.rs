//! Input: 4 1 5 1 2 2 1 9
mod stack {
    use itertools::Itertools;

    #[derive(Default)]
    pub struct Stack(pub Vec<u64>);

    impl Stack {
        pub fn show(&self) -> String {
            self.0.iter().rev().format_with("|", |n, f| f(&format_args!("{n:02}"))).to_string()
        }
    }
}

fn main() {
    use proconio::{input, read_value};
    let mut stack = crate::stack::Stack::default();
    for _ in 0..read_value!(usize) {
        input! { kind: u8 }
        match kind {
            1 => stack.0.push(read_value!(u64)),
            _ => drop(stack.0.pop()),
        }
        println!("{}", stack.show());
    }
}
