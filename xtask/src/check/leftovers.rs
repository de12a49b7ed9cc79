//! Nothing outlives its chapter: no test, `mod` line, still or file of facts.

use super::programs::is_numbered;
use crate::chapter_tests::{self, INDEX};
use crate::facts::FACTS;
use crate::fault::Fault;
use crate::manifest::Program;
use crate::project::{GAMES, Project};
use crate::stills;
use crate::text::TextFile;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    if let Ok(programs) = Program::all(project) {
        faults.extend(stills::orphans(project, &programs));
    }
    for file in project.tree.under(FACTS) {
        let is_owned = |name| GAMES.contains(&name) || project.has_page(name);
        if !file.strip_suffix(".json").is_some_and(is_owned) {
            faults.push(
                Fault::new("these are no chapter's or game's facts")
                    .in_file(&format!("{FACTS}{file}"))
                    .help("delete the file, or name it `CHAPTER.json` in its test"),
            );
        }
    }
    if project.tree.contains(INDEX) {
        tests(project, faults);
    }
}

fn tests(project: &Project, faults: &mut Vec<Fault>) {
    let index = match TextFile::read(&project.root, INDEX) {
        Ok(index) => index,
        Err(fault) => return faults.push(fault),
    };
    let modules = chapter_tests::modules(&index);
    for (name, line) in modules.iter().filter(|it| is_numbered(it.0)) {
        let path = chapter_tests::path(name);
        if !project.tree.contains(&path) {
            faults.push(
                Fault::new(format!("module `{name}` has no file"))
                    .at(&index, line)
                    .help(format!("remove this line, or write `{path}`")),
            );
        }
    }
    let files = project.tree.under(chapter_tests::FOLDER);
    let names = files.iter().filter_map(|it| it.strip_suffix(".rs"));
    for name in names.filter(|it| is_numbered(it) && !it.contains('/')) {
        let fault = if !project.has_page(name) {
            Fault::new(format!("these tests have no chapter `{name}`")).help(
                format!("delete the file, and `mod {name};` in `{INDEX}`"),
            )
        } else if !modules.iter().any(|it| it.0 == name) {
            Fault::new("these tests are never run")
                .help(format!("add `mod {name};` to `{INDEX}`"))
        } else {
            continue;
        };
        faults.push(fault.in_file(&chapter_tests::path(name)));
    }
}
