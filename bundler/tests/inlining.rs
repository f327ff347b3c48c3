//! What the bundler inlines, and what it leaves out.

mod common;

use common::{assert_has, assert_lacks, bundle, package, Scratch};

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
        .write("src/shared.rs", SHARED)
        .write("src/lib.rs", "pub fn own() -> u32 { tools::shapes::add(1, 2) }")
        .write("tools/Cargo.toml", &(package("tool-box") + "[features]\nsweet = []\nsour = []"))
        .write("tools/src/lib.rs", TOOLS)
        .write("tools/src/shapes.rs", SHAPES)
        .write("tools/src/shapes/sums/mod.rs", SUMS);
    let file = contest.agrees_with_cargo(&SOLUTION.replace('\n', "\r\n"));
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
    Scratch::new("").agrees_with_cargo(source);
}

#[test]
fn a_string_that_looks_like_code_is_not_formatted() {
    Scratch::with_tools("pub const LIST: &str = \"[\n    1\n]\";")
        .agrees_with_cargo("fn main() { print!(\"{:?}\", tools::LIST) }");
}

#[test]
fn imports_of_every_shape_are_inlined() {
    let tools = "
        pub mod one { pub const ONE: u8 = 1; } pub mod unreached {}
        use unreached::{};
        pub use {::std::primitive::u8 as Byte, self::one::ONE};
        pub use Option::{self as Maybe, Some as Just};";
    Scratch::with_tools(tools).agrees_with_cargo(
        "use tools::*; fn main() { let n: Maybe<Byte> = Just(ONE); print!(\"{n:?}\") }",
    );
}

#[test]
fn features_are_those_of_the_program_alone() {
    let sized = r#"pub const SIZE: u8 = if cfg!(feature = "wide") { 64 } else { 32 };"#;
    let wide = "sized = { path = 'sized', features = ['wide'] }";
    let contest = Scratch::new(&format!(
        "sized.path = 'sized'\n[dev-dependencies]\n{wide}\n[workspace]\nmembers = ['rival']\n\
         [features]\nwide = ['sized/wide']\n[[bin]]\nname = 'b'\nrequired-features = ['wide']"
    ));
    let source = "fn main() { print!(\"{}\", sized::SIZE) }";
    contest
        .library("sized", "[features]\nwide = []", sized)
        .library("rival", &format!("[dependencies]\n{}", wide.replace("'sized'", "'../sized'")), "")
        .write("src/bin/b.rs", source)
        .write("examples/c.rs", source);
    contest.solution(source).case("", "32").passes("cses");
    for name in ["b", "c"] {
        let (file, _) = bundle(contest.path(), &[name, "--judge", "cses"]).unwrap();
        assert_has(&file, &["cfg!(all())"]);
    }
}

#[test]
fn a_module_is_read_from_the_file_that_cfg_attr_chooses() {
    let tools = r#"
        #[cfg_attr(feature = "off", path = "missing.rs")]
        #[cfg_attr(not(feature = "off"), path = "settled.rs", allow(unused))]
        pub mod by_feature;
        #[cfg_attr(target_os = "none", path = "missing.rs")]
        #[cfg_attr(target_pointer_width = "64", path = "wide.rs")]
        pub mod by_platform;
        #[cfg_attr(all(), macro_export)]
        macro_rules! four { () => { 4 } }"#;
    Scratch::with_tools(tools)
        .write("tools/src/settled.rs", "pub const N: u8 = 1;")
        .write("tools/src/wide.rs", "pub const N: u8 = 2;")
        .write("tools/src/by_platform.rs", "pub const N: u8 = 3;")
        .agrees_with_cargo(
            r#"use tools::*; fn main() { print!("{:?}", [by_feature::N, by_platform::N, four!()]) }"#,
        );
}

#[test]
fn a_hundred_modules_that_glob_each_other_resolve() {
    let module = |n: usize| {
        let next = (n + 1) % 100;
        format!(
            "pub use self::m{n}::*; pub mod m{n} {{ pub use super::*; use std::fmt::Write; \
             pub fn f{n}(depth: u32) -> u32 {{ if depth == 0 {{ {n} }} else {{ f{next}(depth - 1) }} }} \
             pub fn unreached{n}() {{}} }}\n"
        )
    };
    let file = Scratch::with_tools(&String::from_iter((0..100).map(module)))
        .agrees_with_cargo("use tools::*; fn main() { print!(\"{}\", f3(150)) }");
    assert_lacks(&file, &["unreached"]);
}

