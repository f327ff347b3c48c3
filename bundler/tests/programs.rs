//! Contest programs in a crate of their own. The first line of each is its input.

mod common;

use common::{checkout, stems, Scratch};

#[test]
fn each_prints_what_its_cargo_build_prints() {
    let library = format!("state-search.path = {:?}", checkout());
    let contest = Scratch::new(&format!("proconio = '0.5'\nitertools = '0.14'\n{library}"));
    let folder = checkout().join("bundler/tests/programs");
    for name in stems(&folder) {
        println!("{name}");
        let source = std::fs::read_to_string(folder.join(format!("{name}.rs"))).unwrap();
        let input = source.lines().next().unwrap().strip_prefix("//! Input: ").unwrap();
        let file = contest.solution(&source).case_from_cargo(input).passes("codeforces");
        assert_eq!(file.contains("mod itertools"), file.contains("// Copyright (c) 2015\n"));
    }
}
