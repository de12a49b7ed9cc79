//! Runs an exercise's checks, each in a process of its own, since the reader's
//! code may loop for ever or overflow its stack.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

use crate::book::exercise::Exercise;
use crate::book::language::Language;
use crate::book::manifest::Program;
use crate::tools::cargo;

/// A check takes milliseconds.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Which body a function runs, in the crate that the proof compiles.
pub const SWITCH: &str = "PRACTICE_ANSWER";

/// How much of the end of a check's output is read, in bytes.
const TAIL: u64 = 64_000;

pub struct Checks {
    folder: PathBuf,
    executable: PathBuf,
}

#[derive(PartialEq, Debug)]
pub enum Verdict {
    Passed,
    /// The game misbehaved, as the check tells it.
    Wrong(String),
    /// It reached a `todo!()`.
    Blank,
    /// The reader's code panicked: where, and with what words.
    Panicked(String, String),
    /// The process died without a panic.
    Died,
    Endless,
    /// An earlier check was endless.
    Skipped,
}

pub struct Trial {
    pub verdict: Verdict,
    /// What the reader's code printed.
    pub printed: String,
}

impl Checks {
    /// The error holds what the compiler said.
    pub fn compile(folder: &Path, target: &Path) -> Result<Self> {
        let mut build = cargo::command(folder);
        build.args([
            "test",
            "--no-run",
            "--message-format=json",
            "--target-dir",
        ]);
        build.arg(target);
        // Only the first build is long enough to need signs of life.
        if target.exists() {
            build.arg("--quiet");
        }
        let checks = Program::new("--test", "practice");
        let built = cargo::build(build, std::slice::from_ref(&checks))?;
        let executable = built[&checks.name].clone();
        Ok(Self { folder: folder.to_owned(), executable })
    }

    /// Runs them in the order of their file, which is from easy to hard.
    pub fn run(
        &self,
        exercise: &Exercise,
        language: Language,
        answer: &str,
    ) -> Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        for name in self.names(exercise)? {
            let mut check = Command::new(&self.executable);
            check.args([&name, "--exact", "--nocapture", "--format=terse"]);
            check.env("PRACTICE_LANG", language.code()).env(SWITCH, answer);
            trials.push(
                if trials.iter().any(|it| it.verdict == Verdict::Endless) {
                    Trial { verdict: Verdict::Skipped, printed: String::new() }
                } else {
                    try_out(check).context("cannot run the checks")?
                },
            );
        }
        Ok(trials)
    }

    fn names(&self, exercise: &Exercise) -> Result<Vec<String>> {
        let path = self.folder.join(exercise.checks_path());
        let source = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read `{}`", path.display()))?;
        let listed = Command::new(&self.executable).arg("--list").output()?;
        let module = format!("{}::", exercise.name);
        let listed = String::from_utf8(listed.stdout)?;
        let mut names: Vec<_> = (listed.lines())
            .filter_map(|line| {
                line.strip_prefix(&module)?.strip_suffix(": test")
            })
            .collect();
        ensure!(!names.is_empty(), "`{}` has no checks", path.display());
        names.sort_by_key(|name| source.find(&format!("fn {name}(")));
        Ok(names.into_iter().map(|name| format!("{module}{name}")).collect())
    }
}

fn try_out(mut check: Command) -> Result<Trial> {
    // A pipe would fill up, and hold the check until it was taken for endless.
    let mut log = tempfile::tempfile()?;
    check
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log.try_clone()?);
    let mut child = check.env("RUST_BACKTRACE", "0").spawn()?;
    let status = child.wait_timeout(PATIENCE)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let mut tail = Vec::new();
    log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(TAIL)))?;
    log.read_to_end(&mut tail)?;
    let output = String::from_utf8_lossy(&tail);
    let output =
        output.split_once("running 1 test\n").map_or(&*output, |it| it.1);
    let (printed, rest) =
        output.rsplit_once("\nthread '").unwrap_or((output, ""));
    let verdict = match status {
        None => Verdict::Endless,
        Some(status) if status.success() => Verdict::Passed,
        Some(_) => read_panic(rest).unwrap_or(Verdict::Died),
    };
    Ok(Trial { verdict, printed: printed.trim().to_owned() })
}

fn read_panic(report: &str) -> Option<Verdict> {
    let (place, rest) =
        report.split_once(" panicked at ")?.1.split_once(":\n")?;
    let words = rest.split_once("\nnote: ")?.0.to_owned();
    // The checks reach a game's own modules by way of their own folder.
    let place = path_clean::clean(place);
    Some(if place.starts_with("tests") {
        Verdict::Wrong(words)
    } else if words.starts_with("not yet implemented") {
        Verdict::Blank
    } else {
        Verdict::Panicked(place.display().to_string(), words)
    })
}