#[test]
fn a_glob_may_lead_through_other_globs() {
    let tools = "
        pub use third::*; pub use second::*; pub use first::*; pub use Colour::*;
        mod first { pub mod second { pub mod third { pub fn deep() -> u8 { 3 } } } }
        #[derive(Debug)] pub enum Colour { Red }
        pub struct Edge { pub unreached: u8 }
        pub const P: u8 = 5;";
    let file = Scratch::with_tools(tools).agrees_with_cargo(
        "use tools::*; struct Edge; struct P {}
         fn main() { let _ = (Edge, P {}); print!(\"{:?}\", (deep(), Red, P)) }",
    );
    assert_lacks(&file, &["unreached"]);
}

#[test]
fn a_trait_stays_when_its_method_is_called_however_it_is_imported() {
    let tools = "
        pub trait Double { fn double(self) -> u8; } impl Double for u8 { fn double(self) -> u8 { 2 * self } }
        pub trait Half { fn half(self) -> u8; } impl Half for u8 { fn half(self) -> u8 { self / 2 } }
        pub trait Next { fn succ(self) -> u8; } impl Next for u8 { fn succ(self) -> u8 { self + 1 } }
        pub trait Unreached { fn never(&self) {} }
        pub mod prelude { pub use crate::{Half as _, Unreached}; pub use std::fmt::Write; }";
    let file = Scratch::with_tools(tools).agrees_with_cargo(
        r#"use tools::{prelude::*, Double as Twice};
        fn main() {
            use tools::{Next, Unreached as _};
            let mut text = String::new();
            write!(text, "{}", 5u8.double().succ().half()).unwrap();
            print!("{text}");
        }"#,
    );
    assert_lacks(&file, &["Unreached"]);
}

#[test]
fn a_call_keeps_methods_only_in_the_crates_that_its_own_crate_uses() {
    let base = "pub struct Bag; impl Bag { pub fn size(&self) -> u8 { 1 } pub fn len(&self) { unreachable!() } }";
    let tools = "pub fn count() -> usize { [0; 2].len() } pub fn spare() { base::Bag.len() }";
    let file = Scratch::new("tools.path = 'tools'\nbase.path = 'base'")
        .library("tools", "[dependencies]\nbase.path = '../base'", tools)
        .library("base", "", base)
        .agrees_with_cargo("fn main() { print!(\"{} {}\", tools::count(), base::Bag.size()) }");
    assert_lacks(&file, &["unreachable"]);
}

#[test]
fn the_names_of_the_solution_and_of_its_crates_stay_apart() {
    let tools = r#"
        pub(crate) type Result<T> = std::result::Result<T, ()>;
        fn checked() -> Result<u8> { Ok(base::ONE) }
        pub fn greet() { println!("tools {:?}", checked()) }"#;
    let contest = Scratch::new("tools.path = 'tools'");
    contest
        .library("tools", "[dependencies]\nbase.path = '../base'", tools)
        .library("base", "", "pub const ONE: u8 = 1;")
        .agrees_with_cargo(
            r#"#![allow(unused)]
            use tools::{self, *};
            mod base { pub const ONE: Result<u8, u8> = Ok(100); }
            macro_rules! println { ($($any:tt)*) => { print!("own ") } }
            fn main() {
                let one: Result<u8, u8> = base::ONE;
                println!();
                tools::greet();
                print!("{one:?}");
            }"#,
        );
}

#[test]
fn crates_of_edition_2015_and_without_std_are_inlined() {
    let old = "
        #![no_std]
        #[macro_use] extern crate alloc;
        extern crate base as renamed;
        pub mod list { use numbers::TWO; use alloc::vec::Vec; pub fn all() -> Vec<u8> { vec![::renamed::ONE, TWO, ::three()] } }
        mod numbers { pub const TWO: u8 = 2; }
        fn three() -> u8 { 3 }";
    let manifest = package("old").replace("2021", "2015") + "[dependencies]\nbase.path = '../base'";
    Scratch::new("old.path = 'old'")
        .write("old/Cargo.toml", &manifest)
        .write("old/src/lib.rs", old)
        .library("base", "", "pub const ONE: u8 = 1;")
        .agrees_with_cargo("extern crate old; fn main() { print!(\"{:?}\", old::list::all()) }");
}

#[test]
fn a_library_is_minified_only_if_the_file_would_be_too_large_and_the_report_says_so() {
    let function =
        |n| format!("pub fn f{n}() -> u32 {{ let a = [{n}, 1]; a[0] + a[1] + f{}() }}\n", n + 1);
    let tools = String::from_iter((0..1100).map(function)) + "fn f1100() -> u32 { 0 }";
    let contest = Scratch::with_tools(&tools);
    contest.solution("fn main() { print!(\"{}\", tools::f0()) }").case_from_cargo("");
    let (file, report) = bundle(contest.path(), &["a", "--judge", "codeforces"]).unwrap();
    assert_has(&file, &["let a=["]);
    assert_has(&report, &["1 case passed", "the libraries were minified"]);
    let (file, report) = bundle(contest.path(), &["a", "--judge", "kattis"]).unwrap();
    assert_has(&file, &["let a = ["]);
    assert_lacks(&report, &["minified"]);
}

#[test]
fn a_library_keeps_its_lines_without_comments_and_is_indented_with_tabs() {
    let tools =
        "/// A doc.\npub fn one() -> u8 {\n    // A comment.\n\n    2 /* less */ - 1 // Last.\n}\n";
    let file =
        Scratch::with_tools(tools).agrees_with_cargo("fn main() { print!(\"{}\", tools::one()) }");
    assert_has(&file, &["mod tools {\npub fn one() -> u8 {\n\t2 - 1\n}\n"]);
}

#[test]
fn a_private_method_of_a_library_does_not_hide_one_of_the_solution() {
    let tools = "
        pub struct Bag;
        impl Bag { pub(crate) fn size(&self) -> u8 { 1 } pub fn twice(&self) -> u8 { 2 * self.size() } }";
    Scratch::with_tools(tools).agrees_with_cargo(
        "trait Size { fn size(&self) -> u8 { 7 } } impl Size for tools::Bag {}
         fn main() { print!(\"{} {}\", tools::Bag.size(), tools::Bag.twice()) }",
    );
}

#[test]
fn a_library_carries_its_licence() {
    let contest = Scratch::new("tools.path = 'tools'");
    let file = contest
        .library("tools", "license = 'MIT'", "// Copyright A. Header\npub const N: u8 = 1;")
        .write("LICENCE.txt", "Copyright A. Workspace\n\nUse it\nfreely.")
        .agrees_with_cargo("fn main() { print!(\"{}\", tools::N) }");
    let notice = "// tools 1.0.0 (MIT)\n// Copyright A. Workspace\n// Use it freely.\n// Copyright A. Header\n";
    assert_has(&file, &[notice]);
}
