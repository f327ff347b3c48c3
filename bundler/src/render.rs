//! Puts the file together: the solution, then the libraries, then other people's crates.

use crate::edits::Edits;
use crate::index::{Index, Kind};
use crate::project::{Crate, Role};
use crate::reach::Reached;
use crate::resolve::Head;
use crate::{format, licence};
use anyhow::{bail, ensure, Context, Result};

pub fn render(index: &Index, reached: &Reached) -> Result<String> {
    let mut order: Vec<_> =
        (0..index.crates.len()).filter(|&krate| reached.live[index.roots[krate]]).collect();
    order.sort_by_key(|&krate| index.crates[krate].role);
    let (mut file, mut notices) = (String::new(), licence::Notices::default());
    for krate in order {
        let this = &index.crates[krate];
        let (name, package) = (&this.name, &this.package);
        let text = prune(index, reached, krate)?;
        let context = || format!("cannot inline {}", package.name);
        match this.role {
            Role::Solution => file += &(text.trim().to_string() + "\n"),
            Role::Library => {
                let module = format::pretty(&format!("#[allow(unused)] mod {name} {{\n{text}\n}}"))
                    .with_context(context)?;
                file += &format!("\n{}{module}", licence::title(package));
            }
            Role::ThirdParty => {
                let module =
                    format::compact(&format!("#[allow(warnings)] mod {name} {{\n{text}\n}}"))
                        .with_context(context)?;
                file += &format!("\n{}\n{}{module}\n", licence::title(package), notices.of(this));
            }
            // Only a glob import reaches it.
            Role::ProcMacro => file += &format!("mod {name} {{}}\n"),
            Role::Provided => {}
        }
    }
    // Only at the root does this make `alloc::` a path that every module can use.
    let declares_alloc = |id: usize| {
        reached.live[id]
            && matches!(&index.units[id].kind, Kind::ExternCrate { name } if name == "alloc")
    };
    if (0..index.units.len())
        .find(|&id| declares_alloc(id))
        .is_some_and(|id| index.units[id].module != index.roots[0])
    {
        file += "extern crate alloc;\n";
    }
    Ok(file)
}

/// The text of a crate with what is not reached cut out, and its paths fit for the bundle.
fn prune(index: &Index, reached: &Reached, krate: usize) -> Result<String> {
    let this = &index.crates[krate];
    let text = &this.source.text;
    let path_to = |other: usize| match &index.crates[other] {
        Crate { role: Role::Solution, .. } => "crate".to_string(),
        Crate { role: Role::Provided, name, .. } => name.clone(),
        Crate { name, .. } => format!("crate::{name}"),
    };
    let mut edits = Edits::new(text);
    for (id, range, head) in reached.heads.iter().filter(|(id, ..)| index.units[*id].krate == krate)
    {
        let written = &text[range.clone()];
        match *head {
            Head::MacroOf(other) => {
                edits.replace(range.clone(), format!("{}::{written}", path_to(other)))
            }
            // Beside the inlined modules, a crate's own name still finds it.
            Head::Crate(other)
                if index.units[*id].module == index.roots[0]
                    && written == index.crates[other].name =>
            {
                if is_lone_import(index, *id, written) && index.crates[other].role != Role::Provided
                {
                    edits.replace(range.clone(), format!("{written} as _"));
                }
            }
            Head::Crate(other) if is_lone_import(index, *id, written) => {
                edits.replace(range.clone(), format!("{} as {written}", path_to(other)));
            }
            Head::Crate(other) => edits.replace(range.clone(), path_to(other)),
        }
    }
    let mut exported = Vec::new();
    for (id, unit) in index
        .units
        .iter()
        .enumerate()
        .filter(|(_, unit)| unit.krate == krate && !unit.range.is_empty())
    {
        match &unit.kind {
            _ if !reached.live[id] => edits.remove(unit.range.clone()),
            _ if this.role == Role::ProcMacro => {
                bail!(
                    "{} is a procedural macro crate, which cannot be inlined: do without `{}`",
                    this.package.name,
                    unit.name
                )
            }
            Kind::Macro { exported: true, export_attribute } => {
                edits.replace(export_attribute.clone(), "");
                let definition = edits.apply_within(unit.range.clone());
                exported.push(format!("{definition}\npub(crate) use {};\n", unit.name));
                edits.remove(unit.range.clone());
            }
            Kind::ExternCrate { name } => {
                let inlined = index
                    .dependency(krate, name)
                    .filter(|&other| index.crates[other].role != Role::Provided);
                match inlined.map(|other| (path_to(other), index.crates[other].name == unit.name)) {
                    Some((_, true)) if unit.module == index.roots[0] => {
                        edits.remove(unit.range.clone())
                    }
                    Some((path, _)) => edits.replace(
                        unit.range.clone(),
                        format!("pub(crate) use {path} as {};", unit.name),
                    ),
                    None => {}
                }
            }
            _ => {}
        }
    }
    if this.role != Role::Solution {
        edits.remove(index.headers[krate].clone());
    }
    let mut text = edits.apply();
    // `#[macro_export]` would put them at the root of the bundle, where names can clash.
    if !exported.is_empty() {
        text += &format!(
            "\nmod exported_macros {{\n{}}}\npub(crate) use exported_macros::*;",
            exported.concat()
        );
    }
    refuse_build_script(this, &text)?;
    Ok(text)
}

/// Whether a unit is `use name;`, which has to keep its name when its path changes.
fn is_lone_import(index: &Index, id: usize, name: &str) -> bool {
    let unit = &index.units[id];
    matches!(&unit.kind, Kind::Import(path) if path.segments.len() == 1 && unit.name == name)
}

/// A build script matters if it links a library, writes code, or sets a `cfg` that `text` tests.
fn refuse_build_script(krate: &Crate, text: &str) -> Result<()> {
    let Some(script) = krate.package.targets.iter().find(|target| target.is_custom_build()) else {
        return Ok(());
    };
    let script = std::fs::read_to_string(&script.src_path)?;
    let refusal = format!("{} cannot be inlined: its build script", krate.package.name);
    ensure!(krate.package.links.is_none(), "{refusal} links a native library");
    ensure!(!text.contains("\"OUT_DIR\""), "{refusal} generates code");
    match krate.source.unsettled.iter().find(|&name| script.contains(name) && text.contains(name)) {
        Some(name) => bail!("{refusal} decides `cfg({name})`"),
        None => Ok(()),
    }
}
