//! The links, ids and headings in a page's raw HTML.

use html5gum::{StartTag, Token, Tokenizer};

use super::{Heading, LinkKind, Page, fact};
use crate::files::fault::Fault;
use crate::files::text::Span;

/// Adds what `markup`, which stands at `span`, contributes to its page.
pub fn scan(page: &mut Page, markup: &str, span: &Span) {
    fact::refuse_within(page, span, "raw HTML");
    // The tokenizer's spans would be off inside a list or a quote, so each tag
    // is looked for in the file, starting from the one before.
    let mut rest = span.clone();
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                let start = page.file.locate(&format!("<{name}"), &rest);
                element(page, &name, &tag, &(start.start..span.end));
                rest.start = start.end;
            }
            Token::EndTag(tag) if tag.name.as_slice() == b"details" => {
                page.open_folds = page.open_folds.saturating_sub(1);
            }
            Token::String(text) => {
                swallowed_markdown(
                    page,
                    &String::from_utf8_lossy(&text),
                    &rest,
                );
            }
            _ => {}
        }
    }
}

fn element(page: &mut Page, name: &str, tag: &StartTag<()>, span: &Span) {
    let attribute = |key: &str| {
        let value = tag.attributes.get(key.as_bytes())?;
        Some(String::from_utf8_lossy(value).into_owned())
    };

    let kind = match name {
        "a" | "area" => LinkKind::Anchor,
        "img" => LinkKind::Image {
            has_alt_text: attribute("alt")
                .is_some_and(|it| !it.trim().is_empty()),
        },
        _ => LinkKind::Resource,
    };
    let choices = attribute("srcset").unwrap_or_default();
    let choices =
        choices.split(',').filter_map(|it| it.split_whitespace().next());
    let urls =
        ["href", "src", "poster", "data"].into_iter().filter_map(attribute);
    for url in urls.chain(choices.map(String::from)) {
        page.add_link(&url, kind, page.file.locate(&url, span));
    }

    let id = attribute("id");
    if let Some(id) = &id {
        page.add_id(id, span.clone());
    }
    if let Some(Ok(level @ 1..=6)) = name.strip_prefix('h').map(str::parse) {
        page.headings.push(Heading { level, id, span: span.clone() });
    }
    if name == "details" {
        page.open_folds += 1;
    }
    if name == "pre" {
        page.hidden_blocks.push(
            Fault::new("code in `<pre>` cannot be checked")
                .at(&page.file, span)
                .help("write it as a fenced block, with its language"),
        );
    }
}

/// Markdown straight after a tag such as `</summary>` is taken for more HTML.
fn swallowed_markdown(page: &mut Page, text: &str, span: &Span) {
    let is_fence =
        |line: &&str| line.starts_with("```") || line.starts_with("~~~");
    if let Some(fence) = text.lines().map(str::trim).find(is_fence) {
        page.hidden_blocks.push(
            Fault::new("this fence is inside HTML, so it opens no block")
                .at(&page.file, &page.file.locate(fence, span))
                .help("leave a blank line between the HTML and the fence"),
        );
    }
}
