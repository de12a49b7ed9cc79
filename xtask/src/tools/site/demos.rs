//! Turns a chapter's stills into figures that the theme's `demo.js` can start.

use std::fs;

use mdbook_core::utils::escape_html_attribute as escape;

use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::page::Page;
use crate::book::page::demo::Demo;
use crate::book::project::Project;
use crate::book::published;
use crate::files::text::Span;

/// The HTML that replaces each demo of a page. One that names no program stays
/// a picture; the check reports it.
pub fn edits(
    project: &Project,
    manifest: &Manifest,
    page: &Page,
    language: Language,
) -> Vec<(Span, String)> {
    let edit = |demo: &Demo| {
        let command = published::command(manifest, &demo.still.program)?;
        Some((demo.span.clone(), html(project, demo, &command, language)))
    };
    page.demos.iter().filter_map(edit).collect()
}

/// A single line that starts with a comment. Markdown ends such a block with
/// its line, so whatever follows the paragraph is still read as Markdown.
fn html(
    project: &Project,
    demo: &Demo,
    command: &str,
    language: Language,
) -> String {
    let png =
        fs::read(project.root.join(demo.still.path())).unwrap_or_default();
    let size = size_of_png(&png)
        .map(|(width, height)| {
            format!(" width=\"{width}\" height=\"{height}\"")
        })
        .unwrap_or_default();
    format!(
        "<!-- demo --><figure class=\"demo\" data-program=\"{program}\">\
         <div class=\"demo-screen\">\
         <img src=\"{url}\" alt=\"{alt}\"{size}></div>\
         <figcaption><span class=\"demo-reason\">{reason}</span> \
         <code>{command}</code></figcaption></figure>",
        program = escape(&demo.still.program),
        url = escape(&demo.still.url()),
        alt = escape(&demo.alt),
        reason = language.demo_needs_javascript(),
    )
}

/// The format puts width and height first, in a chunk at a fixed place.
fn size_of_png(png: &[u8]) -> Option<(u32, u32)> {
    let header = png.get(12..)?.strip_prefix(b"IHDR")?;
    let (width, rest) = header.split_first_chunk()?;
    Some((u32::from_be_bytes(*width), u32::from_be_bytes(*rest.first_chunk()?)))
}
