//! A text file as it is on disk, and places in it.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::fault::Fault;

/// A range of bytes in [`TextFile::text`].
pub type Span = Range<usize>;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct TextFile {
    /// From the repository's root, with forward slashes.
    pub path: String,
    /// Without the byte-order mark, but with the file's own line ends.
    pub text: String,
    /// The byte-order mark, or nothing if the file has none.
    pub mark: &'static str,
}

impl TextFile {
    pub fn read(root: &Path, path: &str) -> Result<Rc<Self>, Fault> {
        let text = std::fs::read_to_string(root.join(path)).map_err(|why| {
            Fault::new(format!("cannot read `{path}`: {why}"))
                .in_file(path)
                .help("it has to be a readable text file, saved as UTF-8")
        })?;
        let (mark, text) = match text.strip_prefix(BYTE_ORDER_MARK) {
            Some(rest) => (BYTE_ORDER_MARK, rest.to_owned()),
            None => ("", text),
        };
        // Markdown ends a line there and Rust does not, so the two would
        // disagree about what an excerpt says.
        if text.lines().any(|line| line.contains('\r')) {
            return Err(Fault::new("a line ends in a bare carriage return")
                .in_file(path)
                .help("save the file with LF or CRLF line ends"));
        }
        Ok(Rc::new(Self { path: path.to_owned(), text, mark }))
    }

    /// Reads it as TOML. A fault calls it `what`.
    pub fn toml<T: DeserializeOwned>(
        self: &Rc<Self>,
        what: &str,
    ) -> Result<T, Fault> {
        toml::from_str(&self.text).map_err(|error| {
            Fault::new(format!("cannot read {what}: {}", error.message()))
                .at(self, &error.span().unwrap_or_default())
        })
    }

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
