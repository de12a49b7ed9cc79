//! Every Rust name in the prose is still in the code.
//!
//! It goes by words, not by what they resolve to: `Guard::walk` passes while the
//! code has a `Guard` and a `walk`. That is enough to see a name that has gone.

use std::collections::BTreeSet;
use std::fs;

use mdbook_markdown::pulldown_cmark::Event;

use crate::book::figure;
use crate::book::page::{Page, label};
use crate::book::project::Project;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;
use crate::files::text::Span;

/// The names that the prose may use though the code does not, one to a line.
const FOREIGN: &str = "book/foreign-names.txt";

const FILE_ENDINGS: [&str; 17] = [
    "glsl", "ogg", "tmx", "tsx", "rs", "toml", "json", "md", "txt", "html",
    "js", "png", "csv", "wav", "wasm", "zip", "exe",
];

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    let foreign =
        fs::read_to_string(project.root.join(FOREIGN)).unwrap_or_default();
    let listed = foreign.lines().filter(|line| !line.starts_with('#'));
    let mut known: BTreeSet<_> = listed.flat_map(words).collect();
    for (path, source) in &project.sources {
        if !path.starts_with(figure::FOLDER) {
            known.extend(words(path));
            let lines = source.file.text.lines();
            known.extend(
                lines.filter_map(|it| it.split("//").next()).flat_map(words),
            );
        }
    }
    for page in project.all_chapters() {
        // A page may show a file or a command that is no excerpt, and explain it.
        let excerpts: Vec<_> =
            label::addresses(page).map(|(it, _)| &it.span).collect();
        let shown =
            page.blocks.iter().filter(|it| !excerpts.contains(&&it.span));
        let shown: BTreeSet<_> = shown.flat_map(|it| words(&it.code)).collect();
        for (code, span) in inline_code(page) {
            let mut names = words(path_in(code).unwrap_or_default());
            let is_gone =
                |name: &&str| !known.contains(name) && !shown.contains(name);
            if let Some(name) = names.find(is_gone) {
                faults.push(
                    Fault::new(format!("the code has no `{name}`"))
                        .at(&page.file, &page.file.locate(name, span))
                        .suggest(closest(name, known.iter().copied()))
                        .help(format!(
                            "if it was never ours, add it to `{FOREIGN}`"
                        )),
                );
            }
        }
    }
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it| !is_in_a_word(it));
    words.filter(|word| word.starts_with(|it: char| !it.is_ascii_digit()))
}

/// What is between backticks, or in a `<code>` where Markdown is not read.
fn inline_code(page: &Page) -> Vec<(&str, &Span)> {
    let mut found: Vec<_> =
        page.inline_code.iter().map(|it| (&*it.text, &it.span)).collect();
    for (event, span) in &page.events {
        if let Event::Html(html) = event {
            let pieces = html.split("<code>").skip(1);
            found
                .extend(pieces.filter_map(|it| {
                    Some((it.split_once("</code>")?.0, span))
                }));
        }
    }
    found
}

/// The path that some code names, if it is like `a`, `A::b`, `.a()` or `a.b(c)`.
fn path_in(code: &str) -> Option<&str> {
    let path = code.split(['(', '!', '<']).next()?.trim_start_matches('&');
    let is_a_file =
        path.rsplit_once('.').is_some_and(|it| FILE_ENDINGS.contains(&it.1));
    let is_a_path =
        path.chars().all(|it| is_in_a_word(it) || ".:".contains(it));
    if is_a_path && !is_a_file { Some(path) } else { None }
}
