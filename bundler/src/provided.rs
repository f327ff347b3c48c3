//! Builds the crates that AtCoder provides, at its versions, for the file to be compiled against.

use crate::atcoder;
use crate::command::{cargo, stdout_of};
use crate::project::{crate_name, is_published, Crate, Project, Role};
use anyhow::{Context, Result};
use cargo_metadata::Message;
use std::fs;

/// The arguments that give rustc those of `crates` that are provided.
pub fn rustc_arguments(crates: &[&Crate], project: &Project) -> Result<Vec<String>> {
    let mut dependencies = String::new();
    let mut build = cargo();
    build.args(["build", "--release", "--quiet", "--message-format=json-render-diagnostics"]);
    let mut wanted = Vec::new();
    for Crate { package, target, features, .. } in
        crates.iter().filter(|it| it.role == Role::Provided)
    {
        let name = &package.name;
        let version = atcoder::version_of(name).context("only what is listed is provided")?;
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
    // The project's own lock spares the network where the versions are the same.
    fs::copy(project.workspace.join("Cargo.lock"), folder.path().join("Cargo.lock"))?;
    build.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(&project.build_cache);
    let messages = stdout_of(build.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=atcoder"))
        .context("cannot build AtCoder's crates")?;

    let mut arguments = Vec::new();
    for message in Message::parse_stream(messages.as_bytes()) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        let (name, file) = (crate_name(&artifact.target), &artifact.filenames[0]);
        if wanted.iter().any(|(known, id)| *known == name && artifact.package_id.repr.ends_with(id))
        {
            arguments.push(format!("--extern={name}={file}"));
        }
    }
    arguments.push(format!("-Ldependency={}", project.build_cache.join("release/deps").display()));
    Ok(arguments)
}

/// A line for each of `crates` that the user depends on, and AtCoder has at another version.
pub fn version_advice(crates: &[&Crate], project: &Project) -> String {
    let users = project.crates.iter().filter(|krate| krate.role <= Role::Library);
    let chosen = users.flat_map(|krate| krate.dependencies.values());
    let chosen: Vec<_> = chosen.map(|&krate| &project.crates[krate].package.id).collect();
    let advice = |Crate { package, .. }: &&Crate| {
        let (name, ours) = (&package.name, &package.version);
        let theirs = atcoder::version_of(name).filter(|it| it != ours && is_published(package))?;
        Some(format!(
            "\nnote: AtCoder has {name} {theirs}, not {ours}; try `cargo add {name}@={theirs}`"
        ))
    };
    crates.iter().filter(|krate| chosen.contains(&&krate.package.id)).filter_map(advice).collect()
}
