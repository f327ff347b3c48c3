//! What the judges accept. docs/submitting.md says how sure these facts are.

use anyhow::{ensure, Result};
use cargo_metadata::Package;
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Judge {
    Atcoder,
    Baekjoon,
    Codeforces,
    LibraryChecker,
}

impl Judge {
    /// Whether the judge has this crate, at a version that a program can use in its place.
    pub fn provides(self, package: &Package) -> bool {
        let version = (package.name.as_str(), package.version.major, package.version.minor);
        let published = package.source.as_ref().is_some_and(|source| source.is_crates_io());
        self == Judge::Atcoder
            && published
            && matches!(version, ("proconio", 0, 5) | ("itertools", 0, 14))
    }
}

pub struct Rules {
    /// The file has to compile on each.
    pub editions: &'static [&'static str],
    max_bytes: usize,
}

impl Rules {
    /// With no judge, the rules that satisfy them all. `edition` is the solution's own.
    pub fn new(judge: Option<Judge>, edition: &str) -> Rules {
        let (editions, max_bytes): (&[&str], usize) = match judge {
            Some(Judge::Atcoder) => (&["2024"], 512_000),
            Some(Judge::Baekjoon) => (&["2021"], 512_000),
            Some(Judge::Codeforces) if edition == "2024" => (&["2024"], 64_000),
            Some(Judge::Codeforces) => (&["2021"], 64_000),
            Some(Judge::LibraryChecker) => (&["2024"], 1 << 20),
            None => (&["2021", "2024"], 64_000),
        };
        Rules { editions, max_bytes }
    }

    /// What to add to a complaint that one judge might not share.
    pub fn hint(&self) -> &'static str {
        if self.editions.len() > 1 {
            " (with no --judge, it has to suit every judge)"
        } else {
            ""
        }
    }

    pub fn check_size(&self, bytes: usize) -> Result<()> {
        let (limit, hint) = (self.max_bytes, self.hint());
        ensure!(bytes <= limit, "the file is {bytes} bytes, over the limit of {limit}{hint}");
        Ok(())
    }
}
