//! `cargo xtask stills`: the picture that stands for each demo until it is
//! played, taken from the program itself at the end of a short replay.

mod likeness;
mod picture;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use self::picture::Picture;
use crate::fault::{Fault, count};
use crate::language::Language;
use crate::manifest::Program;
use crate::page::demo::{STILLS, Still};
use crate::project::Project;
use crate::{cargo, draft, suggestion};

pub fn replay_path(name: &str) -> String {
    format!("{STILLS}{name}.json")
}

fn still_path(name: &str, language: Language) -> String {
    Still { program: name.to_owned(), language }.path()
}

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
    let executables = cargo::build_native(&project.root, &programs)?;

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
                let png = fresh.to_small_png()?;
                draft::write_all(&project.root, &[(path.clone(), &png)])?;
                println!("Wrote {path} ({} KB)", png.len().div_ceil(1000));
            }
        }
    }

    if only_check {
        orphans.iter().for_each(Fault::print_as_error);
        let faults = stale + orphans.len();
        ensure!(faults == 0, "the stills have {}", count(faults, "fault"));
    } else {
        orphans.iter().for_each(Fault::print_as_warning);
    }
    let unchanged = programs.len() * Language::ALL.len() - stale;
    if unchanged > 0 {
        println!("{} already up to date", count(unchanged, "still"));
    }
    Ok(())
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
    for Program { name, flag } in programs {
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

/// Files that belong to no program. They are never removed, since the cause may
/// be a renamed chapter whose replay was written by hand.
pub fn orphans(project: &Project, programs: &[Program]) -> Vec<Fault> {
    let is_owned = |path: &str| {
        programs.iter().any(|Program { name, .. }| {
            path == replay_path(name)
                || Language::ALL.iter().any(|&it| path == still_path(name, it))
        })
    };
    let paths = project.tree.paths();
    paths
        .filter(|path| path.starts_with(STILLS) && !is_owned(path))
        .map(|path| {
            Fault::new("this is no program's still or replay")
                .in_file(path)
                .help("rename it after its program, or delete it")
        })
        .collect()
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
