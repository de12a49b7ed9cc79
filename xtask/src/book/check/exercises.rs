//! Every exercise has its functions and its checks, and its chapter offers it.

use crate::book::exercise::{Exercise, FOLDER, Hint};
use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;

const COMMAND: &str = "cargo xtask practice ";

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    let names = Exercise::names(project);
    for name in &names {
        match Exercise::read(project, name) {
            Err(fault) => faults.push(fault),
            Ok((exercise, file)) => {
                let found = faults_of(project, &exercise).into_iter();
                faults.extend(found.map(|fault| fault.at_top_of(&file)));
                let pages = project.twins(name).into_iter().flatten();
                faults.extend(pages.filter_map(|it| unoffered(&exercise, it)));
            }
        }
    }
    for page in project.pages.values() {
        let inline = page.inline_code.iter().map(|it| (&it.text, &it.span));
        let blocks = page.blocks.iter().map(|it| (&it.code, &it.span));
        for (code, span) in inline.chain(blocks) {
            let asked = code.split(COMMAND).skip(1);
            for name in asked.filter_map(|it| it.split_whitespace().next()) {
                if name.starts_with(char::is_lowercase)
                    && !names.contains(&name)
                {
                    faults.push(
                        Fault::new(format!("there is no exercise `{name}`"))
                            .at(&page.file, &page.file.locate(name, span))
                            .suggest(closest(name, names.iter().copied())),
                    );
                }
            }
        }
    }
}

fn faults_of(project: &Project, exercise: &Exercise) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !project.has_page(&exercise.name) {
        faults.push(Fault::new("this exercise has no chapter").help(format!(
            "delete it, its checks and their `mod` line in `{FOLDER}main.rs`"
        )));
    }
    let checks = exercise.checks_path();
    if !project.tree.contains(&checks) {
        let fault = Fault::new("this exercise has no checks");
        faults.push(fault.help(format!("write `{checks}`")));
    }
    for Hint { function, .. } in &exercise.hints {
        if !exercise.functions.iter().any(|it| it.name == *function) {
            let fault = Fault::new(format!("a hint is on `{function}`"));
            faults.push(fault.help("name one of the exercise's `functions`"));
        }
    }
    for blank in &exercise.functions {
        let why = match project.sources.get(&blank.path) {
            None => format!("there is no source `{}`", blank.path),
            Some(source) => match source.outline().map(|it| blank.among(it)) {
                Ok(Err(why)) => why.to_string(),
                // A reader's half-typed edit is the compiler's to report.
                Ok(Ok(_)) | Err(_) => continue,
            },
        };
        faults.push(Fault::new(why).help("correct `functions`, and the task"));
    }
    faults
}

fn unoffered(exercise: &Exercise, page: &Page) -> Option<Fault> {
    let command = exercise.command();
    let is_offered = page.inline_code.iter().any(|it| it.text == command);
    if !is_offered {
        Some({
            Fault::new("this chapter does not mention its exercise")
                .at_top_of(&page.file)
                .help(format!("write `{command}` in it, as inline code"))
        })
    } else {
        None
    }
}
