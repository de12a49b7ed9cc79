//! All Rust in the book is an excerpt that equals its source, and every region
//! in the sources is quoted.

use std::collections::BTreeSet;

use crate::book::excerpt::{self, Excerpt};
use crate::book::page::Page;
use crate::book::page::block::Block;
use crate::book::page::label::{self, Address, Label};
use crate::book::project::Project;
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for page in project.pages.values() {
        faults.extend(page.hidden_blocks.iter().cloned());
        for block in &page.blocks {
            faults.extend(
                unchecked(block).map(|it| it.at(&page.file, &block.span)),
            );
        }
        let excerpts = excerpt::resolve(project, page, faults);
        let stale_ones = excerpts.iter().filter(|excerpt| excerpt.is_stale());
        faults.extend(stale_ones.map(|excerpt| stale(page, excerpt)));
    }
    for source in project.sources.values() {
        faults.extend(source.faults.iter().cloned());
    }
    unquoted_regions(project, faults);
}

/// A block that could hold Rust which no compiler has seen.
fn unchecked(block: &Block) -> Option<Fault> {
    let fault = match Label::of(block) {
        Label::Missing if block.fence.is_none() => {
            Fault::new("this indented block has no language")
                .help("fence it and name its language, or indent it less")
        }
        Label::Missing => Fault::new("this block has no language")
            .help("name one after the fence, such as `sh` or `text`"),
        Label::Plain { language } if label::is_rust(language) => {
            Fault::new("this Rust block is not an excerpt")
                .help("move the code into a program, and mark a region there")
                .help("then write `rust region=PATH#NAME` after the fence")
                .help("and run `cargo xtask sync`")
        }
        _ => return None,
    };
    Some(fault)
}

fn stale(page: &Page, excerpt: &Excerpt) -> Fault {
    let Excerpt { block, address, quotation, .. } = excerpt;
    let source = format!("{}:{}", address.path, quotation.lines.start());
    let mut fault =
        Fault::new(format!("this excerpt differs from `{address}`"))
            .at(&page.file, &block.span)
            .diff((&page.file.path, &block.code), (&source, &quotation.text))
            .help("run `cargo xtask sync`, then reread the text around it");
    fault.is_stale = true;
    fault
}

fn unquoted_regions(project: &Project, faults: &mut Vec<Fault>) {
    let quoted: BTreeSet<_> = project
        .all_chapters()
        .flat_map(label::addresses)
        .map(|(_, address)| address)
        .collect();
    for (path, source) in &project.sources {
        for region in source.regions.iter().filter(|it| it.quotation.is_some())
        {
            let name = &region.name;
            let address = Address { path, region: Some(name) };
            if !quoted.contains(&address) {
                faults.push(
                    Fault::new(format!("no chapter quotes region `{name}`"))
                        .at(&source.file, &region.marker)
                        .help(format!("quote it with `region={address}`"))
                        .help("or remove its markers"),
                );
            }
        }
    }
}
