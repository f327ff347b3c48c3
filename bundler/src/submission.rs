//! Takes a program through the stages, up to a file that compiles.

use crate::check::Compiled;
use crate::inline::{obstacles, Inlined, Section};
use crate::judge::{self, Build, Judge};
use crate::layout::Layout;
use crate::progress::step;
use crate::project::program::Program;
use crate::project::{crate_name, provided, unused_imports, Crate, Project, Role, SOLUTION};
use crate::prune::{Pruner, Selection, Units};
use crate::toolchain::compiler::Compiler;
use anyhow::{anyhow, bail, ensure, Result};
use cargo_metadata::Edition;
use std::cmp::min_by_key;
use std::path::PathBuf;

/// If no selection compiles in this many attempts, the errors are probably the user's.
const MAX_ATTEMPTS: usize = 4;

pub struct Submission {
    pub compiled: Compiled,
    /// Whether the libraries were minified to meet the size limit.
    pub is_minified: bool,
    /// The name and the size in bytes of its largest part.
    largest: (String, usize),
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
            step("Building the judge's crates", || provided::rustc_arguments(&provided, project))?;
        let compiler = Compiler { crates, stack_bytes: judge::stack_bytes(judge) };
        let (builds, max_bytes) = (judge::builds(judge, edition, &cfgs), judge::max_bytes(judge));
        Ok(Bundler { inlined, pruner, by_names, compiler, builds, max_bytes })
    }

    /// Uses the smallest selection, and falls back to larger ones if it does not compile.
    fn submission(&self) -> Result<Submission> {
        let accepted = step("Removing unused code", || self.prune())?;
        let mut best = self.compile(accepted.last().unwrap_or(&self.by_names));
        // The lints depend on the edition, and they removed nothing from the first selection.
        if let [first, _, ..] = &accepted[..] {
            if !best.as_ref().is_ok_and(|it| it.compiled.failed_builds() == 0) {
                best = min_by_key(best, self.compile(first), |it| self.rank(it));
            }
        }
        let submission =
            best.or_else(|error| self.compile(&self.pruner.select_all()).or(Err(error)))?;
        let (bytes, limit) = (submission.compiled.file.len(), self.max_bytes);
        let (name, share) = &submission.largest;
        ensure!(
            bytes <= limit,
            "the file is {bytes} bytes, over the limit of {limit}; {name} takes {share}"
        );
        Ok(submission)
    }

    /// A lower rank is better: a file that fits comes first, then one that fails in fewer builds.
    fn rank(&self, outcome: &Result<Submission>) -> (bool, usize) {
        outcome.as_ref().map_or((true, usize::MAX), |Submission { compiled, .. }| {
            (compiled.file.len() > self.max_bytes, compiled.failed_builds())
        })
    }

    /// Tries the solution's edition first. A library may need another.
    fn prune(&self) -> Result<Vec<Selection>> {
        // Putting code back does not help if the errors come from code that cannot be inlined.
        let attempts = if self.refuse_obstacles(&self.by_names).is_ok() { MAX_ATTEMPTS } else { 1 };
        let prune = |edition: Edition| {
            let build = Build { edition, ..self.builds[0] };
            self.pruner.prune(self.by_names.clone(), attempts, &self.compiler, build)
        };
        let edition = |section: &Section| section.krate.target.edition.max(Edition::E2021);
        let own = edition(&self.inlined.solution);
        let accepted = prune(own)?;
        match self.inlined.modules.iter().map(edition).find(|&it| it != own) {
            Some(other) if accepted.is_empty() => prune(other),
            _ => Ok(accepted),
        }
    }

    fn compile(&self, selection: &Selection) -> Result<Submission> {
        self.refuse_obstacles(selection)?;
        let Layout { file, is_minified, largest } = step("Formatting", || {
            Layout::new(self.inlined, self.pruner.removals(selection), self.max_bytes)
        })?;
        let compiled =
            step("Compiling the file", || Compiled::new(file, &self.compiler, &self.builds))?;
        let sources = self.inlined.sections().flat_map(|section| section.files.clone()).collect();
        Ok(Submission { compiled, is_minified, largest, sources })
    }

    fn refuse_obstacles(&self, selection: &Selection) -> Result<()> {
        let text = self.pruner.blanked(selection);
        // A procedural macro is the clearest cause.
        let mut sections = Vec::from_iter(self.inlined.sections());
        sections.sort_by_key(|section| section.krate.role != Role::ProcMacro);
        for section in sections {
            if let Some(obstacle) = obstacles::find(&text, section, self.inlined.solution.krate)? {
                let origin = self.pruner.origin(selection, obstacle.position);
                bail!("{}", obstacle.explain(self.inlined, origin, &text));
            }
        }
        Ok(())
    }
}
