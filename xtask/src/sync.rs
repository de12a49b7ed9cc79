//! `cargo xtask sync`: rewrites stale excerpts and facts, and no other byte.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::excerpt::{self, Excerpt};
use crate::facts::Quote;
use crate::fault::{Fault, count};
use crate::page::Page;
use crate::project::Project;
use crate::text::TextFile;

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
        faults.iter().for_each(Fault::print_as_error);
        bail!(
            "nothing was written, because of {}",
            count(faults.len(), "fault")
        );
    }

    // Every new text is on disk before the first page is replaced, so a full
    // disk or a protected file leaves them all as they were.
    let mut drafts = Vec::new();
    for (page, excerpts, facts) in &stale_pages {
        let path = &page.file.path;
        let draft = rewritten(project, page, excerpts, facts)
            .and_then(|text| Draft::write(&project.root.join(path), &text))
            .with_context(|| {
                format!("cannot rewrite `{path}`, so nothing was written")
            })?;
        drafts.push(draft);
    }
    for (draft, (page, excerpts, facts)) in drafts.into_iter().zip(&stale_pages)
    {
        let path = &page.file.path;
        draft.commit().with_context(|| format!("cannot replace `{path}`"))?;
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
    let (path, mark) = (file.path.clone(), file.mark);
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

/// A finished file beside the one that it will replace in a single step.
struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    fn write(path: &Path, text: &str) -> Result<Self> {
        // Renaming over a symbolic link would replace the link itself.
        let destination = path.canonicalize()?;
        let permissions = fs::metadata(&destination)?.permissions();
        ensure!(!permissions.readonly(), "the file is read-only");
        let folder = destination.parent().context("it is in no folder")?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().set_permissions(permissions)?;
        file.as_file().sync_all()?;
        Ok(Self { file, destination })
    }

    fn commit(self) -> Result<()> {
        self.file.persist(self.destination)?;
        Ok(())
    }
}
