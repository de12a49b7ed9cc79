//! Names the ticks before a question's answers, which mdBook would leave bare
//! for a screen reader. They show where the question stays a fold.

use horrorshow::html;
use mdbook_markdown::pulldown_cmark::Event;

use crate::book::language::{Language, say};
use crate::book::page::Page;
use crate::files::text::Span;

pub fn edits(page: &Page, language: Language) -> Vec<(Span, String)> {
    let name = say!(language, "The right answer", "La respuesta correcta");
    let edit = |(event, span): &(Event, Span)| {
        let Event::TaskListMarker(is_ticked) = *event else { return None };
        let tick = html! {
            input(type = "checkbox", disabled = "", checked ?= is_ticked, aria-label = &name);
        };
        Some((span.clone(), tick.to_string()))
    };
    page.events.iter().filter_map(edit).collect()
}
