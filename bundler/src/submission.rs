//! Makes the file for a program and a judge, and compiles it.

use crate::bundle::Bundle;
use crate::check::Compiled;
use crate::compile::Compiler;
use crate::judge::{self, Judge};
use crate::program::Program;
use crate::project::{Project, Role, SOLUTION};
use crate::{provided, unused};
use anyhow::{anyhow, ensure, Result};
use std::path::PathBuf;

pub struct Submission {
    pub compiled: Compiled,
    /// The files that it was made from.
    pub sources: Vec<PathBuf>,
}

impl Submission {
    pub fn new(program: &Program, judge: Option<Judge>) -> Result<Submission> {
        let mut project = Project::load(program, judge)?;
        let bundle = Bundle::new(&project.crates)?;
        let is_inlining = bundle.crates().iter().any(|krate| krate.role != Role::Provided);
        let refusal = match Submission::of(&bundle, &project, judge) {
            Err(refusal) if is_inlining => refusal,
            outcome => return outcome,
        };
        // The cause may be a crate that only an unused import brings in.
        let cfg = judge.and_then(|judge| judge.build(program.target.edition).cfg);
        match unused::without_unused_imports(program, &project.workspace, cfg) {
            Ok(files) if !files.is_empty() => project.crates[SOLUTION].rewritten = files,
            _ => return Err(refusal),
        }
        Submission::of(&Bundle::new(&project.crates)?, &project, judge)
    }

    fn of(bundle: &Bundle, project: &Project, judge: Option<Judge>) -> Result<Submission> {
        let compiled = compile(bundle, project, judge).map_err(|refusal| match judge {
            Some(Judge::Atcoder) => {
                anyhow!("{refusal:#}{}", provided::version_advice(&bundle.crates(), project))
            }
            _ => refusal,
        })?;
        Ok(Submission { compiled, sources: bundle.files().cloned().collect() })
    }
}

fn compile(bundle: &Bundle, project: &Project, judge: Option<Judge>) -> Result<Compiled> {
    let limit = judge::max_bytes(judge);
    let file = bundle.file(limit)?;
    let crates = provided::rustc_arguments(&bundle.crates(), project)?;
    let compiler = Compiler { crates, stack_bytes: judge::stack_bytes(judge) };
    let builds = judge::builds(judge, project.crates[SOLUTION].target.edition, &bundle.unsettled());
    let compiled = Compiled::new(file, &compiler, &builds)?;
    let bytes = compiled.file.len();
    ensure!(
        bytes <= limit,
        "for edition 2024, the file is {bytes} bytes, over the limit of {limit}"
    );
    Ok(compiled)
}
