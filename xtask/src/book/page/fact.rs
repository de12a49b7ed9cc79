//! A number in the prose that comes from the code: `[150](fact:view-range)`.

use super::{Page, Spanned};
use crate::files::fault::Fault;
use crate::files::text::Span;

/// What the destination of such a link starts with.
pub const SCHEME: &str = "fact:";

pub struct FactLink {
    pub name: String,
    /// What stands between the brackets.
    pub value: Spanned,
    /// The whole link.
    pub span: Span,
}

/// Adds the inline link at `span` to its page.
pub fn add(page: &mut Page, name: &str, span: Span) {
    let link = &page.file.text[span.clone()];
    let text = link[1..].split_once("](").map_or(link, |(text, _)| text);
    // `sync` overwrites all of it, which must never cost anyone their words.
    if text.chars().all(|it| it.is_ascii_digit() || ".,-−?".contains(it)) {
        let value = Spanned {
            text: text.to_owned(),
            span: span.start + 1..span.start + 1 + text.len(),
        };
        page.facts.push(FactLink { name: name.to_owned(), value, span });
    } else {
        page.hidden_facts.push(
            Fault::new("a fact's link holds more than a number")
                .at(&page.file, &span)
                .help(format!("write `[0]({SCHEME}{name})`"))
                .help("units and emphasis go outside it"),
        );
    }
}

/// The fact links in a stretch of the page where Markdown makes no links.
pub fn refuse_within(page: &mut Page, span: &Span, place: &str) {
    let opening = format!("]({SCHEME}");
    for (at, _) in page.file.text[span.clone()].match_indices(&opening) {
        let start = span.start + at;
        page.hidden_facts.push(
            Fault::new(format!("a fact cannot be shown in {place}"))
                .at(&page.file, &(start..start + opening.len()))
                .help("say it without the number, or move it to a paragraph"),
        );
    }
}
