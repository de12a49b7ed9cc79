//! `cargo xtask practice`: the reader writes a chapter's functions.
//!
//! Each exercise gets a [`copy`] of the crate, where its [`checks`] are run and
//! a [`report`] is made of them. [`proof`] holds the exercises to the real code.

mod checks;
mod copy;
mod proof;
mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::channel;

use anyhow::{Context, Result, anyhow};
use notify::{RecursiveMode, Watcher};

use self::checks::Checks;
use self::copy::Copy;
use self::report::Report;
use crate::book::exercise::Exercise;
use crate::book::language::{Language, say};
use crate::book::project::Project;
use crate::files::suggestion::closest;
use crate::files::tree::{PRACTICE, is_ignored};
use crate::tools::crate_copy::{self, typed};
use crate::tools::watch::SETTLING;

#[derive(clap::Args)]
pub struct Request {
    /// The chapter, or the start of its name: `stealth_03` [default: list them]
    name: Option<String>,
    /// The folder that holds your copies [default: practice]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Give the next hint
    #[arg(long, requires = "name", conflicts_with = "watch")]
    hint: bool,
    /// Check again whenever you save
    #[arg(long, requires = "name")]
    watch: bool,
    /// The language [default: the system's]
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
    /// For authors: prove that every exercise can fail, and can be passed
    #[arg(long, conflicts_with = "name")]
    prove: bool,
}

pub fn run(project: &Project, request: &Request) -> Result<ExitCode> {
    let language = request.lang.unwrap_or_else(Language::of_the_system);
    let exercises = Exercise::all(project)?;
    let usual = project.root.join(PRACTICE);
    let folder =
        crate_copy::home(project, request.dir.as_ref().unwrap_or(&usual))?;
    if request.prove {
        proof::run(project, &exercises, &folder)?;
        return Ok(ExitCode::SUCCESS);
    }
    let Some(name) = &request.name else {
        list(&exercises, &folder, language);
        return Ok(ExitCode::SUCCESS);
    };
    let exercise = choose(project, &exercises, name, language)?;
    let copy = Copy::of(exercise, &folder);
    let mut command = exercise.command();
    if request.dir.is_some() {
        command += &format!(" --dir {}", typed(&folder));
    }
    if let Some(language) = request.lang {
        command += &format!(" --lang {}", language.code());
    }
    let report = Report { copy: &copy, language, command };

    let is_new = !copy.exists();
    if is_new {
        copy.create(project, language)?;
        report.task();
    }
    let mut is_fine = true;
    if request.hint {
        report.hints(copy.take_hint()?);
    } else if request.watch {
        watch(&report)?;
    } else if is_new {
        report.warming_up();
        Checks::compile(&copy.folder, &copy.target())?;
    } else {
        is_fine = attempt(&report)?;
    }
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Checks the reader's code once, and says whether it passed.
fn attempt(report: &Report) -> Result<bool> {
    let copy = report.copy;
    let has_passed = match Checks::compile(&copy.folder, &copy.target()) {
        Ok(checks) => {
            report.verdicts(&checks.run(copy.exercise, report.language, "")?)
        }
        Err(errors) => {
            report.compile_errors(&errors);
            false
        }
    };
    copy.set_done(has_passed)?;
    Ok(has_passed)
}

fn watch(report: &Report) -> Result<()> {
    // Some systems report changes by their real path.
    let sources = report.copy.folder.join("src").canonicalize()?;
    let (sender, changes) = channel();
    let mut watcher = notify::recommended_watcher(sender)
        .context("cannot watch for changes")?;
    watcher.watch(&sources, RecursiveMode::Recursive)?;
    let is_save = |event: notify::Event| {
        let is_code = |path: &PathBuf| {
            path.extension().is_some_and(|it| it == "rs")
                && !is_ignored(&sources, path)
        };
        !event.kind.is_access() && event.paths.iter().any(is_code)
    };
    loop {
        attempt(report)?;
        report.waiting();
        while !changes.recv()?.map_or(true, is_save) {}
        std::thread::sleep(SETTLING);
        for item in changes.try_iter() {
            drop(item);
        }
    }
}

fn choose<'a>(
    project: &Project,
    exercises: &'a [Exercise],
    asked: &str,
    language: Language,
) -> Result<&'a Exercise> {
    let mut begun = exercises.iter().filter(|it| it.name.starts_with(asked));
    let likely = closest(asked, exercises.iter().map(|it| &*it.name));
    let why = match (begun.next(), begun.next(), likely) {
        (Some(only), None, _) => return Ok(only),
        (Some(_), Some(_), _) => say!(
            language,
            "several exercises begin with `{asked}`.",
            "hay varios ejercicios que empiezan por `{asked}`.",
        ),
        _ if project.has_page(asked) => say!(
            language,
            "`{asked}` has no function to practise on.",
            "`{asked}` no tiene ninguna función con la que practicar.",
        ),
        (.., Some(likely)) => say!(
            language,
            "there is no exercise `{asked}`; did you mean `{likely}`?",
            "no existe el ejercicio `{asked}`; ¿querías decir `{likely}`?",
        ),
        _ => say!(
            language,
            "there is no exercise `{asked}`.",
            "no existe el ejercicio `{asked}`.",
        ),
    };
    let remedy = say!(
        language,
        "`cargo xtask practice` lists them all.",
        "`cargo xtask practice` los muestra todos.",
    );
    Err(anyhow!("{why} {remedy}"))
}

fn list(exercises: &[Exercise], folder: &Path, language: Language) {
    let mut done = 0;
    for exercise in exercises {
        let copy = Copy::of(exercise, folder);
        let state = if copy.is_done() {
            done += 1;
            say!(language, "done", "hecho")
        } else if copy.exists() {
            say!(language, "started", "empezado")
        } else {
            "-".to_owned()
        };
        let task = exercise.task.text(language).lines().next();
        println!(
            "{:<25} {state:<9} {}",
            exercise.name,
            task.unwrap_or_default()
        );
    }
    let all = exercises.len();
    let total = say!(
        language,
        "{done} of {all} done. To work on one: cargo xtask practice NAME",
        "Llevas {done} de {all}. Para hacer uno: cargo xtask practice NOMBRE",
    );
    println!("\n{total}");
}
