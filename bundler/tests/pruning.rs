//! What rustc shows to be unused is left out, and that never changes what the program does.

mod common;

use common::{assert_has, assert_lacks, bundle, printing, Scratch};

#[test]
fn an_impl_stays_when_rustc_infers_its_type_argument() {
    let tools = "
        pub struct Coin(pub u32);
        pub struct Bag<T>(pub Vec<T>);
        impl Bag<Coin> { pub fn of_coins(n: u32) -> Self { Bag((0..n).map(Coin).collect()) } }
        impl From<u32> for Bag<Coin> { fn from(n: u32) -> Self { Bag((0..n).map(Coin).collect()) } }";
    let contest = Scratch::with_tools(tools);
    for call in ["Bag::of_coins(3).0.len()", "Bag::from(3u32).0.len()"] {
        contest.solution(&printing(call)).case("", "3").passes("codeforces");
    }
}

#[test]
fn code_that_only_shares_a_name_with_used_code_is_left_out() {
    let tools = "
        pub struct Bag;
        impl Bag { pub fn size(&self) -> u8 { 1 } pub fn len(&self) -> u8 { unreachable!() } }
        pub trait Show { fn show(&self) -> u8; }
        impl Show for u8 { fn show(&self) -> u8 { 2 } }
        impl Show for char { fn show(&self) -> u8 { unreachable!() } }
        #[macro_export] macro_rules! pick { (one) => { 1 }; (two) => { unreachable!() } }";
    let source = printing("Bag.size(), [0].len(), 1u8.show(), pick!(one)");
    assert_lacks(&Scratch::with_tools(tools).agrees_with_cargo(&source), &["unreachable"]);
}

#[test]
fn an_impl_stays_when_only_a_bound_needs_it() {
    let tools = "
        pub trait Tag { fn tag(&self) -> u8; }
        impl Tag for char { fn tag(&self) -> u8 { 1 } }
        impl Tag for bool { fn tag(&self) -> u8 { unreachable!() } }
        pub fn same<T: Tag>(value: T) -> T { value }";
    let file = Scratch::with_tools(tools).agrees_with_cargo(&printing("same('c'), 'c'.tag()"));
    assert_lacks(&file, &["unreachable"]);
}

