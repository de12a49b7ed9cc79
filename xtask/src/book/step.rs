//! The steps by which a reader types a program into a crate of their own.
//!
//! The pages are their only copy. Followed in order, from what `cargo new`
//! writes or from a chapter's program, they give the reader's file as it is after
//! each one.

use crate::book::chapter::{own_names, part, program_path};
use crate::book::language::Language;
use crate::book::page::Page;
use crate::book::page::block::Block;
use crate::book::page::label::Label;
use crate::book::project::Project;
use crate::files::fault::Fault;

/// The file that the steps change.
pub const FILE: &str = "src/main.rs";
const NEW_FILE: &str = "fn main() {\n    println!(\"Hello, world!\");\n}\n";

/// Alone on a line, it parts the places that a step changes.
const GAP: &str = "@@";

pub struct Step<'a> {
    pub page: &'a Page,
    pub block: &'a Block,
    pub name: &'a str,
    pub is_detour: bool,
    pub places: Vec<Place<'a>>,
    /// The whole file, once this is done.
    pub result: String,
}

/// Some lines that are together in the file.
pub struct Place<'a> {
    /// The number of the first, once the places above have been changed.
    pub number: usize,
    pub lines: Vec<(Change, &'a str)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Kept,
    Added,
    Removed,
}

/// The steps of a language, as far as they can be followed. Each part of the
/// book starts a file of its own.
pub fn follow<'a>(
    project: &'a Project,
    language: Language,
    faults: &mut Vec<Fault>,
) -> Vec<Step<'a>> {
    let pages: Vec<_> = project.chapters(language).collect();
    let mut steps = Vec::new();
    for pages in pages.chunk_by(|a, b| part(a.stem()) == part(b.stem())) {
        faults.extend(follow_part(project, pages, &mut steps).err());
    }
    steps
}

/// A chapter's program, as it is in a reader's own crate.
pub fn program_of(project: &Project, chapter: &str) -> Option<String> {
    let program = project.sources.get(&program_path(chapter))?.whole()?;
    Some(own_names(&program.text))
}

/// The program of the chapter before the first step, or what `cargo new` writes.
fn first_file(project: &Project, pages: &[&Page]) -> String {
    let is_step = |block| matches!(Label::of(block), Label::Step { .. });
    let before = pages.iter().take_while(|it| !it.blocks.iter().any(is_step));
    let program = before.last().and_then(|it| program_of(project, it.stem()));
    program.unwrap_or(NEW_FILE.to_owned())
}

fn follow_part<'a>(
    project: &Project,
    pages: &[&'a Page],
    steps: &mut Vec<Step<'a>>,
) -> Result<(), Fault> {
    let mut file = first_file(project, pages);
    for page in pages {
        for block in &page.blocks {
            let Label::Step { name, is_detour } = Label::of(block) else {
                continue;
            };
            let mut changed = file.lines().collect();
            let places = apply(&block.code, &mut changed)
                .map_err(|fault| fault.at(&page.file, &block.span))?;
            let result = changed.join("\n") + "\n";
            if !is_detour {
                file.clone_from(&result);
            }
            steps.push(Step { page, block, name, is_detour, places, result });
        }
    }
    Ok(())
}

fn apply<'a: 'b, 'b>(
    code: &'a str,
    file: &mut Vec<&'b str>,
) -> Result<Vec<Place<'a>>, Fault> {
    let lines: Vec<_> = code.lines().collect();
    let mut places = Vec::new();
    for lines in lines.split(|line| *line == GAP) {
        let lines: Result<Vec<_>, _> =
            lines.iter().map(|it| read(it)).collect();
        let lines = lines?;
        let without = |change| -> Vec<&str> {
            lines.iter().filter(|it| it.0 != change).map(|it| it.1).collect()
        };
        let old = without(Change::Added);
        let start = find(&old, file)?;
        file.splice(start..start + old.len(), without(Change::Removed));
        places.push(Place { number: start + 1, lines });
    }
    Ok(places)
}

fn read(line: &str) -> Result<(Change, &str), Fault> {
    match line.split_at_checked(1) {
        Some(("+", code)) => Ok((Change::Added, code)),
        Some(("-", code)) => Ok((Change::Removed, code)),
        Some((" ", code)) => Ok((Change::Kept, code)),
        _ if line.is_empty() => Ok((Change::Kept, line)),
        _ => Err(Fault::new(format!("cannot read `{line}` in this step"))
            .help(format!(
                "start it with `+`, `-` or a space, or write `{GAP}`"
            ))),
    }
}

/// Where some lines are in the file, if there is only one such place.
fn find(lines: &[&str], file: &[&str]) -> Result<usize, Fault> {
    let starts = (0..file.len()).filter(|&it| file[it..].starts_with(lines));
    match starts.collect::<Vec<_>>()[..] {
        [start] => Ok(start),
        [] => Err(Fault::new("the reader's file does not have these lines")
            .help(format!("the step looks for:\n{}", lines.join("\n")))
            .help(format!("the steps before it give:\n{}", file.join("\n")))),
        _ => Err(Fault::new("this step fits in more than one place")
            .help("show more of the lines around the change")),
    }
}
