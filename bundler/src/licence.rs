//! The notices that have to travel with other people's code, taken from their packages.

use crate::project::Crate;
use cargo_metadata::Package;
use std::fs;

/// The shortest licence that a package offers is enough.
const LICENCE_FILES: [&str; 6] =
    ["LICENSE-MIT", "LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING", "LICENSE-APACHE"];

/// A comment that names a package, its version and its licence.
pub fn title(package: &Package) -> String {
    let licence = package.license.as_ref().map_or(String::new(), |licence| format!(" ({licence})"));
    format!("// {} {}{licence}", package.name, package.version)
}

/// The notices that are in the file already, each with the package that brought it.
#[derive(Default)]
pub struct Notices(Vec<(String, String)>);

impl Notices {
    /// A crate's licence file and the copyright comments in its source, as lines of comment.
    pub fn of(&mut self, krate: &Crate) -> String {
        let package = &krate.package;
        let declared = package.license_file().into_iter();
        let mut files =
            declared.chain(LICENCE_FILES.map(|name| package.manifest_path.with_file_name(name)));
        let mut texts: Vec<String> =
            files.find_map(|file| fs::read_to_string(file).ok()).into_iter().collect();
        for source in krate.source.files.iter().filter_map(|file| fs::read_to_string(file).ok()) {
            texts.extend(copyright_comments(&source));
        }
        let mut comment = String::new();
        for text in texts {
            let paragraphs = text.replace('\r', "");
            let paragraphs = paragraphs
                .split("\n\n")
                .map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
            let notice: String = paragraphs
                .filter(|line| !line.is_empty())
                .map(|line| format!("// {line}\n"))
                .collect();
            match self.0.iter().find(|(known, _)| *known == notice) {
                Some((_, owner)) if *owner == package.name.as_str() => continue,
                Some((_, owner)) => {
                    comment += &format!("// Under the same notice as {owner}, above.\n")
                }
                None => comment += &notice,
            }
            self.0.insert(0, (notice, package.name.to_string()));
        }
        comment
    }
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
