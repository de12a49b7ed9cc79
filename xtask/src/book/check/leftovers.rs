//! Nothing outlives its chapter: no test, `mod` line, still or file of facts.

use crate::book::chapter::{self, TEST_INDEX, is_numbered};
use crate::book::facts::FACTS;
use crate::book::manifest::Program;
use crate::book::project::{GAMES, Project};
use crate::book::still_files;
use crate::files::fault::Fault;
use crate::files::text::TextFile;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    if let Ok(programs) = Program::all(project) {
        faults.extend(still_files::orphans(project, &programs));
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
    if project.tree.contains(TEST_INDEX) {
        tests(project, faults);
    }
}

fn tests(project: &Project, faults: &mut Vec<Fault>) {
    let index = match TextFile::read(&project.root, TEST_INDEX) {
        Ok(index) => index,
        Err(fault) => return faults.push(fault),
    };
    let modules = chapter::test_modules(&index);
    for (name, line) in modules.iter().filter(|it| is_numbered(it.0)) {
        let path = chapter::test_path(name);
        if !project.tree.contains(&path) {
            faults.push(
                Fault::new(format!("module `{name}` has no file"))
                    .at(&index, line)
                    .help(format!("remove this line, or write `{path}`")),
            );
        }
    }
    let files = project.tree.under(chapter::TESTS);
    let names = files.iter().filter_map(|it| it.strip_suffix(".rs"));
    for name in names.filter(|it| is_numbered(it) && !it.contains('/')) {
        let fault = if !project.has_page(name) {
            Fault::new(format!("these tests have no chapter `{name}`")).help(
                format!("delete the file, and `mod {name};` in `{TEST_INDEX}`"),
            )
        } else if !modules.iter().any(|it| it.0 == name) {
            Fault::new("these tests are never run")
                .help(format!("add `mod {name};` to `{TEST_INDEX}`"))
        } else {
            continue;
        };
        faults.push(fault.in_file(&chapter::test_path(name)));
    }
}
