//! `cargo xtask stills`: the picture that stands for each demo until it is
//! played, taken from the program itself at the end of a short replay.

mod likeness;
mod picture;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use self::picture::Picture;
use crate::book::figure;
use crate::book::language::Language;
use crate::book::manifest::Program;
use crate::book::plain::Plain;
use crate::book::project::Project;
use crate::book::still_files::{orphans, replay_path, still_path};
use crate::files::fault::{Fault, count};
use crate::files::{draft, suggestion};
use crate::tools::cargo::{self, Executables};

const PUPPET: &str = "plain_still";

/// Rewrites the stills that no longer match, or only reports them.
pub fn run(
    project: &Project,
    names: &[String],
    only_check: bool,
) -> Result<()> {
    let all = Program::all(project)?;
    let programs = chosen(&all, names)?;
    require_replays(project, &programs)?;
    let orphans = orphans(project, &all);
    let executables = build(project, &programs)?;

    let mut stale = 0;
    for (index, Program { name, .. }) in programs.iter().enumerate() {
        eprintln!(
            "Running program {} of {}: {name}",
            index + 1,
            programs.len()
        );
        for language in Language::ALL {
            let path = still_path(name, language);
            let file = project.root.join(&path);
            let fresh =
                photograph(&project.root, &executables[name], name, language)?;
            let Err(difference) = compare(&file, &fresh) else { continue };
            stale += 1;
            if only_check {
                Fault::new(format!(
                    "this still does not match its program: {difference:#}"
                ))
                .in_file(&path)
                .help(format!("run `cargo xtask stills {name}`"))
                .print_as_error();
            } else {
                let png = small_png(&fresh)?;
                draft::write_all(&project.root, &[(path.clone(), &png)])?;
                println!("Wrote {path} ({} KB)", png.len().div_ceil(1000));
            }
        }
    }

    if only_check {
        for item in orphans.iter() {
            Fault::print_as_error(item);
        }
        let faults = stale + orphans.len();
        ensure!(faults == 0, "the stills have {}", count(faults, "fault"));
    } else {
        for item in orphans.iter() {
            Fault::print_as_warning(item);
        }
    }
    let unchanged = programs.len() * Language::ALL.len() - stale;
    if unchanged > 0 {
        println!("{} already up to date", count(unchanged, "still"));
    }
    Ok(())
}

/// What takes each program's picture. A plain one has no flags for that, so the
/// figures' puppet plays its replay.
fn build(project: &Project, programs: &[Program]) -> Result<Executables> {
    let is_plain =
        |it: &Program| Plain::of_chapter(project, &it.name).is_some();
    let (plain, others): (Vec<_>, Vec<_>) =
        programs.iter().cloned().partition(is_plain);
    let mut executables = Executables::new();
    if !others.is_empty() {
        executables = cargo::build_native(&project.root, &others)?;
    }
    if !plain.is_empty() {
        let mut puppet = Program::new("--example", PUPPET);
        puppet.package = Some(figure::PACKAGE);
        let built = cargo::build_native(&project.root, &[puppet])?;
        for program in plain {
            executables.insert(program.name, built[PUPPET].clone());
        }
    }
    Ok(executables)
}

/// The programs with these names, or all if there are none.
fn chosen(all: &[Program], names: &[String]) -> Result<Vec<Program>> {
    let known = || all.iter().map(|it| it.name.as_str());
    if let Some(wrong) =
        names.iter().find(|&name| !known().any(|it| it == name))
    {
        let hint = match suggestion::closest(wrong, known()) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!("there are {}", Vec::from_iter(known()).join(", ")),
        };
        bail!("no program is named `{wrong}`; {hint}");
    }
    let is_chosen =
        |it: &&Program| names.is_empty() || names.contains(&it.name);
    Ok(all.iter().filter(is_chosen).cloned().collect())
}

fn require_replays(project: &Project, programs: &[Program]) -> Result<()> {
    let mut missing = 0;
    for Program { name, flag, .. } in programs {
        let path = replay_path(name);
        if !project.tree.contains(&path) {
            missing += 1;
            Fault::new(format!("`{path}` is missing: the replay that leads to the still"))
                .help(format!("record it: `cargo run {flag} {name} -- --record {path}`"))
                .help(format!(
                    r#"or write it: {{"format": 1, "program": "{name}", "seed": 0, "steps": [{{"play": {{"ticks": 60}}}}]}}"#
                ))
                .print_as_error();
        }
    }
    ensure!(missing == 0, "{} missing", count(missing, "replay"));
    Ok(())
}

fn photograph(
    root: &Path,
    executable: &Path,
    name: &str,
    language: Language,
) -> Result<Picture> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("screenshot.png");
    let replay = replay_path(name);
    let output = Command::new(executable)
        .args(["--replay", &replay, "--lang", language.code(), "--screenshot"])
        .arg(&file)
        .current_dir(root)
        .output()
        .with_context(|| format!("cannot start `{name}`"))?;
    // The program knows best what went wrong, a missing display included.
    ensure!(
        output.status.success(),
        "`{name}` took no still of `{replay}` ({}):\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Picture::read(&file)
        .with_context(|| format!("cannot read the screenshot of `{name}`"))
}

fn compare(still: &Path, fresh: &Picture) -> Result<()> {
    ensure!(still.exists(), "it is missing");
    likeness::compare(
        &Picture::read(still).context("it cannot be read")?,
        fresh,
    )
}

/// A PNG with the fewest colours that still pass for it.
fn small_png(picture: &Picture) -> Result<Vec<u8>> {
    let small = picture.encode_with_palette(128)?;
    if likeness::is_faithful(&Picture::decode(&small)?, picture) {
        return Ok(small);
    }
    // Full colour is three times the size, so this one need only match.
    let large = picture.encode_with_palette(256)?;
    if likeness::compare(&Picture::decode(&large)?, picture).is_ok() {
        return Ok(large);
    }
    picture.encode(None, picture.pixels.as_flattened())
}
