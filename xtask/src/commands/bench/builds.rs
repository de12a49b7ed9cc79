//! How long a reader waits for the compiler.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::bare;
use super::figure::Figure;
use super::figure::Target::AtMost;
use super::usage::{self, Usage};
use crate::book::project::Project;
use crate::tools::cargo;
use crate::tools::crate_copy::CrateCopy;

/// A number that the rules use, and what comes just before its digits.
const RULE: (&str, &str) = ("src/stealth/tuning.rs", "view_range: 1");

pub fn measure(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let book = scratch.join("book");
    CrateCopy::verbatim(project)?.write(&book)?;
    let bare = bare::write(project, scratch)?;
    let ours = Build {
        folder: &book,
        program: &["--example", "stealth_07_cone"],
        number: RULE,
    };
    let base = Build {
        folder: &bare,
        program: &[],
        number: (bare::SOURCE, "SPEED: f32 = 1"),
    };
    let both = [ours, base];
    for build in &both {
        usage::once(cargo::command(build.folder).args(["fetch", "--quiet"]))?;
    }
    let first = in_turns(&both, 3, Build::first)?;
    let again = in_turns(&both, 5, Build::after_an_edit)?;
    Ok(vec![
        Figure::new("first-build", "s", first, AtMost(2.0)),
        Figure::new("rebuild", "s", again, AtMost(4.0)),
    ])
}

/// What `serve` took in version 0.1, on two cores.
const FIRST_PAGE_BEFORE: f64 = 109.0;

pub fn first_page(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    usage::once(cargo::command(&project.root).args(["fetch", "--quiet"]))?;
    let start = Instant::now();
    // It compiles into an empty folder, as in a new clone.
    let mut server = cargo::command(&project.root)
        .args(["xtask", "serve", "--no-demos", "--port", "0"])
        .env("CARGO_TARGET_DIR", scratch)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let output = server.stdout.take().context("it has no output")?;
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    let last = lines.find(|line| !line.starts_with("Checking"));
    let seconds = start.elapsed().as_secs_f64();
    server.kill()?;
    server.wait()?;
    ensure!(
        last.is_some_and(|it| it.starts_with("Serving")),
        "it served no page"
    );
    let times = [seconds, FIRST_PAGE_BEFORE];
    Ok(vec![Figure::new("first-page", "s", times, AtMost(0.5))])
}

struct Build<'a> {
    folder: &'a Path,
    program: &'a [&'a str],
    /// As in [`RULE`].
    number: (&'a str, &'a str),
}

impl Build<'_> {
    fn run(&self) -> Result<Usage> {
        let mut build = cargo::command(self.folder);
        build.args(["build", "--quiet", "--target-dir", "target"]);
        usage::once(build.args(self.program))
    }

    fn first(&self) -> Result<Usage> {
        let target = self.folder.join("target");
        if target.exists() {
            fs::remove_dir_all(target)?;
        }
        self.run()
    }

    fn after_an_edit(&self) -> Result<Usage> {
        let (file, start) = self.number;
        let path = self.folder.join(file);
        let code = fs::read_to_string(&path)?;
        ensure!(code.contains(start), "`{file}` no longer has `{start}`");
        fs::write(path, code.replacen(start, &format!("{start}0"), 1))?;
        self.run()
    }
}

/// The middle time of each. They take turns, so that a busy minute falls on both.
fn in_turns<'a>(
    builds: &[Build<'a>; 2],
    rounds: usize,
    time: fn(&Build<'a>) -> Result<Usage>,
) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (build, times) in builds.iter().zip(&mut times) {
            times.push(time(build)?);
        }
    }
    Ok(times.map(|times| usage::middle(times).seconds))
}
