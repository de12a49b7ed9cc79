//! Every numbered chapter shows its own program, and every demo is a real
//! program in the language of its page.

use crate::book::chapter::is_numbered;
use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::page::Page;
use crate::book::page::demo::{STILLS, Still};
use crate::book::project::Project;
use crate::book::published;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;

pub fn check(project: &Project, manifest: &Manifest, faults: &mut Vec<Fault>) {
    // A book with no stills at all is one of text alone.
    let has_demos = !project.tree.under(STILLS).is_empty();
    for language in Language::ALL {
        for page in project.chapters(language) {
            if has_demos {
                faults.extend(missing_demo(page, language));
            }
            faults.extend(untranslated_stills(page, language));
            faults.extend(unknown_programs(page, manifest));
        }
    }
}

fn missing_demo(page: &Page, language: Language) -> Option<Fault> {
    let name = page.stem();
    let is_shown = page.demos.iter().any(|demo| demo.still.program == name);
    if is_numbered(name) && !is_shown {
        Some({
            let url = Still { program: name.to_owned(), language }.url();
            Fault::new(format!("chapter `{name}` does not show its program"))
                .at_top_of(&page.file)
                .help(format!(
                    "add `![What it shows]({url})`, alone in a paragraph"
                ))
                .help(format!("`cargo xtask stills {name}` makes the picture"))
        })
    } else {
        None
    }
}

fn untranslated_stills(
    page: &Page,
    language: Language,
) -> impl Iterator<Item = Fault> {
    page.links.iter().filter_map(move |link| {
        let still =
            Still::at(&link.url).filter(|it| it.language != language)?;
        let url = Still { language, ..still }.url();
        Some(
            Fault::new("this still is in the other language")
                .at(&page.file, &link.span)
                .help(format!("write `{url}`")),
        )
    })
}

fn unknown_programs(
    page: &Page,
    manifest: &Manifest,
) -> impl Iterator<Item = Fault> {
    page.demos.iter().filter_map(|demo| {
        let name = &demo.still.program;
        if published::command(manifest, name).is_some() {
            return None;
        }
        Some({
            Fault::new(format!("there is no program `{name}` to play here"))
                .at(&page.file, &demo.span)
                .suggest(closest(name, published::programs(manifest)))
                .help("a picture that is no demo belongs in `book/figures/`")
        })
    })
}
