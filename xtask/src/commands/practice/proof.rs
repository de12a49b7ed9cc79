//! `cargo xtask practice --prove`: every exercise can fail, and can be passed.
//!
//! It takes two builds, however many exercises there are. In the first, every
//! function of every exercise is blank, and all the programs must compile. In
//! the second, each of those functions has several bodies: the real one,
//! `todo!()` and its mistakes. A variable of the environment chooses.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::checks::{Checks, SWITCH, Verdict};
use super::copy::cut;
use super::report::MOST_FAULTS;
use crate::book::exercise::{Blank, Exercise, Mistake};
use crate::book::language::Language;
use crate::book::project::Project;
use crate::files::fault::count;
use crate::tools::cargo;
use crate::tools::crate_copy::CrateCopy;

pub fn run(
    project: &Project,
    exercises: &[Exercise],
    copies: &Path,
) -> Result<()> {
    let target = copies.join("target");
    let folder = target.join("proof");
    let everything: Vec<_> = exercises.iter().collect();
    let mut blanked = cut(project, &everything, "proof")?;
    let mut switched = cut(project, &everything, "proof")?;
    for exercise in exercises {
        for blank in &exercise.functions {
            blank.erase(blanked.text_mut(&blank.path)?)?;
            add_bodies(exercise, blank, switched.text_mut(&blank.path)?)?;
        }
    }
    *switched.text_mut("src/lib.rs")? += &format!(
        "pub static ANSWER: std::sync::LazyLock<String> = \
         std::sync::LazyLock::new(|| std::env::var({SWITCH:?}).unwrap());"
    );

    replace(&folder, &blanked)?;
    let mut check = cargo::command(&folder);
    check.args(["check", "--all-targets", "--message-format=json"]);
    check.arg("--target-dir").arg(&target);
    cargo::build(check, &[]).context("the blanked copy does not compile")?;

    replace(&folder, &switched)?;
    let checks = Checks::compile(&folder, &target)?;
    let flaws: Vec<_> = (exercises.iter())
        .filter_map(|exercise| {
            let flaw = prove(exercise, &checks).err()?;
            Some(format!("{}: {flaw:#}", exercise.name))
        })
        .collect();
    ensure!(flaws.is_empty(), "{}", flaws.join("\n"));
    let sum = |of: fn(&Exercise) -> usize| exercises.iter().map(of).sum();
    println!(
        "Proved {}: they pass on the real code, and fail on {} and on {}.",
        count(exercises.len(), "exercise"),
        count(sum(|it| it.functions.len()), "blank"),
        count(sum(|it| it.mistakes.len()), "wrong answer"),
    );
    Ok(())
}

fn replace(folder: &Path, files: &CrateCopy) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    files.write(folder)
}

fn blank_key(blank: &Blank) -> String {
    format!("{}#{}", blank.path, blank.name)
}

fn mistake_key(exercise: &Exercise, index: usize) -> String {
    format!("{}/{index}", exercise.name)
}

fn add_bodies(
    exercise: &Exercise,
    blank: &Blank,
    text: &mut String,
) -> Result<()> {
    let span = blank.find(text)?.body;
    let real = &text[span.clone()];
    let mut arms =
        format!("{:?} | {:?} => todo!(),\n", exercise.name, blank_key(blank));
    for (index, mistake) in exercise.mistakes.iter().enumerate() {
        let Mistake { function, right, wrong, .. } = mistake;
        if *function == blank.name && real.contains(right) {
            let body = real.replacen(right, wrong, 1);
            arms += &format!("{:?} => {body}\n", mistake_key(exercise, index));
        }
    }
    let library = if blank.path.starts_with("src/") {
        "crate"
    } else {
        "games_inside_out"
    };
    let body = format!(
        "{{ match {library}::ANSWER.as_str() {{\n{arms}_ => {real} }} }}"
    );
    text.replace_range(span, &body);
    Ok(())
}

fn prove(exercise: &Exercise, checks: &Checks) -> Result<()> {
    let verdicts = |answer: &str| -> Result<Vec<_>> {
        let trials = checks.run(exercise, Language::English, answer)?;
        Ok(trials.into_iter().map(|trial| trial.verdict).collect())
    };
    let real = verdicts("")?;
    ensure!(
        real.iter().all(|it| *it == Verdict::Passed),
        "the real code fails: {real:#?}"
    );
    let blanked = verdicts(&exercise.name)?;
    ensure!(
        blanked.iter().all(|it| *it == Verdict::Blank),
        "a check reaches none of the blanks: {blanked:#?}"
    );
    for blank in &exercise.functions {
        ensure!(
            verdicts(&blank_key(blank))?.contains(&Verdict::Blank),
            "no check calls `{}`",
            blank.name
        );
    }
    for (index, mistake) in exercise.mistakes.iter().enumerate() {
        let Mistake { function, right, says, .. } = mistake;
        let mut told = verdicts(&mistake_key(exercise, index))?;
        told.retain(|it| *it != Verdict::Passed);
        told.truncate(MOST_FAULTS);
        ensure!(
            told.iter().any(
                |it| matches!(it, Verdict::Wrong(words) if words.contains(says))
            ),
            "the mistake in `{function}` should bring {says:?}, and brings \
             {told:#?}. Does `{function}` still contain `{right}`?"
        );
    }
    Ok(())
}
