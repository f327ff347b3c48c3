//! The submissions of this project's own binaries and examples.

mod common;

use common::{bundle, checkout, stems};
use std::process::Command;

#[test]
fn each_is_small_passes_its_cases_and_has_no_warnings() {
    let scratch = tempfile::tempdir().unwrap();
    for name in [stems(&checkout().join("src/bin")), stems(&checkout().join("examples"))].concat() {
        let (file, report) = bundle(&checkout(), &[&name]).unwrap();
        assert!(
            file.len() <= 32_000 && report.contains(&format!("{} bytes", file.len())),
            "{report}"
        );
        assert_eq!(report.contains("passed"), checkout().join("tests/cases").join(&name).exists());
        assert_eq!(file.contains("mod proconio"), file.contains("// Copyright 2019 statiolake"));
        assert!(!file.contains("--help") && !file.contains("--explain") && !file.contains("cfg("));
        std::fs::write(scratch.path().join("main.rs"), file).unwrap();
        for edition in ["2021", "2024"] {
            let mut rustc = Command::new("rustc");
            rustc
                .args(["-O", "--emit=metadata", "--edition", edition, "main.rs"])
                .current_dir(&scratch);
            assert_eq!(String::from_utf8_lossy(&rustc.output().unwrap().stderr), "", "{name}");
        }
    }
}

#[test]
fn atcoder_supplies_its_own_crates() {
    let (file, report) = bundle(&checkout(), &["shortest-path", "--judge", "atcoder"]).unwrap();
    assert!(
        file.contains("mod state_search")
            && !file.contains("mod proconio")
            && !file.contains("mod itertools")
    );
    assert!(report.contains("edition 2024") && report.contains("cases passed"), "{report}");
}

#[test]
fn an_unknown_target_lists_the_known_ones() {
    let refusal = bundle(&checkout(), &["cctw"]).unwrap_err();
    assert!(
        refusal.contains("cctv, hide-and-seek, trap-maze") && refusal.contains("n-queens"),
        "{refusal}"
    );
}
