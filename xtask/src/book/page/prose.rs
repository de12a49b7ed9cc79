//! Finds links and excerpts that fell short of Markdown's rules. The parser
//! takes them for ordinary words, so nothing else would notice them.

use std::rc::Rc;

use crate::files::fault::Fault;
use crate::files::text::{Span, TextFile};

/// Plain text that was meant as the first line of an excerpt.
pub fn stray_region(file: &Rc<TextFile>, span: &Span) -> Option<Fault> {
    let text = &file.text[span.clone()];
    let is_address = |word: &str| word.starts_with("region=");
    text.split_whitespace().find(|word| is_address(word))?;
    Some(not_a_block(file, span))
}

/// Plain text that was meant as part of a link.
pub fn failed_link(file: &Rc<TextFile>, span: &Span) -> Option<Fault> {
    let text = &file.text[span.clone()];
    let (before, onwards) = file.text.split_at(span.start);
    if before.ends_with('\\') {
        return None;
    }
    // The parser hands over each bracket that it gave up on by itself.
    let fault = match (text, onwards.get(..2)?) {
        ("]", "][") => Fault::new("this link's reference is not defined")
            .help("add a line `[label]: destination`"),
        ("]", "](") => Fault::new("this is not read as a link")
            .help("close its brackets, and write a space in a path as `%20`"),
        ("[", "[^") => Fault::new("this footnote is not defined")
            .help("add a line `[^label]: text`"),
        _ => return None,
    };
    let fault = fault.at(file, &(span.start..span.start + 2));
    Some(fault.help("if it is code, put it in backticks"))
}

/// Inline code that was meant as an excerpt: its fences are too short, or do
/// not start their lines.
pub fn collapsed_fence(file: &Rc<TextFile>, span: &Span) -> Option<Fault> {
    let text = &file.text[span.clone()];
    let (language, _) = text.trim_start_matches('`').split_once(" region=")?;
    let is_word =
        !language.is_empty() && language.chars().all(char::is_alphabetic);
    let is_like_a_block = text.starts_with("``") || text.contains('\n');
    if is_word && is_like_a_block {
        Some(not_a_block(file, span))
    } else {
        None
    }
}

fn not_a_block(file: &Rc<TextFile>, span: &Span) -> Fault {
    Fault::new("this `region=` is not on the fence of a block")
        .at(file, span)
        .help("an excerpt starts and ends with a line of three backticks")
}
