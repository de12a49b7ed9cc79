//! Lists a new chapter in the files that all chapters share, in its order.

use anyhow::{Context, Result, anyhow, ensure};
use toml::de::DeTable;

use super::{capitalised, title};
use crate::book::chapter::{
    self, TEST_INDEX, example_entry, is_numbered, part,
};
use crate::book::language::Language;
use crate::book::manifest::{Entry, Listing, Manifest};
use crate::book::project::Project;
use crate::book::summary::{Kind, Summary};
use crate::files::fault::Fault;
use crate::files::text::TextFile;

/// The path and new text of each of those files.
pub fn add(project: &Project, name: &str) -> Result<Vec<(String, String)>> {
    let shown = |fault: Fault| {
        fault.print_as_error();
        anyhow!("mend the fault above first")
    };
    let manifest = Manifest::read(project).map_err(shown)?;
    let index = TextFile::read(&project.root, TEST_INDEX).map_err(shown)?;
    let mut files = vec![example(&manifest, name)?, module(&index, name)?];
    for language in Language::ALL {
        let summary = Summary::read(project, language).map_err(shown)?;
        files.push(contents(&summary, name)?);
    }
    Ok(files)
}

fn example(manifest: &Manifest, name: &str) -> Result<(String, String)> {
    ensure!(
        !manifest
            .examples
            .iter()
            .chain(&manifest.binaries)
            .any(|it| it == name),
        "Cargo has a program `{name}` already"
    );
    let Listing { file, entries } = manifest.listing_for(name);
    let comes_before = |entry: &&Entry| {
        let other = entry.name.get_ref();
        part(other) == part(name) && other.as_str() < name
    };
    let earlier = entries.iter().filter(comes_before);
    let at = match earlier.max_by_key(|entry| entry.name.get_ref()) {
        Some(previous) => next_line(file, end_of(previous, file)?),
        None => file.text.len(),
    };
    Ok(inserted(file, at, &format!("\n{}\n", example_entry(&file.path, name))))
}

/// Where the last value of an `[[example]]` ends.
fn end_of(entry: &Entry, file: &TextFile) -> Result<usize> {
    let tables = DeTable::parse(&file.text)?.into_inner();
    let examples = tables["example"].get_ref().as_array().into_iter().flatten();
    let mut examples = examples.filter_map(|it| it.get_ref().as_table());
    let own = examples.find(|it| it["name"].span() == entry.name.span());
    let ends =
        own.into_iter().flat_map(|it| it.values()).map(|it| it.span().end);
    ends.max().context("the entry has gone")
}

fn module(index: &TextFile, name: &str) -> Result<(String, String)> {
    let modules = chapter::test_modules(index);
    ensure!(
        !modules.iter().any(|it| it.0 == name),
        "`{TEST_INDEX}` has `mod {name};` already"
    );
    let at = match (modules.iter().rfind(|it| it.0 < name), modules.first()) {
        (Some((_, previous)), _) => next_line(index, previous.end),
        (None, Some((_, first))) => first.start,
        (None, None) => index.text.len(),
    };
    Ok(inserted(index, at, &format!("mod {name};\n")))
}

fn contents(summary: &Summary, name: &str) -> Result<(String, String)> {
    let file = &summary.page.file;
    let page = format!("{name}.md");
    ensure!(
        !summary.files().any(|(it, _)| it == page),
        "`{}` lists `{page}` already",
        file.path
    );
    let link = format!("[{}]({page})\n", title(name));
    let listed: Vec<_> =
        summary.entries.iter().filter(|it| it.depth > 0).collect();
    let siblings: Vec<_> = listed
        .iter()
        .enumerate()
        .filter_map(|(index, entry)| match &entry.kind {
            Kind::Chapter { file } => Some((index, file)),
            Kind::Draft | Kind::PartTitle => None,
        })
        .filter(|(_, it)| is_numbered(it) && part(it) == part(name))
        .collect();
    // mdBook ends a list where its bullet changes, so the neighbour's is used.
    let line_like = |index: usize| {
        let line = &file.text[file.line_at(listed[index].span.start)];
        format!("{}{link}", line.split_once('[').map_or("- ", |it| it.0))
    };
    let after = |index: usize| next_line(file, listed[index].span.end);

    let previous = siblings.iter().rfind(|(_, it)| **it < page);
    let (at, text) = match (previous, siblings.first()) {
        (Some(&(index, _)), _) => {
            let later = listed[index + 1..].iter();
            let nested = later.take_while(|it| it.depth > listed[index].depth);
            (after(index + nested.count()), line_like(index))
        }
        (None, Some(&(index, _))) => {
            (file.line_at(listed[index].span.start).start, line_like(index))
        }
        (None, None) => {
            let last = listed.len().checked_sub(1).with_context(|| {
                format!("`{}` has no list of chapters to add to", file.path)
            })?;
            (
                after(last),
                format!("\n# {}\n\n- {link}", capitalised(part(name))),
            )
        }
    };
    Ok(inserted(file, at, &text))
}

/// Where the line after the one that holds a byte starts.
fn next_line(file: &TextFile, offset: usize) -> usize {
    file.text[offset..].find('\n').map_or(file.text.len(), |it| offset + it + 1)
}

/// The file with whole lines inserted, which take its own line ends.
fn inserted(file: &TextFile, at: usize, lines: &str) -> (String, String) {
    let is_line_start = at == 0 || file.text[..at].ends_with('\n');
    let mut lines = format!("{}{lines}", if is_line_start { "" } else { "\n" });
    if file.text.contains("\r\n") {
        lines = lines.replace('\n', "\r\n");
    }
    let text = file.edited(&[(at..at, lines)]);
    (file.path.clone(), format!("{}{text}", file.mark))
}
