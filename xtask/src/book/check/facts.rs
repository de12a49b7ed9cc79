//! Every number that a page takes from the code equals it, every fact is quoted,
//! and both languages quote the same ones.

use std::collections::BTreeSet;

use crate::book::facts::Quote;
use crate::book::language::Language;
use crate::book::page::Page;
use crate::book::page::fact::SCHEME;
use crate::book::page::section::Section;
use crate::book::project::{Project, README, SUMMARY};
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    faults.extend(project.facts.faults.iter().cloned());
    for page in project.pages.values() {
        faults.extend(page.hidden_facts.iter().cloned());
        if page.file.path == README || page.name() == SUMMARY {
            faults.extend(page.facts.iter().map(|link| {
                Fault::new("a fact cannot be shown outside the chapters")
                    .at(&page.file, &link.span)
                    .help("say it without the number")
            }));
            continue;
        }
        let quotes = project.facts.resolve(page, faults);
        let stale_ones = quotes.iter().filter(|quote| quote.is_stale());
        faults.extend(stale_ones.map(|quote| stale(page, quote)));
    }
    unquoted(project, faults);
    for [en, es] in project.all_twins() {
        for [en, es] in Section::twins(en, es) {
            if project.records.pending(&en).is_none() {
                faults.extend(left_out(&en, &es));
                faults.extend(left_out(&es, &en));
            }
        }
    }
}

fn stale(page: &Page, Quote { link, value }: &Quote) -> Fault {
    let name = &link.name;
    let said = &link.value.text;
    let mut fault =
        Fault::new(format!("fact `{name}` is `{value}`, not `{said}`"))
            .at(&page.file, &link.span)
            .help("run `cargo xtask sync`, then reread the text around it");
    fault.is_stale = true;
    fault
}

fn unquoted(project: &Project, faults: &mut Vec<Fault>) {
    let links = project.all_chapters().flat_map(|page| &page.facts);
    let quoted: BTreeSet<_> = links.map(|link| &link.name).collect();
    for (name, fact) in &project.facts.by_name {
        if !quoted.contains(name) {
            faults.push(
                Fault::new(format!("no page quotes fact `{name}`"))
                    .at(&fact.file, &fact.span)
                    .help(format!("quote it with `[0]({SCHEME}{name})`"))
                    .help(
                        "or take it out of its test, and run \
                         `cargo xtask measure`",
                    ),
            );
        }
    }
}

/// The facts that `section` lacks, and its `twin` in the other language has.
fn left_out(section: &Section, twin: &Section) -> Option<Fault> {
    let missing = &twin.facts() - &section.facts();
    let links: Vec<_> =
        missing.iter().map(|name| format!("`[0]({SCHEME}{name})`")).collect();
    if !links.is_empty() {
        Some({
            let id = section.id;
            Fault::new(format!("the languages quote different facts in `#{id}`"))
            .at(&section.page.file, section.heading)
            .at(&twin.page.file, twin.heading)
            .label("this one quotes more")
            .help(format!("add {}, then sync", links.join(", ")))
            .help(format!(
                "or leave it to a translator: `cargo xtask translated {}#{id} --pending={}`",
                section.page.stem(),
                Language::of(&twin.page.file.path).map_or("both", Language::code),
            ))
        })
    } else {
        None
    }
}
