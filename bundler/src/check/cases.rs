//! Runs a program on a folder of `NAME.in` and `NAME.out`.

use crate::checker::{Checker, Verdict};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How much of an output a report quotes.
const EXCERPT_BYTES: usize = 1000;

pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut inputs = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort();
    Ok(inputs)
}

/// The `NAME.out` of a `NAME.in`, if there is one. `oj generate-input` writes none.
pub fn expected_output(input: &Path) -> Option<PathBuf> {
    Some(input.with_extension("out")).filter(|path| path.exists())
}

/// Sets the stack size of the programs that start from now on, up to the system's limit.
#[cfg(unix)]
pub fn set_stack(bytes: u64) -> Result<()> {
    use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(maximum.map_or(bytes, |maximum| maximum.min(bytes)));
    Ok(setrlimit(Resource::Stack, Rlimit { current, maximum })?)
}

/// Runs one case, and returns a report if it fails.
pub fn failure(program: &Path, input: &Path, checker: &Checker) -> Result<Option<String>> {
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let expected = expected_output(input).map(|path| read(&path)).transpose()?;
    let run = Run::new(program, input)?;
    let error = match (run.status, &expected) {
        (None, _) => "it was stopped at the time limit".into(),
        (Some(status), _) if !status.success() => status.to_string(),
        (Some(_), None) => return Ok(None),
        (Some(_), Some(expected)) => match checker.verdict(&read(input)?, &run.stdout, expected)? {
            Verdict::Accepted => return Ok(None),
            Verdict::Rejected(reason) => reason,
        },
    };
    let mut report = format!("{} ({} ms): {error}", input.display(), run.time.as_millis());
    let stderr = Some(run.stderr).filter(|text| !text.is_empty());
    for (title, text) in [("expected", expected), ("actual", Some(run.stdout)), ("stderr", stderr)]
    {
        if let Some(text) = text {
            let excerpt = String::from_utf8_lossy(&text[..text.len().min(EXCERPT_BYTES)]);
            report += &format!("\n{title}:\n{}", excerpt.trim());
        }
    }
    Ok(Some(report))
}

struct Run {
    /// `None` if it ran out of time.
    status: Option<ExitStatus>,
    time: Duration,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Run {
    fn new(program: &Path, input: &Path) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.path().join(name));
        let mut command = Command::new(program);
        command
            .stdin(File::open(input)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        let start = Instant::now();
        let mut child = command.spawn()?;
        let status = child.wait_timeout(TIME_LIMIT)?;
        let time = start.elapsed();
        if status.is_none() {
            child.kill().and_then(|()| child.wait())?;
        }
        // A program in an endless loop can print gigabytes, so read only the start.
        let read = |path: PathBuf, limit: u64| -> Result<Vec<u8>> {
            let mut bytes = Vec::new();
            File::open(path)?.take(limit).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let excerpt = EXCERPT_BYTES as u64;
        let stdout = read(stdout, if status.is_some() { u64::MAX } else { excerpt })?;
        Ok(Run { status, time, stdout, stderr: read(stderr, excerpt)? })
    }
}
