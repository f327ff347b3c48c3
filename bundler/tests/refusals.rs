//! What cannot be inlined is refused with its cause, and only if the solution uses it.

mod common;

use common::{assert_has, assert_lacks, Scratch};

const MAGIC: &str = "
    use proc_macro::TokenStream;
    #[proc_macro_derive(Spell)] pub fn spell(_: TokenStream) -> TokenStream { TokenStream::new() }
    #[proc_macro_attribute] pub fn fastout(_: TokenStream, item: TokenStream) -> TokenStream { item }";

const BUILT: &str = r#"
    pub fn plain() -> bool { cfg!(target_os = "none") }
    pub fn lucky() -> bool { cfg!(has_luck) }
    pub mod made { include!(concat!(env!("OUT_DIR"), "/made.rs")); }
    macro_rules! declare { ($name:ident) => { pub mod $name; } }
    declare!(hidden);
    macro_rules! test { ($feature:literal) => { cfg!(feature = $feature) } }
    pub fn is_on() -> bool { test!("on") }
    pub mod missing;
    pub trait Luck { fn luck(&self) -> bool { lucky() } }"#;

fn contest() -> Scratch {
    let contest = Scratch::new("magic.path = 'magic'\nbuilt.path = 'built'");
    let script = r#"fn main() { let target_os = 0; println!("cargo:rustc-cfg=has_luck") }"#;
    contest
        .library("magic", "[lib]\nproc-macro = true", MAGIC)
        .library("built", "[features]\ndefault = ['on']\non = []", BUILT)
        .write("built/build.rs", script);
    contest
}

#[test]
fn what_is_used_is_refused_by_name() {
    let contest = contest();
    for (source, cause) in [
        (
            "#[derive(magic::Spell)] struct S; fn main() {}",
            "magic cannot be inlined: `Spell` is a procedural macro",
        ),
        ("#[magic::fastout] fn main() {}", "`fastout` is a procedural macro"),
        (
            "fn main() { built::made::f() }",
            "built cannot be inlined: its build script generates code",
        ),
        ("fn main() { built::lucky(); }", "decides `cfg(has_luck)`"),
        ("fn main() { built::hidden::f() }", "lib.rs:5: `mod $name;` is in a macro"),
        ("fn main() { built::is_on(); }", "it tests `cfg(feature = $feature)` in a macro"),
        ("fn main() { built::missing::f() }", "missing.rs: "),
        ("#[path = \"a.rs\"] mod a; fn main() { a::main() }", "a.rs is a module of itself"),
        ("\nfn main() { let }", "a.rs:2: "),
        ("fn main() { 1 }", "mismatched types"),
    ] {
        assert_has(&contest.solution(source).refusal(&["--judge", "cses"]), &[cause]);
    }
}

#[test]
fn what_is_only_imported_costs_nothing() {
    let imports = "
        #[macro_use] extern crate magic;
        use magic::{fastout, *};
        use built::{lucky, made, Luck};
        macro_rules! unused { () => { lucky() } }";
    let contest = contest();
    let source = format!("{imports} fn main() {{ use built::*; print!(\"1\") }}");
    let file = contest.solution(&source).case("", "1").passes("cses");
    assert_lacks(&file, &["magic", "built"]);
    let source = format!("{imports} fn main() {{ print!(\"{{}}\", built::plain()) }}");
    contest.solution(&source).case("", "false").passes("cses");
}

#[test]
fn an_unused_trait_refuses_nothing_although_its_method_has_a_namesake() {
    let contest = Scratch::new("built.path = 'built'");
    let script = r#"fn main() { println!("cargo:rustc-cfg=has_luck") }"#;
    let built = "pub trait Luck { fn max(&self) -> bool { cfg!(has_luck) } } impl Luck for () {}";
    contest.library("built", "", built).write("built/build.rs", script);
    let source = "#![allow(unused)]\r\nuse built::{Luck as _, Luck}; use built::*;\r\nfn main() { print!(\"{}\", 1.max(2)) }";
    assert_lacks(&contest.solution(source).case("", "2").passes("cses"), &["built"]);
    contest.solution("use built::Luck; fn main() { Luck::max(&()); }");
    assert_has(&contest.refusal(&[]), &["cfg(has_luck)"]);
}

#[test]
fn a_file_that_is_too_large_names_what_fills_it() {
    let filler = "x".repeat(64_000);
    let contest = Scratch::with_tools(&format!("pub const TEXT: &str = \"{filler}\";"));
    contest.solution("fn main() { print!(\"{}\", tools::TEXT.len()) }").case("", "64000");
    assert_has(&contest.refusal(&[]), &["over the limit of 64000; tools takes 640"]);
    contest.passes("kattis");
    contest.solution(&format!("fn main() {{}} // {filler}{filler}"));
    assert_has(&contest.refusal(&["--judge", "cses"]), &["over the limit of 128000"]);
    contest.solution(&format!("fn main() {{}} // {filler}"));
    assert_has(&contest.refusal(&[]), &["the solution itself takes 640"]);
}