/// Without the impl of `Tag`, these programs still compile, and print something else.
#[test]
fn an_impl_stays_when_it_decides_which_method_or_constant_is_used() {
    let tools = r#"
        pub trait Tag { fn tag(&self) {} }
        impl Tag for char { fn tag(&self) {} }
        pub struct Probe<T>(pub T);
        impl<T: Tag> Probe<T> {
            pub const IS_TAGGED: bool = true;
            pub const TEXT: &'static str = "yes";
            pub fn answer(&self) -> u8 { 1 }
        }
        pub trait Fallback {
            const IS_TAGGED: bool = false;
            const TEXT: &'static str = "nay";
            fn answer(&self) -> u8 { 0 }
        }
        impl<T> Fallback for Probe<T> {}"#;
    let contest = Scratch::with_tools(tools);
    for (values, expected) in [
        ("Probe('c').answer(), Probe(0u8).answer()", "(1, 0)"),
        ("Probe::<char>::IS_TAGGED, Probe::<u8>::IS_TAGGED", "(true, false)"),
        ("Probe::<char>::TEXT, Probe::<u8>::TEXT", r#"("yes", "nay")"#),
    ] {
        contest.solution(&printing(values)).case("", expected).passes("codeforces");
    }
}

#[test]
fn an_unused_method_of_a_trait_object_is_left_out() {
    let tools = "
        pub trait Shape { fn area(&self) -> u8; fn len(&self) -> u8; }
        struct Dot;
        impl Shape for Dot { fn area(&self) -> u8 { 1 } fn len(&self) -> u8 { unreachable!() } }
        pub fn shape() -> Box<dyn Shape> { Box::new(Dot) }";
    let file = Scratch::with_tools(tools).agrees_with_cargo(&printing("shape().area(), [0].len()"));
    assert_lacks(&file, &["unreachable"]);
}

/// Another version of std may call other methods of its traits.
#[test]
fn an_impl_of_a_trait_of_std_stays_whole() {
    let tools = "
        pub struct Ones;
        fn helper() -> usize { 7 }
        impl Iterator for Ones {
            type Item = u8;
            fn next(&mut self) -> Option<u8> { Some(1) }
            fn count(self) -> usize { helper() }
        }";
    let file = Scratch::with_tools(tools).agrees_with_cargo(&printing("Ones.next()"));
    assert_has(&file, &["fn count(self) -> usize { helper() }", "fn helper"]);
}

#[test]
fn a_method_that_an_older_std_lacks_stays() {
    let tools = "pub trait Root { fn isqrt(self) -> u64; } impl Root for u64 { fn isqrt(self) -> u64 { 3 } }";
    let file = Scratch::with_tools(tools).agrees_with_cargo(&printing("9u64.isqrt()"));
    assert_has(&file, &["use tools::*", "impl Root for u64 { fn isqrt"]);
}

#[test]
fn such_a_method_stays_however_it_is_called() {
    let tools = "
        pub trait Root { fn isqrt(self) -> u64; }
        impl Root for u64 { fn isqrt(self) -> u64 { 3 } }
        impl Root for char { fn isqrt(self) -> u64 { 4 } }
        pub struct Square;
        impl Square { pub fn isqrt(self) -> u64 { 5 } }
        pub fn root(of: impl Root) -> u64 { of.isqrt() }";
    let contest = Scratch::with_tools(tools);
    for calls in ["'c'.isqrt()", "Square.isqrt()", "root('c')", "0"] {
        let file = contest.agrees_with_cargo(&printing(&format!("[9].map(u64::isqrt), {calls}")));
        assert_has(
            &file,
            &["use tools::*", "fn isqrt(self) -> u64;", "impl Root for u64 { fn isqrt"],
        );
    }
}

#[test]
fn code_that_only_the_judge_compiles_stays() {
    let tools = "
        pub trait Show { fn show(&self) -> u8; }
        impl Show for char { fn show(&self) -> u8 { 2 } }
        #[cfg(ONLINE_JUDGE)] pub fn answer() -> u8 { 'c'.show() - 1 }
        #[cfg(not(ONLINE_JUDGE))] pub fn answer() -> u8 { 1 }";
    let contest = Scratch::with_tools(tools);
    contest.solution(&printing("answer()")).case("", "1");
    let (file, report) = bundle(contest.path(), &["a"]).unwrap();
    assert_has(&report, &["with --cfg ONLINE_JUDGE, 1 case passed"]);
    assert_lacks(&report, &["warning"]);
    assert_has(&file, &["impl Show for char"]);
}

#[test]
fn an_impl_that_only_the_judge_compiles_keeps_what_it_needs_and_no_more() {
    let tools = "
        pub trait Bits { fn bits() -> u8; }
        impl Bits for u32 { fn bits() -> u8 { 32 } }
        impl Bits for u64 { fn bits() -> u8 { 64 } }
        macro_rules! like { ($t:ty) => { impl Bits for usize { fn bits() -> u8 { <$t>::bits() } } } }
        #[cfg(ONLINE_JUDGE)] like!(u32);
        #[cfg(not(ONLINE_JUDGE))] like!(u64);
        #[derive(Debug)] pub struct Bag;
        impl Default for Bag { fn default() -> Bag { unreachable!() } }";
    let contest = Scratch::with_tools(tools);
    contest.solution(&printing("usize::bits() % 32, Bag")).case("", "(0, Bag)");
    let (file, report) = bundle(contest.path(), &["a"]).unwrap();
    assert_has(&report, &["with --cfg ONLINE_JUDGE, 1 case passed"]);
    assert_lacks(&(report + &file), &["warning", "unreachable"]);
}

/// This `rustc` refuses a file that lacks a word, as if pruning had removed too much.
#[cfg(unix)]
#[test]
fn a_larger_file_is_used_if_the_smallest_does_not_compile() {
    let tools = "
        pub struct Bag;
        impl Bag { pub fn size(&self) -> u8 { 1 } pub fn len(&self) -> &str { \"namesake\" } }
        pub fn unnamed() {}";
    let contest = Scratch::with_tools(tools);
    contest.solution(&printing("Bag.size(), [0].len()")).case("", "(1, 1)");
    let file_with = |word: &str| {
        let script =
            format!(r#"case "$*" in *main.rs*" -O "*) grep -q {word} "$1" || exit 1;; esac"#);
        String::from_utf8(contest.bundler_with_rustc(&script).output().unwrap().stdout).unwrap()
    };
    let files = ["size", "namesake", "unnamed"].map(file_with);
    let words = files.map(|file| ["size", "namesake", "unnamed"].map(|word| file.contains(word)));
    assert_eq!(words, [[true, false, false], [true, true, false], [true, true, true]]);
}
