//! Every live figure has a fresh still, and its chapter shows it.
//!
//! A change to a figure's own source is seen here. One to the rules that it runs
//! needs the compiler, and is seen by the figure's test.

use std::fs;

use crate::book::figure::{self, ANSWER, Figure};
use crate::book::language::Language;
use crate::book::page::{LinkKind, Page};
use crate::book::project::Project;
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    let chapters = figure::chapters(project);
    for chapter in &chapters {
        faults.extend(stale(project, chapter));
    }
    let (answers, at_rest): (Vec<_>, Vec<_>) =
        project.tree.paths().partition(|it| it.ends_with(ANSWER));
    faults.extend(answers.iter().filter_map(|it| unasked(project, it)));
    for figure in at_rest.into_iter().filter_map(Figure::kept_at) {
        if chapters.contains(&&*figure.chapter) {
            faults.extend(unshown(project, &figure));
        } else {
            let source = figure::source_path(&figure.chapter);
            faults.push(
                Fault::new("no program draws this figure")
                    .in_file(&figure.path())
                    .help(format!("delete its folder, or write `{source}`")),
            );
        }
    }
    for page in project.all_chapters() {
        faults.extend(crowded(page));
    }
}

fn remedy(chapter: &str) -> String {
    format!("run `cargo xtask figures {chapter}`")
}

fn stale(project: &Project, chapter: &str) -> Option<Fault> {
    let source = figure::source_path(chapter);
    if !project.has_page(chapter) {
        let fault =
            Fault::new(format!("these figures have no page `{chapter}`"));
        return Some(
            fault.in_file(&source).help("delete the file, and its stills"),
        );
    }
    let kept =
        fs::read_to_string(project.root.join(figure::stamp_path(chapter)));
    let fresh = figure::stamp(project, chapter).ok()?;
    if kept.is_ok_and(|kept| kept.trim() == fresh.trim()) {
        return None;
    }
    let mut fault =
        Fault::new("the stills of these figures are missing or stale")
            .in_file(&source)
            .help(remedy(chapter));
    fault.is_stale = true;
    Some(fault)
}

fn unasked(project: &Project, answer: &str) -> Option<Fault> {
    let question = Figure::kept_at(&answer.replace(ANSWER, ".svg"))?;
    if project.tree.contains(&question.path()) {
        return None;
    }
    let fault = Fault::new("this is the answer to a figure that is gone");
    Some(fault.in_file(answer).help("delete the file"))
}

fn unshown(project: &Project, figure: &Figure) -> Vec<Fault> {
    let mut faults = Vec::new();
    let pages = project.twins(&figure.chapter).into_iter().flatten();
    for (page, language) in pages.zip(Language::ALL) {
        let mut shown = page.links.iter().filter_map(|it| Figure::at(&it.url));
        if let Err(why) = figure.rest(project, language) {
            let fault = Fault::new(format!("this still cannot be read: {why}"));
            return vec![
                fault.in_file(&figure.path()).help(remedy(&figure.chapter)),
            ];
        } else if !shown.any(|it| it == *figure) {
            let Figure { chapter, name } = figure;
            faults.push(
                Fault::new(format!("this page does not show its figure `{name}`"))
                    .at_top_of(&page.file)
                    .help(format!("add `![What it shows](../figures/{chapter}/{name}.svg)`"))
                    .help("or take it out of `figures::chapter!`, and draw them again"),
            );
        }
    }
    faults
}

fn crowded(page: &Page) -> impl Iterator<Item = Fault> {
    let images = page.links.iter().filter(|it| it.kind != LinkKind::Anchor);
    images
        .filter(|link| Figure::at(&link.url).is_some())
        .filter(|link| !page.pictures.iter().any(|it| it.span == link.span))
        .map(|link| {
            Fault::new("this figure would stay a picture")
                .at(&page.file, &link.span)
                .help("give it a paragraph of its own")
        })
}
