//! The replay and the two pictures that each program has in `book/stills/`.

use crate::book::language::Language;
use crate::book::manifest::Program;
use crate::book::page::demo::{STILLS, Still};
use crate::book::project::Project;
use crate::files::fault::Fault;

pub fn replay_path(name: &str) -> String {
    format!("{STILLS}{name}.json")
}

pub fn still_path(name: &str, language: Language) -> String {
    Still { program: name.to_owned(), language }.path()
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
