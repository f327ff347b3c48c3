//! Builds the crates that AtCoder provides, with its versions and features.

use crate::judge::atcoder;
use crate::project::{crate_name, is_published, Crate, Project, Role};
use crate::toolchain::{cargo, stdout_of};
use anyhow::{Context, Result};
use cargo_metadata::Message;
use std::fs;

/// The arguments that give rustc AtCoder's builds of `crates`.
pub fn rustc_arguments(crates: &[&Crate], project: &Project) -> Result<Vec<String>> {
    let mut dependencies = String::new();
    let mut build = cargo();
    build.args(["build", "--release", "--quiet", "--message-format=json-render-diagnostics"]);
    let mut wanted = Vec::new();
    for Crate { package, target, .. } in crates {
        let name = &package.name;
        let version = atcoder::version_of(name).context("AtCoder does not have this crate")?;
        let features = atcoder::extra_features(name);
        dependencies +=
            &format!("{name} = {{ version = '={version}', features = {features:?} }}\n");
        let id = format!("{name}@{version}");
        build.args(["--package", &id]);
        wanted.push((crate_name(target), id));
    }
    if wanted.is_empty() {
        return Ok(Vec::new());
    }

    let folder = tempfile::tempdir()?;
    let manifest = folder.path().join("Cargo.toml");
    let package = "package = { name = 'provided', version = '0.0.0', edition = '2021' }";
    fs::write(
        &manifest,
        format!("{package}\nlib.path = 'lib.rs'\n[workspace]\n[dependencies]\n{dependencies}"),
    )?;
    // The project's own lock avoids downloads where the versions are the same.
    fs::copy(project.workspace.join("Cargo.lock"), folder.path().join("Cargo.lock"))?;
    build.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(&project.build_cache);
    let messages = stdout_of(build.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=atcoder"))
        .context("cannot build AtCoder's crates")?;

    let mut arguments = Vec::new();
    for message in Message::parse_stream(messages.as_bytes()) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        let name = crate_name(&artifact.target);
        let is_wanted = wanted
            .iter()
            .any(|(known, id)| *known == name && artifact.package_id.repr.ends_with(id));
        // Cargo may put each crate in a folder of its own, and its metadata in a second file.
        for file in &artifact.filenames {
            arguments.extend(file.parent().map(|folder| format!("-Ldependency={folder}")));
            arguments.extend(is_wanted.then(|| format!("--extern={name}={file}")));
        }
    }
    Ok(arguments)
}

/// Notes on those of `crates` that the user depends on, where AtCoder's version or features differ.
pub fn differences(crates: &[&Crate], project: &Project) -> String {
    let users = project.crates.iter().filter(|krate| krate.role <= Role::Library);
    let chosen = users.flat_map(|krate| krate.dependencies.values());
    let chosen: Vec<_> = chosen.map(|&krate| &project.crates[krate].package.id).collect();
    let crates = crates.iter().filter(|krate| chosen.contains(&&krate.package.id));
    crates.flat_map(|krate| [version_note(krate), feature_note(krate)]).flatten().collect()
}

fn version_note(Crate { package, .. }: &Crate) -> Option<String> {
    let (name, ours) = (&package.name, &package.version);
    let theirs = atcoder::version_of(name).filter(|it| it != ours && is_published(package))?;
    Some(format!(
        "\nnote: AtCoder has {name} {theirs}, not {ours}; try `cargo add {name}@={theirs}`"
    ))
}

fn feature_note(Crate { package, features, role, .. }: &Crate) -> Option<String> {
    let (mut enabled, mut next) =
        ([&["default"], atcoder::extra_features(&package.name)].concat(), 0);
    while let Some(&feature) = enabled.get(next) {
        let implied = package.features.get(feature).into_iter().flatten();
        let implied = implied.filter_map(|it| it.split('/').next());
        enabled.extend(Vec::from_iter(implied.filter(|it| !enabled.contains(it))));
        next += 1;
    }
    let missing =
        Vec::from_iter(features.iter().map(String::as_str).filter(|it| !enabled.contains(it)));
    let note = format!(
        "\nnote: AtCoder does not enable these features of {}: {}",
        package.name,
        missing.join(", ")
    );
    (*role == Role::Provided && !missing.is_empty()).then_some(note)
}
