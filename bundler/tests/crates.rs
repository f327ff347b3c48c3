//! The published crates that solutions use, inlined and as AtCoder provides them.

mod common;

use common::{assert_has, assert_lacks, checkout, Scratch};

#[test]
fn each_proconio_is_inlined_beside_the_others() {
    let versions = ["0.3.6", "0.4.3", "0.5.0", "0.6.0"];
    let (mut dependencies, mut statements) = (String::new(), String::new());
    for (n, version) in versions.iter().enumerate() {
        dependencies += &format!("p{n} = {{ package = 'proconio', version = '={version}' }}\n");
        statements += &format!(
            "p{n}::input! {{ from p{n}::source::once::OnceSource::from(\"{n}\"), n: u8 }} print!(\"{{n}}\");"
        );
    }
    let source = format!("fn main() {{ {statements} p0::input! {{ n: u8 }} print!(\"{{n}}\") }}");
    let file =
        Scratch::new(&dependencies).solution(&source).case("4", "01234").passes("library-checker");
    assert_has(
        &file,
        &["// proconio 0.3.6", "// proconio 0.6.0", "// Copyright 2016 lazy-static.rs"],
    );
}

#[test]
fn fastout_buffers_the_printing_of_its_own_function() {
    let source = r#"
        use proconio::fastout;
        fn direct() { println!("direct") }
        struct Solver;
        impl Solver {
            #[fastout]
            fn solve(&self, n: u8) -> u8 {
                #![allow(unused)]
                print!("{n} ");
                if n > 0 { println!(); direct(); return n; }
                0
            }
        }
        #[cfg_attr(not(debug_assertions), proconio::fastout)]
        fn main() {
            println!("last");
            println!("{}", Solver.solve(1))
        }"#;
    let contest = Scratch::new("proconio = { version = '0.5', features = ['derive'] }");
    let file = contest.solution(source).case("", "direct 1 last 1").passes("library-checker");
    assert_lacks(&file, &["mod proconio"]);
}

#[test]
fn numeric_crates_fit_codeforces() {
    let contest = Scratch::new("ac-library-rs = '=0.2.0'\nnum-integer = '=0.1.46'");
    let source = r#"
        use ac_library::{convolution, ModInt998244353 as Mint};
        fn main() { print!("{:?} {}", convolution(&[Mint::new(2)], &[Mint::new(3)]), Mint::new(2).pow(30)) }"#;
    contest.solution(source).case("", "[6] 75497471").passes("codeforces");
    let source = r#"
        use ac_library::*;
        use num_integer::{lcm, Integer};
        fn main() { print!("{} {}", Dsu::new(3).size(0), 12.gcd(&18)) }"#;
    let file = contest.solution(source).case("", "1 6").passes("codeforces");
    assert_lacks(&file, &["modint", "internal_math"]);
}

/// A library that reads input through a proconio of its own.
const READER: &str = "
    #[macro_use] extern crate itertools;
    #[doc(hidden)] pub use {proconio as __proconio, proconio::marker::Usize1};
    #[macro_export] macro_rules! input { ($($rest:tt)*) => {
        $crate::__proconio::input! { from $crate::__proconio::source::once::OnceSource::from(\"8\"), $($rest)* }
    } }
    pub fn pairs() -> usize { iproduct!(0..2, 0..3).count() }";

