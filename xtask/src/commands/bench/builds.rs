//! How long a reader waits for the compiler.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::figure::Figure;
use super::figure::Target::AtMost;
use super::{bare, usage};
use crate::book::project::Project;
use crate::tools::cargo;
use crate::tools::crate_copy::CrateCopy;

/// A number that the rules use, and what comes just before its digits.
const RULE: (&str, &str) = ("src/stealth/tuning.rs", "view_range: 1");

pub fn measure(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let book = scratch.join("book");
    CrateCopy::verbatim(project)?.write(&book)?;
    let ours = waits(&book, &["--example", "stealth_07_cone"], RULE)?;
    let bare = bare::write(project, scratch)?;
    let base = waits(&bare, &[], (bare::SOURCE, "SPEED: f32 = 1"))?;
    Ok(vec![
        Figure::new("first-build", "s", [ours[0], base[0]], AtMost(2.0)),
        Figure::new("rebuild", "s", [ours[1], base[1]], AtMost(4.0)),
    ])
}

/// The seconds of the first build, and of one after an edit.
fn waits(
    folder: &Path,
    program: &[&str],
    (file, start): (&str, &str),
) -> Result<[f64; 2]> {
    usage::once(cargo::command(folder).args(["fetch", "--quiet"]))?;
    let mut build = cargo::command(folder);
    build.args(["build", "--quiet", "--target-dir", "target"]).args(program);
    let first = usage::median(3, |tried| {
        if tried > 0 {
            fs::remove_dir_all(folder.join("target"))?;
        }
        usage::once(&mut build)
    })?;

    let code = fs::read_to_string(folder.join(file))?;
    ensure!(code.contains(start), "`{file}` no longer has `{start}` to edit");
    let again = usage::median(5, |digit| {
        let edited = code.replacen(start, &format!("{start}{digit}"), 1);
        fs::write(folder.join(file), edited)?;
        usage::once(&mut build)
    })?;
    Ok([first.seconds, again.seconds])
}
