//! Every page has a title, every heading an explicit id, and no id is used
//! twice in a page.
//!
//! An id made from the heading's words would differ between the languages, and
//! would break every link to it when the heading is reworded.

use std::collections::HashMap;

use crate::book::project::Project;
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for page in project.all_chapters() {
        if page.headings.is_empty() {
            faults.push(
                Fault::new("this page has no title")
                    .at_top_of(&page.file)
                    .help("start it with `# Its title {#some-id}`"),
            );
        }
        for heading in page.headings.iter().filter(|it| it.id.is_none()) {
            faults.push(
                Fault::new("this heading has no id")
                    .at(&page.file, &heading.span)
                    .help(
                        "end it with `{#some-id}`, the same in both languages",
                    ),
            );
        }
        let mut seen = HashMap::new();
        for id in &page.ids {
            if let Some(earlier) = seen.insert(&id.text, &id.span) {
                faults.push(
                    Fault::new(format!("the id `{}` is used twice", id.text))
                        .at(&page.file, &id.span)
                        .at(&page.file, earlier)
                        .label("also used here")
                        .help("rename one, in both languages"),
                );
            }
        }
    }
}
