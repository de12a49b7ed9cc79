//! Whether `check` and the teacher's report grow in step with their input.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use serde_json::{Value, json};

use super::figure::Figure;
use super::figure::Target::AtMost;
use super::usage::{self, Usage};
use crate::book::chapter::{example_entry, is_numbered};
use crate::book::language::Language;
use crate::book::manifest::Program;
use crate::book::project::{MANIFEST, Project, SUMMARY};
use crate::tools::cargo;
use crate::tools::crate_copy::CrateCopy;

const LEARNERS: usize = 25;
/// Twenty a day, for a school year.
const BRIDGES: usize = 3600;

/// The files that make a chapter, where `*` is its name.
const PARTS: [&str; 6] = [
    "book/en/*.md",
    "book/es/*.md",
    "book/stills/*.json",
    "book/stills/*.en.png",
    "book/stills/*.es.png",
    "chapters/*.rs",
];

pub fn measure(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let large = scratch.join("book");
    write_tenfold(project, &large)?;
    usage::once(xtask(&large).args(["translated", "--all"]))?;
    let check =
        |root| usage::median(5, || usage::weighed(xtask(root).arg("check")));
    let checks = [check(&large)?, check(&project.root)?];

    let game = Program::binary("bridges");
    let game = &cargo::build_native(&project.root, &[game])?["bridges"];
    let report = |learners| {
        let class = scratch.join(format!("class-{learners}"));
        write_class(project, &class, learners)?;
        let mut report = Command::new(game);
        report.arg("report").arg(class);
        usage::median(5, || usage::weighed(&report))
    };
    let reports = [report(10 * LEARNERS)?, report(LEARNERS)?];

    let both = |[time, memory]: [_; 2], used: [Usage; 2]| {
        [
            Figure::new(time, "s", used.map(|it| it.seconds), AtMost(12.0)),
            Figure::new(
                memory,
                "MB",
                used.map(|it| it.megabytes),
                AtMost(12.0),
            ),
        ]
    };
    let checks = both(["check-time", "check-memory"], checks);
    let reports = both(["report-time", "report-memory"], reports);
    Ok(checks.into_iter().chain(reports).collect())
}

fn xtask(root: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap_or_default());
    command.arg("--root").arg(root);
    command
}

/// The repository, and nine more of each chapter, with a letter before its name.
fn write_tenfold(project: &Project, folder: &Path) -> Result<()> {
    CrateCopy::verbatim(project)?.write(folder)?;
    let append = |path: &str, more: String| {
        let path = folder.join(path);
        fs::write(&path, fs::read_to_string(&path)? + &more)
    };
    let programs = Program::all(project)?;
    let chapters = programs.iter().filter(|it| is_numbered(&it.name));
    // Only the index quotes some regions of these, and nothing would in a copy.
    let chapters = chapters.filter(|it| !it.name.starts_with("start_"));
    for Program { name, .. } in chapters {
        for letter in 'a'..='i' {
            let twin = format!("{letter}{name}");
            for part in PARTS {
                let [from, to] =
                    [name, &twin].map(|it| folder.join(part.replace('*', it)));
                fs::copy(from, &to)?;
                if part.ends_with(".md") {
                    // It shares the original's figures and set-ups.
                    let mut text = fs::read_to_string(&to)?;
                    for folder in ["stills", "chapters"] {
                        let [old, new] =
                            [name, &twin].map(|it| format!("{folder}/{it}"));
                        text = text.replace(&old, &new);
                    }
                    fs::write(to, text)?;
                }
            }
            append(
                MANIFEST,
                format!("\n{}\n", example_entry(MANIFEST, &twin)),
            )?;
            for language in Language::ALL {
                append(
                    &language.path(SUMMARY),
                    format!("[{twin}]({twin}.md)\n"),
                )?;
            }
        }
    }
    Ok(())
}

/// A file for each learner, who goes round and round the sample's bridges.
fn write_class(
    project: &Project,
    folder: &Path,
    learners: usize,
) -> Result<()> {
    let sample = fs::read(project.root.join("tests/formats/progress-1.json"))?;
    let mut file: Value = serde_json::from_slice(&sample)?;
    let bridges: Vec<Value> = (file["learners"]
        .as_array()
        .into_iter()
        .flatten())
    .flat_map(|it| it["attempts"].as_array().into_iter().flatten().cloned())
    .collect();
    file["format"] = 3.into();
    fs::create_dir(folder)?;
    for learner in 0..learners {
        let attempt = |(index, mut bridge): (usize, Value)| {
            bridge["id"] = format!("{learner:016x}-{index:04x}").into();
            bridge["at"] = (1_790_000_000 + index * 4000).into();
            // With a full tray, the diagnosis has the most to look through.
            let built = &bridge["sum"][1];
            let tray = [8, 7, 5, 4, 3];
            bridge["answer"] = json!({ "tray": tray, "built": [built] });
            bridge
        };
        let year = bridges.iter().cloned().cycle().take(BRIDGES);
        file["learners"] = json!([{
            "name": format!("Learner {learner}"),
            "number": 1,
            "picture": learner,
            "attempts": year.enumerate().map(attempt).collect::<Value>(),
        }]);
        fs::write(folder.join(format!("{learner}.json")), file.to_string())?;
    }
    Ok(())
}
