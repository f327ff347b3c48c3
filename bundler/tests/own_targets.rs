//! The submissions of this project's own binaries and examples.

mod common;

use common::{assert_has, assert_lacks, bundle, checkout, stems};
use libtest_mimic::{Arguments, Trial};
use std::process::Command;

/// One optimised build runs the cases. The other edition is only checked, which is far cheaper.
fn fits_passes_its_cases_and_has_no_warnings(name: &str) {
    let (file, report) = bundle(&checkout(), &[name, "--judge", "codeforces"]).unwrap();
    assert_has(&report, &[&format!("{} bytes", file.len())]);
    assert_lacks(&report, &["minified"]);
    assert_eq!(report.contains("passed"), checkout().join("tests/cases").join(name).exists());
    assert_has(&file, &["// Copyright (c) 2027 The state-search authors"]);
    assert_eq!(file.contains("mod proconio"), file.contains("// Copyright 2019 statiolake"));
    assert_lacks(&file, &["--help", "--explain", "cfg(not(submission))"]);

    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("main.rs"), file).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--emit=metadata", "--edition=2024", "main.rs"]).current_dir(&scratch);
    assert_eq!(String::from_utf8_lossy(&rustc.output().unwrap().stderr), "");
}

fn atcoder_supplies_its_own_crates() {
    let (file, report) = bundle(&checkout(), &["shortest-path", "--judge", "atcoder"]).unwrap();
    assert_has(&file, &["mod state_search"]);
    assert_lacks(&file, &["mod proconio", "mod itertools"]);
    assert_has(&report, &["edition 2024", "cases passed"]);
}

fn an_unknown_target_lists_the_known_ones() {
    let refusal = bundle(&checkout(), &["cctw"]).unwrap_err();
    assert_has(&refusal, &["cctv, hide-and-seek, trap-maze", "n-queens"]);
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn main() {
    let mut trials = vec![
        trial("atcoder_supplies_its_own_crates", atcoder_supplies_its_own_crates),
        trial("an_unknown_target_lists_the_known_ones", an_unknown_target_lists_the_known_ones),
    ];
    for name in [stems(&checkout().join("src/bin")), stems(&checkout().join("examples"))].concat() {
        trials.push(trial(&name.clone(), move || fits_passes_its_cases_and_has_no_warnings(&name)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