#[test]
fn atcoder_keeps_its_crates_outside_and_other_versions_are_inlined() {
    let contest = Scratch::new(
        "reader.path = 'reader'\nproconio = '=0.6.0'\nitertools = '0.14'\neither = '1'",
    );
    contest.library("reader", "[dependencies]\nproconio = '0.5'\nitertools = '0.14'", READER);
    let source = r#"
        use itertools::Itertools;
        fn main() {
            proconio::input! { n: u8 }
            reader::input! { m: reader::Usize1 }
            let gen: (Vec<u8>, Vec<u8>) = (0..n).partition_map(either::Either::<u8, u8>::Left);
            print!("{gen:?} {m} {}", reader::pairs());
        }"#;
    contest.solution(source).case("1", "([0], []) 7 6");
    let file = contest.passes("atcoder");
    assert_has(&file, &["// proconio 0.6.0", "r#gen"]);
    assert_lacks(&file, &["// proconio 0.5.0", "// itertools", "// either"]);
    assert_has(&contest.passes("library-checker"), &["// proconio 0.6.0", "// proconio 0.5.0"]);

    contest.solution("fn main() { proconio::absent(); either::absent() }");
    let refusal = contest.refusal(&["--judge", "atcoder"]);
    assert_has(&refusal, &["AtCoder has proconio 0.5.0, not 0.6.0", "cargo add either@=1.15.0"]);
}

#[test]
fn one_call_of_gcd_is_small() {
    let contest = Scratch::new("num-integer = '=0.1.46'");
    contest.solution("fn main() { print!(\"{}\", num_integer::gcd(12i64, 18)) }").case("", "6");
    let bytes = contest.passes("codeforces").len();
    assert!(bytes < 15_000, "{bytes}");
}

#[test]
fn two_searches_and_ac_library_fit_codeforces() {
    let library = format!("state-search.path = {:?}", checkout());
    let source = r#"
        use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
        use state_search::{bfs, dijkstra, input, marker::Usize1, read, spaced};
        fn main() {
            input! { n: usize, m: usize, roads: with read::undirected::<Usize1, u64>(n, m) }
            let costs = dijkstra(0..n, [0], roads.moves()).costs();
            let path = bfs(0..n, [0], roads.steps()).path_to(n - 1).unwrap();
            let (mut joined, mut farthest) = (Dsu::new(n), Segtree::<Max<u64>>::new(n));
            for pair in path.windows(2) {
                joined.merge(pair[0], pair[1]);
                farthest.set(pair[1], costs.to(pair[1]).unwrap());
            }
            let share = Mint::new(farthest.prod(0..n)).pow(3) / Mint::new(joined.size(0)) + 1;
            print!("{} {share}", spaced(path));
        }"#;
    let contest = Scratch::new(&format!("ac-library-rs = '=0.2.0'\n{library}"));
    contest.solution(source).case("3 2  1 2 5  2 3 7", "0 1 2 577").passes("codeforces");
}

/// petgraph depends on hashbrown, which cannot be inlined.
#[test]
fn a_part_of_petgraph_is_inlined() {
    let source =
        "fn main() { print!(\"{}\", petgraph::unionfind::UnionFind::<u8>::new(3).find(2)) }";
    let contest = Scratch::new("petgraph = '0.8'");
    assert_lacks(&contest.solution(source).case("", "2").passes("codeforces"), &["hashbrown"]);
}

#[test]
fn rand_works_with_a_seed_and_the_refusal_says_so() {
    let contest = Scratch::new("rand = '=0.9.2'");
    contest.solution("use rand::Rng;\nfn main() {\n    rand::rng().random_range(1..=6);\n}");
    let refusal = contest.refusal(&["--judge", "library-checker"]);
    assert_has(&refusal, &["a.rs:3: rand::rng()", "a seeded generator works"]);
    let seeded = r#"
        use rand::{rngs::SmallRng, Rng, SeedableRng};
        fn main() { print!("{}", SmallRng::seed_from_u64(7).random_range(1..=1000)) }"#;
    contest.solution(seeded).case_from_cargo("").passes("library-checker");
}

#[test]
fn a_feature_that_atcoder_does_not_enable_is_refused() {
    let contest = Scratch::new("smallvec = { version = '=1.15.1', features = ['drain_filter'] }");
    contest.solution("fn main() { smallvec::SmallVec::<[u8; 4]>::new().drain_filter(|_| true); }");
    let note = "AtCoder does not enable these features of smallvec: drain_filter";
    assert_has(&contest.refusal(&["--judge", "atcoder"]), &[note]);
}
