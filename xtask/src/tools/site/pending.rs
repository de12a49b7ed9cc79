//! Tells the reader which sections may lag behind the other language.

use horrorshow::html;

use crate::book::language::Language;
use crate::book::page::Page;
use crate::book::page::section::Section;
use crate::book::project::Project;
use crate::files::text::Span;

/// The HTML to insert under the heading of each such section.
pub fn edits(
    project: &Project,
    page: &Page,
    language: Language,
) -> Vec<(Span, String)> {
    let edit = |section: &Section| {
        let ahead = project.records.pending(section)?;
        let end = section.heading.end;
        if !ahead.leaves_behind(language) {
            return None;
        }
        Some((end..end, html(section, language)))
    };
    Section::all(page).iter().filter_map(edit).collect()
}

/// A line of its own that starts with a comment. Markdown ends such a block
/// with its line, so what follows is still read as Markdown.
fn html(section: &Section, language: Language) -> String {
    let code = language.other().code();
    let url = format!("../{code}/{}.html#{}", section.page.stem(), section.id);
    let (warning, other_version) = language.may_lag();
    let note = html! {
        p(class = "pending", role = "note") {
            : warning;
            : " ";
            a(href = &url, hreflang = code) : other_version;
            : ".";
        }
    };
    format!("\n<!-- pending -->{note}\n")
}
