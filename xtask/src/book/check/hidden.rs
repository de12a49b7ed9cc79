//! Nothing is hidden from the reader: every function in the rules of the
//! classic games is shown, and each chapter ends with its whole program.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::book::chapter::{is_numbered, program_path};
use crate::book::excerpt;
use crate::book::page::Page;
use crate::book::page::label::{self, Address};
use crate::book::project::{GAMES, Project};
use crate::book::source::Source;
use crate::book::source::functions::{Function, Outline};
use crate::files::fault::Fault;

/// In a module's documentation, and followed by the reason.
const OPT_OUT: &str = "//! Not part of the rules:";

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    if !project.has_games() {
        return;
    }
    faults.extend(project.all_chapters().filter_map(missing_program));
    let shown = shown_lines(project);
    for game in GAMES {
        for (source, outline) in rules(project, game, faults) {
            let shown = shown.get(source.file.path.as_str());
            let is_hidden = |Function { lines, .. }: &&Function| {
                !shown.into_iter().flatten().any(|it| {
                    it.contains(lines.start()) && it.contains(lines.end())
                })
            };
            let functions = outline.functions.iter().filter(is_hidden);
            faults.extend(functions.map(|it| hidden(source, it)));
        }
    }
}

/// The files of a game's rules. One that does not parse is the compiler's to
/// refuse, and only gets a warning here.
fn rules<'a>(
    project: &'a Project,
    game: &str,
    faults: &mut Vec<Fault>,
) -> Vec<(&'a Source, &'a Outline)> {
    let folder = format!("src/{game}/");
    let mut rules = Vec::new();
    let mut tests = Vec::new();
    for (path, source) in &project.sources {
        let name = path.strip_prefix(&folder);
        if !name.is_some_and(|it| it.ends_with(".rs") && !it.contains('/')) {
            continue;
        }
        match source.outline() {
            Ok(outline) => {
                if name == Some("mod.rs") {
                    let modules = outline.test_modules.iter();
                    tests.extend(modules.map(|it| format!("{folder}{it}.rs")));
                }
                rules.push((source, outline));
            }
            Err((why, line)) => {
                let line = source.file.lines().nth(line.saturating_sub(1));
                faults.push(
                    Fault::new(format!(
                        "cannot tell which functions this file has: {why}"
                    ))
                    .at(&source.file, &line.unwrap_or_default())
                    .help("mend its syntax; `cargo check` says more")
                    .tolerated(),
                );
            }
        }
    }
    rules.retain(|(it, _)| !tests.contains(&it.file.path) && !opts_out(it));
    rules
}

fn opts_out(source: &Source) -> bool {
    let lines = source.file.text.lines();
    lines
        .filter_map(|line| line.strip_prefix(OPT_OUT))
        .any(|reason| !reason.trim().is_empty())
}

/// The lines of each excerpt, by the path of its source.
fn shown_lines(
    project: &Project,
) -> BTreeMap<&str, Vec<RangeInclusive<usize>>> {
    let mut shown = BTreeMap::<_, Vec<_>>::new();
    for page in project.all_chapters() {
        for it in excerpt::resolve(project, page, &mut Vec::new()) {
            shown.entry(it.address.path).or_default().push(it.quotation.lines);
        }
    }
    shown
}

fn hidden(source: &Source, Function { name, lines, .. }: &Function) -> Fault {
    let file = &source.file;
    let line = file.lines().nth(lines.start() - 1).unwrap_or_default();
    Fault::new(format!("no chapter shows all of the function `{name}`"))
        .at(file, &file.locate(&format!("fn {name}"), &line))
        .help("put it wholly between `// #region NAME` and `// #endregion`")
        .help(format!(
            "quote that in both languages with `rust region={}#NAME`, and run `cargo xtask sync`",
            file.path
        ))
        .help(format!("or, if this file holds no rules, add `{OPT_OUT} REASON` to its top"))
}

fn missing_program(page: &Page) -> Option<Fault> {
    if !is_numbered(page.stem()) {
        return None;
    }
    let path = program_path(page.stem());
    let whole = Address { path: &path, region: None };
    let fault = match label::addresses(page).filter(|it| it.1 == whole).last() {
        Some((block, _)) if page.blocks.last()?.span == block.span => {
            if block.is_folded {
                return None;
            }
            Fault::new("this chapter's whole program is not folded")
                .at(&page.file, &block.span)
        }
        _ => Fault::new("this chapter does not end with its whole program")
            .at(&page.file, &page.file.lines().last().unwrap_or_default()),
    };
    Some(fault.help(format!(
        "make this its last block, and run `cargo xtask sync`:\n\
         <details><summary><code>{path}</code></summary>\n\n\
         ```rust region={path}\n```\n\n</details>"
    )))
}
