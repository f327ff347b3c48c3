//! What the bundler inlines, what it leaves out, and what it refuses.

mod common;

use common::{bundle, package, Scratch};

const SOLUTION: &str = r#"
// A comment that stays.
use tools::{prelude::*, shapes};
#[path = "../shared.rs"]
mod shared;

fn main() {
    #[cfg(debug_assertions)]
    eprintln!("only_local");
    let square = shapes::Square::new(tools::twice!(3));
    println!("{} {} {}", square.area(), shared::describe(), contest::own());
}

#[cfg(test)]
mod only_in_tests {}
"#;

const SHARED: &str = r#"
use tools;
pub fn describe() -> String {
    format!("{} {}", ::tools::banner(), tools::FLAVOUR)
}
pub fn unreached_helper() {}
"#;

const TOOLS: &str = r#"
#![deny(warnings)]
pub mod shapes;
pub mod prelude {
    pub use crate::shapes::Area;
}
#[cfg(feature = "sweet")]
pub const FLAVOUR: &str = "sweet";
#[cfg(not(feature = "sweet"))]
pub const FLAVOUR: &str = "unreached_flavour";
const WIDTH: usize = 9;
pub fn banner() -> String {
    format!("{:WIDTH$}|{}", cfg!(feature = "sour"), "two
        lines".len())
}
"#;

const SHAPES: &str = r#"
mod sums;
pub use sums::add;
pub trait Area {
    fn area(&self) -> u32;
    fn unreached_method(&self) {}
}
pub struct Square(u32);
pub struct UnreachedCircle;
impl Square {
    pub fn new(side: u32) -> Self { Self(side) }
}
impl Area for Square {
    fn area(&self) -> u32 { self.0 * self.0 }
}
impl Area for UnreachedCircle {
    fn area(&self) -> u32 { 3 }
}
"#;

const SUMS: &str = r#"
pub fn add(a: u32, b: u32) -> u32 { a + b }
#[macro_export]
macro_rules! twice {
    ($n:expr) => { $crate::shapes::add($n, $n) };
}
"#;

#[test]
fn modules_macros_renames_and_features_are_inlined() {
    let contest =
        Scratch::new("tools = { package = 'tool-box', path = 'tools', features = ['sweet'] }");
    contest
        .write("src/bin/a.rs", &SOLUTION.replace('\n', "\r\n"))
        .write("src/shared.rs", SHARED)
        .write("src/lib.rs", "pub fn own() -> u32 { tools::shapes::add(1, 2) }")
        .write("tools/Cargo.toml", &(package("tool-box") + "[features]\nsweet = []\nsour = []"))
        .write("tools/src/lib.rs", TOOLS)
        .write("tools/src/shapes.rs", SHAPES)
        .write("tools/src/shapes/sums/mod.rs", SUMS);
    let file = contest.bundle_as_built("a", "", &[]);
    assert!(file.starts_with("// A comment that stays.\n"));
    assert!(!file.to_lowercase().contains("unreached") && !file.contains("only_"), "{file}");
}

#[test]
fn a_method_stays_whatever_its_type_is_called() {
    // A dropped method would still compile here, and fall back on the trait's.
    let source = "
        mod m {
            pub trait Fallback { fn a() -> u8 { 0 } fn b() -> u8 { 0 } fn c() -> u8 { 0 } fn d() -> u8 { 0 } }
            pub struct P;
            impl Fallback for P {}
            impl P { pub fn a() -> u8 { 1 } pub fn b() -> u8 { 2 } pub fn c() -> u8 { 3 } }
            use P as Renamed;
            impl Renamed { pub fn d() -> u8 { 4 } }
            type Alias = P;
            impl Alias { pub fn via_self() -> u8 { Self::c() } }
        }
        use m::Fallback;
        trait Has { type Inner; fn get() -> u8; }
        impl Has for () { type Inner = m::P; fn get() -> u8 { Self::Inner::b() } }
        fn main() {
            type Local = m::P;
            print!(\"{:?}\", [Local::a(), <()>::get(), m::P::via_self(), m::P::d()]);
        }";
    Scratch::new("").write("src/bin/a.rs", source).bundle_as_built("a", "", &[]);
}

#[test]
fn a_string_that_looks_like_code_is_not_formatted() {
    Scratch::new("")
        .write("src/lib.rs", "pub const EMPTY: &str = \"[\n]\";")
        .write("src/bin/a.rs", "fn main() { print!(\"{:?}\", contest::EMPTY) }")
        .bundle_as_built("a", "", &[]);
}

#[test]
fn older_code_is_made_to_fit_edition_2024() {
    let source = "fn main() { let gen = [&1]; if let [&n] = &gen { print!(\"{n}\") } }";
    Scratch::new("").write("src/bin/a.rs", source).bundle_as_built("a", "", &[]);
}

#[test]
fn a_file_that_would_fail_is_not_printed() {
    let contest = Scratch::new("");
    let refusal = |source: &str, options: &[&str]| {
        bundle(contest.write("src/bin/a.rs", source).path(), &[&["a"], options].concat())
            .unwrap_err()
    };
    assert!(refusal("fn main() { 1 }", &[]).contains("mismatched types"));
    assert!(refusal("\nfn main() { let }", &[]).contains("a.rs:2: "));
    assert!(refusal("static mut N: u8 = 0; fn main() { unsafe { N.to_string() }; }", &[])
        .contains("does not compile on edition 2024"));
    assert!(bundle(contest.path(), &["a", "--judge", "baekjoon"]).is_ok());
    assert!(refusal(&format!("fn main() {{}} // {}", "x".repeat(64_000)), &[])
        .contains("over the limit of 64000"));
    assert!(bundle(contest.path(), &["a", "--judge", "library-checker"]).is_ok());
    contest.write("tests/cases/a/one.in", "").write("tests/cases/a/one.out", "1\n");
    assert!(
        refusal("fn main() { print!(\"2\") }", &[]).contains("one.in: \nexpected:\n1\nactual:\n2")
    );
    assert!(refusal("fn main() { print!(\"1\"); panic!(\"late\") }", &[]).contains("late"));
    contest.write("tests/checkers/a.rs", "fn main() { panic!(\"never right\") }");
    assert!(refusal("fn main() { print!(\"1\") }", &[]).contains("never right"));
}

#[test]
fn what_cannot_be_inlined_is_named_if_it_is_reached() {
    let contest = Scratch::new("magic.path = 'magic'\nbuilt.path = 'built'");
    contest
        .write("magic/Cargo.toml", &(package("magic") + "[lib]\nproc-macro = true"))
        .write("magic/src/lib.rs", "use proc_macro::TokenStream as T; #[proc_macro_derive(Spell)] pub fn spell(_: T) -> T { T::new() }")
        .write("built/Cargo.toml", &package("built"))
        .write("built/build.rs", "fn main() { println!(\"cargo:rustc-cfg=has_luck\") }")
        .write(
            "built/src/lib.rs",
            "pub fn plain() {} pub fn lucky() -> bool { cfg!(has_luck) } pub fn made() { include!(concat!(env!(\"OUT_DIR\"), \"/x.rs\")) }",
        );
    let attempt = |source: &str| bundle(contest.write("src/bin/a.rs", source).path(), &["a"]);
    assert!(attempt("#[derive(magic::Spell)] struct S; fn main() {}")
        .unwrap_err()
        .contains("magic is a procedural macro crate"));
    assert!(attempt("fn main() { built::made() }")
        .unwrap_err()
        .contains("built cannot be inlined: its build script generates code"));
    assert!(attempt("fn main() { built::lucky(); }").unwrap_err().contains("cfg(has_luck)"));
    attempt("use magic::*; fn main() { built::plain() }").unwrap();
}
