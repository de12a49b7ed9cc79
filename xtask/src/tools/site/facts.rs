//! Turns a chapter's fact links into plain numbers, which no line's end divides.

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

use crate::book::language::Language;
use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::text::Span;

/// The text that replaces each fact link of a page: what was last measured, or
/// what the page says if the fact is unknown, which the check reports.
pub fn edits(
    project: &Project,
    page: &Page,
    language: Language,
) -> Vec<(Span, String)> {
    let quotes = project.facts.resolve(page, &mut Vec::new());
    let edits = page.facts.iter().map(|link| {
        let quote = quotes.iter().find(|it| it.link.span == link.span);
        let value = quote.map_or(&link.value.text, |it| &it.value);
        let value = grouped(value, language);
        // At the start of a line, `150. ` would open a numbered list.
        let after = &page.file.text[link.span.end..];
        let escape = if after.starts_with(['.', ')']) { "\\" } else { "" };
        (link.span.clone(), format!("{value}{escape}"))
    });
    edits.collect()
}

/// A whole number of five digits or more in thousands, and any with a real minus.
fn grouped(value: &str, language: Language) -> String {
    match value.parse::<u64>() {
        Ok(10_000..) => {
            let groups = value.as_bytes().rchunks(3).rev();
            let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
            groups.join(language.thousands_mark())
        }
        _ => value.replace('-', "−"),
    }
}

/// Joins each `%` of the prose to its number. Spanish puts a space between them.
pub fn unbroken(markdown: &str) -> String {
    let mut joined = String::new();
    let mut copied = 0;
    let mut is_code = false;
    let parser = new_cmark_parser(markdown, &MarkdownOptions::default());
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(words) if !is_code && words.contains(" %") => {
                joined += &markdown[copied..span.start];
                copied = span.end;
                joined += &markdown[span].replace(" %", "\u{a0}%");
            }
            _ => {}
        }
    }
    joined + &markdown[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_grouped_as_each_language_does() {
        let both = |value| Language::ALL.map(|it| grouped(value, it));
        assert_eq!(both("1690000"), ["1,690,000", "1\u{a0}690\u{a0}000"]);
        assert_eq!([both("1530"), both("0.05")], [["1530"; 2], ["0.05"; 2]]);
        assert_eq!(both("-20"), ["−20"; 2]);
    }

    #[test]
    fn a_per_cent_sign_is_joined_to_its_number_but_not_in_code() {
        assert_eq!(
            unbroken("El 75 %, *el 9 %* y `7 % 2`.\n\n```\n7 % 2\n```\n"),
            "El 75\u{a0}%, *el 9\u{a0}%* y `7 % 2`.\n\n```\n7 % 2\n```\n"
        );
    }
}
