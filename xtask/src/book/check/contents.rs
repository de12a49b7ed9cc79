//! Each `SUMMARY.md` lists exactly the pages of its language.

use crate::book::language::Language;
use crate::book::project::{Project, SUMMARY};
use crate::book::summary::Summary;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;

/// mdBook writes pages of its own under these names.
const RESERVED: [&str; 3] = ["index.md", "print.md", "toc.md"];

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for language in Language::ALL {
        match Summary::read(project, language) {
            Ok(summary) => compare(project, language, &summary, faults),
            Err(fault) => faults.push(fault),
        }
    }
}

fn compare(
    project: &Project,
    language: Language,
    summary: &Summary,
    faults: &mut Vec<Fault>,
) {
    let mut present = project.tree.under(&language.path(""));
    present.retain(|name| name.ends_with(".md") && *name != SUMMARY);
    let is_listed = |name: &str| summary.files().any(|(file, _)| file == name);

    for (file, span) in summary.files().filter(|it| !present.contains(&it.0)) {
        let unlisted = present.iter().copied().filter(|name| !is_listed(name));
        faults.push(
            Fault::new(format!("there is no page `{}`", language.path(file)))
                .at(&summary.page.file, span)
                .suggest(closest(file, unlisted))
                .help("write the page, or correct or remove this entry"),
        );
    }
    for page in project.chapters(language) {
        let name = page.name();
        let fault = if page.file.path != language.path(name) {
            // The print page puts all chapters in one file, and cannot mend
            // every kind of relative link.
            Fault::new("this page is in a subfolder")
                .help(format!("move it to `{}`", language.path(name)))
        } else if RESERVED.contains(&name) {
            Fault::new(format!("mdBook keeps the name `{name}` for itself"))
                .help("rename the page, in both languages")
        } else if !is_listed(name) {
            Fault::new(format!("`{name}` is not in the table of contents"))
                .help(format!(
                    "add `- [Title]({name})` to `{}`",
                    summary.page.file.path
                ))
        } else {
            continue;
        };
        faults.push(fault.at_top_of(&page.file));
    }
}
