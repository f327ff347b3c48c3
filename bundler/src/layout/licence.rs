//! The copyright notices that must be included with inlined code.

use cargo_metadata::Package;
use std::fs;
use std::path::{Path, PathBuf};

/// The notices that are in the file already, each with its package.
#[derive(Default)]
pub struct Notices(Vec<(String, String)>);

impl Notices {
    /// A comment with a package's name, its licence, and the copyright comments in `sources`.
    pub fn of(&mut self, package: &Package, sources: &[PathBuf]) -> String {
        let licence = package.license.as_ref().map_or(String::new(), |name| format!(" ({name})"));
        let mut comment = format!("// {} {}{licence}\n", package.name, package.version);
        let mut texts = Vec::from_iter(licence_text(package));
        for source in sources.iter().filter_map(|file| fs::read_to_string(file).ok()) {
            texts.extend(copyright_comments(&source));
        }
        for notice in texts.iter().map(|text| as_comment(text)) {
            match self.0.iter().rfind(|(known, _)| *known == notice) {
                Some((_, owner)) if *owner == package.name.as_str() => continue,
                Some((_, owner)) => {
                    comment += &format!("// Under the same notice as {owner}, above.\n")
                }
                None => comment += &notice,
            }
            self.0.push((notice, package.name.to_string()));
        }
        comment
    }
}

/// The shortest licence that a package offers is enough. CC0 requires no notice.
fn licence_text(package: &Package) -> Option<String> {
    if package.license.as_deref() == Some("CC0-1.0") {
        return None;
    }
    if let Some(declared) = package.license_file() {
        return fs::read_to_string(declared).ok();
    }
    // A member of a workspace may have its licence in a parent folder.
    let folders = package.manifest_path.as_std_path().ancestors().skip(1);
    let levels = if package.license.is_some() { usize::MAX } else { 1 };
    let folders = folders.take(levels).filter(|folder| folder.join("Cargo.toml").exists());
    folders.filter_map(shortest_licence_in).next()
}

fn shortest_licence_in(folder: &Path) -> Option<String> {
    let named = |prefix: &'static str| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries
            .filter(|it| it.file_name().to_string_lossy().to_uppercase().starts_with(prefix));
        files.filter_map(|it| fs::read_to_string(it.path()).ok()).min_by_key(String::len)
    };
    // If there is a licence file too, COPYING only refers to it.
    named("LICEN").or_else(|| named("COPYING"))
}

/// One comment line for each paragraph.
fn as_comment(text: &str) -> String {
    let text = text.replace('\r', "");
    let paragraphs =
        text.split("\n\n").map(|lines| Vec::from_iter(lines.split_whitespace()).join(" "));
    paragraphs.filter(|line| !line.is_empty()).map(|line| format!("// {line}\n")).collect()
}

/// The comments in `source` that claim a copyright, without their markers.
fn copyright_comments(source: &str) -> Vec<String> {
    let lines: Vec<_> = source.lines().map(|line| line.trim().strip_prefix("//")).collect();
    let runs = lines.split(Option::is_none).map(|run| {
        run.iter()
            .flatten()
            .map(|line| line.trim_start_matches(['/', '!']).trim().to_string() + "\n")
            .collect::<String>()
    });
    let blocks =
        source.split("/*").skip(1).filter_map(|rest| Some(rest.split_once("*/")?.0.to_string()));
    runs.chain(blocks).filter(|comment| comment.contains("Copyright")).collect()
}
