//! Lists a new chapter in the files that all chapters share, in its order.

use anyhow::{Context, Result, anyhow, ensure};

use super::{capitalised, title};
use crate::book::chapter::{self, TEST_INDEX, example_entry, is_numbered};
use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::project::{MANIFEST, Project};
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

/// `stealth`, for `stealth_07_cone`.
fn part(name: &str) -> &str {
    name.split('_').next().unwrap_or(name)
}

fn example(manifest: &Manifest, name: &str) -> Result<(String, String)> {
    ensure!(
        !manifest
            .examples
            .iter()
            .chain(&manifest.binaries)
            .any(|it| it == name),
        "`{MANIFEST}` has a program `{name}` already"
    );
    let file = &manifest.file;
    let names = manifest.example_entries.iter().map(|entry| &entry.name);
    let previous = names
        .filter(|it| {
            part(it.get_ref()) == part(name) && it.get_ref().as_str() < name
        })
        .max_by_key(|it| it.get_ref());
    // A table lasts up to the next, but comments before that one are not its.
    let last_line = previous.and_then(|previous| {
        file.lines()
            .skip_while(|line| line.end < previous.span().start)
            .map(|line| (file.text[line.clone()].trim(), line.end))
            .take_while(|(text, _)| !text.starts_with('['))
            .filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
            .last()
    });
    let at = last_line.map_or(file.text.len(), |(_, end)| next_line(file, end));
    Ok(inserted(file, at, &format!("\n{}\n", example_entry(name))))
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
    let (file, page) = (&summary.page.file, format!("{name}.md"));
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
