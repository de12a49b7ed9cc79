//! No section's prose has changed since its two languages were last compared,
//! and every record is of a page and sections that exist.

use crate::book::page::Page;
use crate::book::page::section::Section;
use crate::book::project::Project;
use crate::book::record::{self, Ahead, Entry, Record};
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    // A book with neither games nor records has not begun to keep any.
    if project.records.0.is_empty() && !project.has_games() {
        return;
    }
    for (name, record) in &project.records.0 {
        if !project.has_page(name) {
            faults.push(
                Fault::new(format!("this is the translation record of `{name}`, which is no page"))
                    .in_file(&record::path(name))
                    .help(format!("`cargo xtask translated {name}` removes it"))
                    .help("if the page was renamed, rename this file too"),
            );
        } else if let Err(fault) = record {
            faults.push(fault.clone());
        }
    }
    for [en, es] in project.all_twins() {
        let name = en.stem();
        match project.records.0.get(name) {
            Some(Ok(record)) => {
                for twin in Section::twins(en, es) {
                    faults.extend(compare(&twin, record.get(twin[0].id)));
                }
                faults.extend(removed_sections([en, es], record));
            }
            Some(Err(_)) => {}
            None => faults.push(remedies(
                Fault::new(format!("`{name}` has no translation record"))
                    .at_top_of(&en.file),
                name,
            )),
        }
    }
}

fn compare(twin: &[Section; 2], recorded: Option<&Entry>) -> Option<Fault> {
    let [en, es] = twin;
    let target = format!("{}#{}", en.page.stem(), en.id);
    let at_both = |title: String, first: Ahead| {
        let (first, second) =
            if first == Ahead::Es { (es, en) } else { (en, es) };
        Fault::new(title)
            .at(&first.page.file, first.heading)
            .at(&second.page.file, second.heading)
            .label("compare it with this")
    };
    let Some(recorded) = recorded else {
        let title = format!("section `{target}` is new");
        return Some(remedies(at_both(title, Ahead::Both), &target));
    };
    if let Some(moved) = Entry::of(twin).moved_since(recorded) {
        let title = format!("section `{target}` changed in {}", moved.words());
        return Some(remedies(at_both(title, moved), &target));
    }
    let ahead = recorded.ahead?;
    let title = format!(
        "the translation of `{target}` is pending: it changed in {}",
        ahead.words()
    );
    let remedy = format!(
        "once the languages agree, run `cargo xtask translated {target}`"
    );
    Some(at_both(title, ahead).help(remedy).tolerated())
}

fn remedies(fault: Fault, target: &str) -> Fault {
    let command = format!("cargo xtask translated {target}");
    fault
        .help(format!("make the languages agree, then run `{command}`"))
        .help(format!("if you know only one, run `{command} --pending`"))
}

fn removed_sections(pages: [&Page; 2], record: &Record) -> Vec<Fault> {
    let name = pages[0].stem();
    let headings = || pages.iter().flat_map(|page| &page.headings);
    record
        .keys()
        .filter(|&id| !headings().any(|it| it.id.as_ref() == Some(id)))
        .map(|id| {
            Fault::new(format!("`{name}` no longer has the section `{id}`"))
                .in_file(&record::path(name))
                .help(format!(
                    "`cargo xtask translated {name}#{id}` forgets it"
                ))
        })
        .collect()
}
