//! Finds code that needs Cargo, and so cannot work in one file.

use super::{Inlined, Section};
use crate::project::{Crate, Role};
use crate::text::tokens::{self, is_punct, is_word, range_of};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::cmp::Reverse;
use std::fs;

pub struct Obstacle {
    /// The byte of the inlined text where it starts.
    pub position: usize,
    message: String,
}

/// rand reaches these crates only to get a seed from the system, and for its `StdRng`.
const RAND_ONLY: [&str; 2] = ["getrandom", "rand_chacha"];

const RAND_NOTE: &str =
    "note: `rand::rng()` and `StdRng` cannot be inlined, but a seeded generator \
    works: `rand::rngs::SmallRng::seed_from_u64(1)`, with `use rand::SeedableRng`";

impl Obstacle {
    /// The refusal. `origin` is the byte of the solution that leads to the obstacle.
    pub fn explain(self, inlined: &Inlined, origin: Option<usize>, kept: &str) -> String {
        let mut lines = vec![self.message];
        let line = origin.and_then(|origin| solution_line(inlined, origin));
        lines.extend(line.map(|line| format!("note: the solution uses it at {line}")));
        let is_rand = |it: &Section| {
            RAND_ONLY.contains(&it.krate.package.name.as_str())
                && !kept[it.range.clone()].trim().is_empty()
        };
        lines.extend(inlined.modules.iter().any(is_rand).then(|| RAND_NOTE.into()));
        lines.join("\n")
    }
}

/// The file, number and text of the solution's line that has the byte `position` after inlining.
fn solution_line(inlined: &Inlined, position: usize) -> Option<String> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let words = |line: &str| {
        Vec::from_iter(line.split(|c| !is_in_word(c)).filter(|it| !it.is_empty()).map(String::from))
    };
    let start = inlined.text[..position].rfind('\n').map_or(0, |end| end + 1);
    let inlined_words = words(inlined.text[start..].lines().next()?);
    // Inlining can add words to a line, so find the line that has most words in common.
    let mut lines = Vec::new();
    for file in &inlined.solution.files {
        for (number, line) in (1..).zip(fs::read_to_string(file).ok()?.lines()) {
            let (common, other): (Vec<_>, Vec<_>) =
                words(line).into_iter().partition(|it| inlined_words.contains(it));
            lines.push((
                Reverse(common.len()),
                other.len(),
                lines.len(),
                format!("{}:{number}: {}", file.display(), line.trim()),
            ));
        }
    }
    lines.into_iter().min().map(|(.., line)| line)
}

/// The first obstacle in the part of `text` that `section` covers.
pub fn find(text: &str, section: &Section, solution: &Crate) -> Result<Option<Obstacle>> {
    let Crate { package, role, features, .. } = section.krate;
    let code = &text[section.range.clone()];
    let levels = tokens::levels(syn::parse_str(code)?);
    let obstacle = |token: &TokenTree, cause: String| {
        let position = section.range.start + token.span().byte_range().start;
        Ok(Some(Obstacle {
            position,
            message: format!("{} cannot be inlined: {cause}", package.name),
        }))
    };
    if *role == Role::ProcMacro {
        let mut definitions = levels.iter().flat_map(|level| level.windows(3));
        let Some([.., name]) = definitions.find(|it| is_word(it.first(), "macro_rules")) else {
            return Ok(None);
        };
        return obstacle(name, format!("`{name}` is a procedural macro"));
    }

    let features = [&features[..], &solution.features].concat();
    if let Some(test) = levels.iter().find_map(|level| unevaluated_feature(level, &features)) {
        let condition = &code[range_of(test)];
        return obstacle(
            &test[0],
            format!("it tests `cfg({condition})` in a macro, where the value is not known"),
        );
    }

    let Some(script) = package.targets.iter().find(|target| target.is_custom_build()) else {
        return Ok(None);
    };
    let script = fs::read_to_string(&script.src_path)?;
    let is_set_by_script = |name: &String| {
        section.unknown_cfgs.contains(name) && !is_built_in(name) && script.contains(name)
    };
    for token in levels.iter().flatten().filter(|token| !matches!(token, TokenTree::Group(_))) {
        match token.to_string() {
            _ if package.links.is_some() => {
                return obstacle(token, "its build script links a native library".into())
            }
            word if word == "\"OUT_DIR\"" => {
                return obstacle(token, "its build script generates code".into())
            }
            word if is_set_by_script(&word) => {
                return obstacle(token, format!("its build script decides `cfg({word})`"))
            }
            _ => {}
        }
    }
    Ok(None)
}

fn is_built_in(cfg: &str) -> bool {
    cfg.starts_with("target_") || ["unix", "windows", "panic"].contains(&cfg)
}

/// A test of a feature that may be enabled. On the judge, every feature is disabled.
fn unevaluated_feature<'a>(level: &'a [TokenTree], features: &[String]) -> Option<&'a [TokenTree]> {
    let may_be = |value: &TokenTree, feature: &String| {
        is_punct(Some(value), '$') || value.to_string().trim_matches('"') == feature
    };
    level.split(|token| is_punct(Some(token), ',')).find(|part| {
        is_word(part.first(), "feature")
            && is_punct(part.get(1), '=')
            && part.get(2).is_some_and(|value| features.iter().any(|it| may_be(value, it)))
    })
}
