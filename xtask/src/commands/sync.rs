//! `cargo xtask sync`: rewrites stale excerpts and facts, and no other byte.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use crate::book::excerpt::{self, Excerpt};
use crate::book::facts::Quote;
use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::draft;
use crate::files::fault::{Fault, count};
use crate::files::text::TextFile;

pub fn run(project: &Project) -> Result<()> {
    // Only what makes an excerpt or a fact doubtful stops the work. A broken
    // link or a region that nothing quotes yet is normal in a draft.
    let mut faults = project.unreadable.clone();
    faults.extend(project.sources.values().flat_map(|it| it.faults.clone()));
    faults.extend(project.facts.faults.iter().cloned());
    let mut stale_pages = Vec::new();
    for page in project.pages.values() {
        faults.extend(page.hidden_blocks.iter().cloned());
        let mut excerpts = excerpt::resolve(project, page, &mut faults);
        excerpts.retain(Excerpt::is_stale);
        let mut facts = project.facts.resolve(page, &mut faults);
        facts.retain(Quote::is_stale);
        if !excerpts.is_empty() || !facts.is_empty() {
            stale_pages.push((page, excerpts, facts));
        }
    }
    if !faults.is_empty() {
        for item in faults.iter() {
            Fault::print_as_error(item);
        }
        bail!(
            "nothing was written, because of {}",
            count(faults.len(), "fault")
        );
    }

    let mut files = Vec::new();
    for (page, excerpts, facts) in &stale_pages {
        let path = &page.file.path;
        let text =
            rewritten(project, page, excerpts, facts).with_context(|| {
                format!("cannot rewrite `{path}`, so nothing was written")
            })?;
        files.push((path.clone(), text));
    }
    draft::write_all(&project.root, &files)?;
    for (page, excerpts, facts) in &stale_pages {
        let path = &page.file.path;
        for (number, noun) in
            [(excerpts.len(), "excerpt"), (facts.len(), "fact")]
        {
            if number > 0 {
                println!("{path}: rewrote {}", count(number, noun));
            }
        }
    }
    if stale_pages.is_empty() {
        println!("Every excerpt and fact is up to date.");
    }
    Ok(())
}

/// The new contents of a page's file.
fn rewritten(
    project: &Project,
    page: &Page,
    stale: &[Excerpt],
    facts: &[Quote],
) -> Result<String> {
    let file = &page.file;
    let mut edits: Vec<_> = stale
        .iter()
        .flat_map(|excerpt| excerpt.block.edits(file, &excerpt.quotation.text))
        .collect();
    edits.extend(
        facts.iter().map(|it| (it.link.value.span.clone(), it.value.clone())),
    );
    edits.sort_by_key(|(span, _)| span.start);
    let text = file.edited(&edits);

    // Markdown has more ways to nest a block than a prefix can be derived for.
    // Reading the result back turns any of those into an error, not damage.
    let path = file.path.clone();
    let mark = file.mark;
    let result = Page::parse(Rc::new(TextFile { path, text, mark }));
    let mut faults = Vec::new();
    let excerpts = excerpt::resolve(project, &result, &mut faults);
    ensure!(
        faults.is_empty()
            && result.blocks.len() == page.blocks.len()
            && !excerpts.iter().any(Excerpt::is_stale),
        "an excerpt would fall out of what it is nested in; start its fence on \
         a line of its own, indented with spaces"
    );
    Ok(format!("{mark}{}", result.file.text))
}
