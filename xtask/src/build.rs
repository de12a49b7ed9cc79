//! `cargo xtask build`: the programs in `target/dist/`, the book in
//! `target/book/`.
//!
//! Both are under the repository's own `target/` wherever Cargo compiles. They
//! are replaced whole, which would not be safe in a shared target directory.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::check;
use crate::fault::{Fault, count};
use crate::project::Project;
use crate::site::Site;

/// The part of one of Cargo's JSON messages that is of interest here.
#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
}

pub fn run(project: &Project) -> Result<()> {
    check::run(project)?;
    // The book goes first, since it fails in a second and Cargo in minutes.
    let site = Site::render(project)?;
    for warning in &site.warnings {
        Fault::new(warning).print_as_error();
    }
    let warnings = site.warnings.len();
    ensure!(warnings == 0, "mdBook gave {}", count(warnings, "warning"));
    let programs = compile(&project.root)?;

    let target = project.root.join("target");
    replace_folder(&target, "dist", |folder| copy_programs(&programs, folder))?;
    println!("Built {} in target/dist/", count(programs.len(), "program"));
    replace_folder(&target, "book", |folder| write_site(&site, folder))?;
    println!("Built the book: open target/book/index.html");
    Ok(())
}

/// Builds every game and chapter, and returns where Cargo says they are.
fn compile(root: &Path) -> Result<Vec<PathBuf>> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let output = Command::new(cargo)
        .args(["build", "--release", "--bins", "--examples"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start Cargo")?;
    ensure!(output.status.success(), "the programs do not compile");

    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Message>()
        .filter_map(|message| message.map(|it| it.executable).transpose())
        .collect::<Result<_, _>>()
        .context("cannot read Cargo's messages")
}

fn copy_programs(programs: &[PathBuf], folder: &Path) -> Result<()> {
    for program in programs {
        let name = program.file_name().context("Cargo named no file")?;
        let copy = folder.join(name);
        ensure!(!copy.exists(), "a game and a chapter are both named {name:?}");
        fs::copy(program, copy)?;
    }
    Ok(())
}

fn write_site(site: &Site, folder: &Path) -> Result<()> {
    // This `write` makes the folders on the way.
    site.files.iter().try_for_each(|(path, bytes)| {
        mdbook_core::utils::fs::write(folder.join(path), bytes)
    })
}

/// Fills a new folder, and only then swaps it for `target/name`, so that what
/// is there is always one whole build.
fn replace_folder(
    target: &Path,
    name: &str,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let replace = || -> Result<()> {
        fs::create_dir_all(target)?;
        let scratch = tempfile::tempdir_in(target)?;
        let (new, current) = (scratch.path().join("new"), target.join(name));
        fs::create_dir(&new)?;
        fill(&new)?;
        if current.exists() {
            fs::rename(&current, scratch.path().join("old"))?;
        }
        Ok(fs::rename(new, current)?)
    };
    replace().with_context(|| format!("cannot write `target/{name}/`"))
}
