//! A block of code in a page, and how to write other code into it.

use mdbook_markdown::pulldown_cmark::CodeBlockKind;

use super::Spanned;
use crate::files::text::{Span, TextFile};

pub struct Block {
    /// From the opening fence to the end of the closing one.
    pub span: Span,
    /// What follows the opening fence: the language, and perhaps a region.
    pub info: String,
    /// The code, without the prefix of any list or quote around it.
    pub code: String,
    /// Missing if the block is indented instead.
    pub fence: Option<Fence>,
    /// Whether it is inside a `<details>`.
    pub is_folded: bool,
}

pub struct Fence {
    /// A backtick or a tilde.
    symbol: char,
    opening: Span,
    closing: Option<Span>,
}

impl Block {
    pub(super) fn new(
        file: &TextFile,
        kind: &CodeBlockKind,
        span: Span,
        body: Spanned,
        is_folded: bool,
    ) -> Self {
        let (info, fence) = match kind {
            CodeBlockKind::Indented => (String::new(), None),
            CodeBlockKind::Fenced(info) => {
                (info.to_string(), Fence::find(file, &span, body.span.end))
            }
        };
        Self { span, info, code: body.text, fence, is_folded }
    }

    /// Whether the block ends where its author meant it to. If its closing
    /// fence was forgotten, it runs to the end of the page or of the next
    /// block, and replacing its code would destroy the prose on the way.
    pub fn is_closed(&self) -> bool {
        let Some(fence) = &self.fence else { return true };
        let opening = fence.symbol.to_string().repeat(fence.opening.len());
        let opens_a_block = |line: &str| {
            line.trim_start_matches([' ', '\t', '>']).starts_with(&opening)
        };
        fence.closing.is_some() && !self.code.lines().any(opens_a_block)
    }

    /// The edits that make the block hold `code`, if it has both its fences.
    pub fn edits(&self, file: &TextFile, code: &str) -> Vec<(Span, String)> {
        let Some(Fence { symbol, opening, closing: Some(closing) }) =
            &self.fence
        else {
            return Vec::new();
        };
        let first_line = file.line_at(opening.start);
        let is_crlf = file.text[first_line.end..].starts_with('\r');
        let line_end = if is_crlf { "\r\n" } else { "\n" };
        let prefix = continuation(&file.text[first_line.start..opening.start]);
        let body = code.lines().flat_map(|line| match line {
            "" => [prefix.trim_end(), "", line_end],
            line => [&prefix, line, line_end],
        });

        let runs = code.split(|character| character != *symbol).map(str::len);
        let length = runs.max().unwrap_or(0) + 1;
        let fence = |span: &Span| {
            (span.clone(), symbol.to_string().repeat(length.max(span.len())))
        };
        let body_start = first_line.end + line_end.len();
        let body_end = file.line_at(closing.start).start;
        vec![
            fence(opening),
            (body_start..body_end, body.collect()),
            fence(closing),
        ]
    }
}

impl Fence {
    fn find(file: &TextFile, block: &Span, code_end: usize) -> Option<Self> {
        let run_after = |from: usize| {
            let rest = file.text.get(from..block.end)?;
            let run = &rest[rest.find(['`', '~'])?..];
            let symbol = run.chars().next()?;
            let end = block.end - run.trim_start_matches(symbol).len();
            Some((symbol, block.end - run.len()..end))
        };
        let (symbol, opening) = run_after(block.start)?;
        let code_end = code_end.max(file.line_at(opening.start).end);
        let closing = run_after(code_end).map(|(_, span)| span);
        Some(Self { symbol, opening, closing })
    }
}

/// What later lines must start with to stay in the lists and quotes that
/// `prefix` opens: quote marks repeat, and bullets turn into spaces.
fn continuation(prefix: &str) -> String {
    let mut continuation = String::new();
    let mut characters = prefix.chars().peekable();
    while let Some(character) = characters.next() {
        continuation.push_str(match (character, characters.peek()) {
            ('>', Some(' ' | '\t')) => ">",
            // A quote mark swallows one space, which must not be the code's.
            ('>', _) => "> ",
            ('\t', _) => "\t",
            _ => " ",
        });
    }
    continuation
}
