//! Turns a chapter's fact links into plain numbers.

use crate::page::Page;
use crate::project::Project;
use crate::text::Span;

/// The text that replaces each fact link of a page: what was last measured, or
/// what the page says if the fact is unknown, which the check reports.
pub fn edits(project: &Project, page: &Page) -> Vec<(Span, String)> {
    let quotes = project.facts.resolve(page, &mut Vec::new());
    let edits = page.facts.iter().map(|link| {
        let quote = quotes.iter().find(|it| it.link.span == link.span);
        let value = quote.map_or(&link.value.text, |it| &it.value);
        // At the start of a line, `150. ` would open a numbered list.
        let after = &page.file.text[link.span.end..];
        let escape = if after.starts_with(['.', ')']) { "\\" } else { "" };
        (link.span.clone(), format!("{value}{escape}"))
    });
    edits.collect()
}
