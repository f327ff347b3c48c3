//! Takes a program through the stages, up to a file that compiles.

use crate::check::Compiled;
use crate::inline::{obstacles, Inlined, Section};
use crate::judge::{self, Build, Judge};
use crate::layout::Layout;
use crate::progress::step;
use crate::project::program::Program;
use crate::project::{crate_name, provided, unused_imports, Crate, Project, SOLUTION};
use crate::prune::{Pruned, Pruner, Selection, Units};
use crate::toolchain::compiler::Compiler;
use anyhow::{anyhow, bail, ensure, Result};
use cargo_metadata::Edition;
use std::path::PathBuf;

/// If no selection compiles in this many attempts, the errors are probably the user's.
const MAX_ATTEMPTS: usize = 4;

pub struct Submission {
    pub compiled: Compiled,
    /// Whether the libraries were minified to meet the size limit.
    pub is_minified: bool,
    /// The files that it was made from.
    pub sources: Vec<PathBuf>,
}

impl Submission {
    pub fn new(program: &Program, judge: Option<Judge>) -> Result<Submission> {
        let mut project = step("Reading the project", || Project::load(program, judge))?;
        let refusal = match Submission::of(&project, judge) {
            Err(refusal) if project.has_crates_to_inline() => refusal,
            outcome => return outcome,
        };
        // The cause may be a crate that only an unused import brings in.
        let cfg = judge.and_then(|judge| judge.build(program.target.edition).cfg);
        let find = || unused_imports::without_unused_imports(program, &project.workspace, cfg);
        match step("Running Cargo to find unused imports", find) {
            Ok(files) if !files.is_empty() => project.crates[SOLUTION].rewritten = files,
            _ => return Err(refusal),
        }
        Submission::of(&project, judge)
    }

    fn of(project: &Project, judge: Option<Judge>) -> Result<Submission> {
        let inlined = step("Inlining the crates", || Inlined::new(&project.crates))?;
        let units = step("Reading the code", || Units::new(&inlined))?;
        Bundler::new(project, &inlined, &units, judge)?.submission().map_err(
            |refusal| match judge {
                Some(Judge::Atcoder) => {
                    let crates =
                        inlined.modules.iter().map(|it| it.krate).chain(inlined.provided.clone());
                    anyhow!(
                        "{refusal:#}{}",
                        provided::differences(&Vec::from_iter(crates), project)
                    )
                }
                _ => refusal,
            },
        )
    }
}

struct Bundler<'a> {
    inlined: &'a Inlined<'a>,
    pruner: Pruner<'a>,
    by_names: Selection,
    compiler: Compiler,
    builds: Vec<Build>,
    max_bytes: usize,
}

impl<'a> Bundler<'a> {
    fn new(
        project: &Project,
        inlined: &'a Inlined,
        units: &'a Units,
        judge: Option<Judge>,
    ) -> Result<Self> {
        let edition = project.crates[SOLUTION].target.edition;
        let cfgs = inlined.sections().flat_map(|section| section.unknown_cfgs.clone()).collect();
        let known_cfg = judge.and_then(|judge| judge.build(edition).cfg);
        let pruner = step("Reading the imports", || Pruner::new(&inlined.text, units, known_cfg));
        let by_names = step("Following the names", || pruner.select_by_names());

        let text = pruner.blanked(&by_names);
        let is_named = |krate: &&Crate| text.contains(&crate_name(&krate.target));
        let provided = Vec::from_iter(inlined.provided.iter().copied().filter(is_named));
        let crates =
            step("Building AtCoder's crates", || provided::rustc_arguments(&provided, project))?;
        let compiler = Compiler { crates, stack_bytes: judge::stack_bytes(judge) };
        let (builds, max_bytes) = (judge::builds(judge, edition, &cfgs), judge::max_bytes(judge));
        Ok(Bundler { inlined, pruner, by_names, compiler, builds, max_bytes })
    }

    /// Uses the larger selection if the smaller one fails in a build where the larger one works.
    fn submission(&self) -> Result<Submission> {
        let Some(Pruned { smallest, first, .. }) = step("Removing unused code", || self.prune())?
        else {
            return self.compile(&self.by_names);
        };
        let failures = |it: &Result<Submission>| {
            it.as_ref().map_or(usize::MAX, |it| it.compiled.failed_builds())
        };
        let small = self.compile(&smallest);
        if failures(&small) == 0 || smallest.has_same_units(&first) {
            return small;
        }
        let large = self.compile(&first);
        if failures(&large) < failures(&small) {
            large
        } else {
            small
        }
    }

    /// Tries the solution's edition first. A library may need another.
    fn prune(&self) -> Result<Option<Pruned>> {
        // Putting code back does not help if the errors come from code that cannot be inlined.
        let attempts = if self.refuse_obstacles(&self.by_names).is_ok() { MAX_ATTEMPTS } else { 1 };
        let edition = |section: &Section| section.krate.target.edition.max(Edition::E2021);
        let own = edition(&self.inlined.solution);
        let other = self.inlined.modules.iter().map(edition).find(|&it| it != own);
        for edition in [own].into_iter().chain(other) {
            if let Some(pruned) = self.pruner.prune(
                self.by_names.clone(),
                attempts,
                &self.compiler,
                Build { edition, ..self.builds[0] },
            )? {
                return Ok(Some(pruned));
            }
        }
        Ok(None)
    }

    fn compile(&self, selection: &Selection) -> Result<Submission> {
        self.refuse_obstacles(selection)?;
        let Layout { file, is_minified, largest: (name, share) } = step("Formatting", || {
            Layout::new(self.inlined, self.pruner.removals(selection), self.max_bytes)
        })?;
        let compiled =
            step("Compiling the file", || Compiled::new(file, &self.compiler, &self.builds))?;
        let (bytes, limit) = (compiled.file.len(), self.max_bytes);
        ensure!(
            bytes <= limit,
            "the file is {bytes} bytes, over the limit of {limit}; {name} takes {share}"
        );
        let sources = self.inlined.sections().flat_map(|section| section.files.clone()).collect();
        Ok(Submission { compiled, is_minified, sources })
    }

    fn refuse_obstacles(&self, selection: &Selection) -> Result<()> {
        let text = self.pruner.blanked(selection);
        for section in self.inlined.sections() {
            if let Some(obstacle) = obstacles::find(&text, section, self.inlined.solution.krate)? {
                let origin = self.pruner.origin(selection, obstacle.position);
                bail!("{}", obstacle.explain(self.inlined, origin, &text));
            }
        }
        Ok(())
    }
}
