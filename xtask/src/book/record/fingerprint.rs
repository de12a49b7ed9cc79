//! Tells whether a section's prose has changed.
//!
//! It goes by what the parser reads, so wrapping, line ends and the marks of a
//! quote do not count. Nor does what `sync` writes, nor where an excerpt comes
//! from, which the check holds equal in both languages.

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use sha2::{Digest, Sha256};

use crate::book::page::label;
use crate::book::page::section::Section;

/// Enough that two wordings never meet by accident. The service worker
/// compares as many.
const BYTES: usize = 8;

pub fn of(section: &Section) -> String {
    let prose = prose(section);
    let words: Vec<_> = prose.split_ascii_whitespace().collect();
    of_bytes(words.join(" "))
}

pub fn of_bytes(bytes: impl AsRef<[u8]>) -> String {
    let digest = Sha256::digest(bytes);
    digest[..BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn prose(section: &Section) -> String {
    let page = section.page;
    let excerpts = label::addresses(page).map(|(block, _)| &block.span);
    let values = page.facts.iter().map(|link| &link.value.span);
    let mut synced: Vec<_> = excerpts.chain(values).collect();
    synced.retain(|span| section.span.contains(&span.start));

    let mut prose = String::new();
    for (event, span) in &page.events {
        let is_synced = || {
            synced.iter().any(|it| it.start <= span.start && span.end <= it.end)
        };
        if !section.span.contains(&span.start) || is_synced() {
            continue;
        }
        match event {
            Event::Text(text)
            | Event::Code(text)
            | Event::Html(text)
            | Event::InlineHtml(text)
            | Event::FootnoteReference(text) => prose += text,
            Event::Start(
                Tag::Link { dest_url, title, .. }
                | Tag::Image { dest_url, title, .. },
            ) => prose += &format!("({dest_url} {title})"),
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong) => prose.push('*'),
            Event::Start(Tag::Strikethrough) => prose.push('~'),
            _ => prose.push(' '),
        }
    }
    prose
}
