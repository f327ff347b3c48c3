//! What the judges accept. docs/submitting.md says how certain these facts are.

pub mod atcoder;

use cargo_metadata::Edition::{self, E2021, E2024};
use clap::ValueEnum;
use std::collections::BTreeSet;
use std::fmt;

/// Codeforces' stack, which is also used when a judge's stack is not known.
const STACK_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Judge {
    Atcoder,
    Baekjoon,
    Codeforces,
    Cses,
    Kattis,
    LibraryChecker,
}

/// One way to compile a file.
#[derive(Clone, Copy, PartialEq)]
pub struct Build {
    pub edition: Edition,
    pub cfg: Option<&'static str>,
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cfg {
            Some(cfg) => write!(f, "{} with --cfg {cfg}", self.edition),
            None => write!(f, "{}", self.edition),
        }
    }
}

impl Judge {
    /// `own` is the solution's edition.
    pub fn build(self, own: Edition) -> Build {
        let (edition, cfg) = match self {
            Judge::Atcoder => (E2024, Some("atcoder")),
            Judge::Codeforces => (own.max(E2021), Some("ONLINE_JUDGE")),
            Judge::LibraryChecker => (E2024, None),
            Judge::Baekjoon | Judge::Cses | Judge::Kattis => (E2021, None),
        };
        Build { edition, cfg }
    }
}

/// The builds to check a file with. With no judge, these are Cargo's build and the builds of all
/// judges. A judge's `cfg` is set only if it is one of the `cfg`s that the file has `tested`.
pub fn builds(judge: Option<Judge>, own: Edition, tested: &BTreeSet<String>) -> Vec<Build> {
    if let Some(judge) = judge {
        return vec![judge.build(own)];
    }
    let mut builds = vec![Build { edition: own, cfg: None }];
    for Build { edition, cfg } in Judge::value_variants().iter().map(|judge| judge.build(own)) {
        let build = Build { edition, cfg: cfg.filter(|&cfg| tested.contains(cfg)) };
        if !builds.contains(&build) {
            builds.push(build);
        }
    }
    builds.sort_by_key(|build| (build.cfg, build.edition));
    builds
}

pub fn max_bytes(judge: Option<Judge>) -> usize {
    match judge {
        None | Some(Judge::Codeforces) => 64_000,
        Some(Judge::Cses | Judge::Kattis) => 128_000,
        Some(Judge::Atcoder | Judge::Baekjoon) => 512_000,
        Some(Judge::LibraryChecker) => 1 << 20,
    }
}

pub fn stack_bytes(judge: Option<Judge>) -> u64 {
    match judge {
        // It sets no limit, but an endless recursion must not take all the memory here.
        Some(Judge::LibraryChecker) => 2 << 30,
        _ => STACK_BYTES,
    }
}
