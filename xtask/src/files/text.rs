//! A text file as it is on disk, and places in it.

use std::ops::Range;

/// A range of bytes in [`TextFile::text`].
pub type Span = Range<usize>;

pub struct TextFile {
    /// From the repository's root, with forward slashes.
    pub path: String,
    /// Without the byte-order mark, but with the file's own line ends.
    pub text: String,
    /// The byte-order mark, or nothing if the file has none.
    pub mark: &'static str,
}

impl TextFile {
    /// The span of each line, without its line end.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        self.text.split_inclusive('\n').scan(0, |next, line| {
            let start = *next;
            *next += line.len();
            Some(start..start + line.trim_end_matches(['\r', '\n']).len())
        })
    }

    /// The line that holds a byte, without its line end.
    pub fn line_at(&self, offset: usize) -> Span {
        let (before, after) = self.text.split_at(offset);
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        start..offset + after.find(['\r', '\n']).unwrap_or(after.len())
    }

    /// The part of a span that is on its first line.
    pub fn first_line_of(&self, span: &Span) -> Span {
        span.start..span.end.min(self.line_at(span.start).end)
    }

    /// Where `words` are within a span, or else the span's first line: parsers
    /// decode escapes, so what they return may not be in the file verbatim.
    pub fn locate(&self, words: &str, within: &Span) -> Span {
        match self.text[within.clone()].find(words) {
            Some(at) => within.start + at..within.start + at + words.len(),
            None => self.first_line_of(within),
        }
    }

    /// The text with some spans replaced. They must come in order.
    pub fn edited(&self, edits: &[(Span, String)]) -> String {
        let mut text = self.text.clone();
        for (span, replacement) in edits.iter().rev() {
            text.replace_range(span.clone(), replacement);
        }
        text
    }
}
