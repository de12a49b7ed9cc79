//! A file that chapters quote, and the regions marked in it.

pub mod functions;
pub mod marker;

use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use self::functions::{Outline, SyntaxError};
use self::marker::{Edge, Flaw, Marker, Syntax};
use crate::files::fault::Fault;
use crate::files::text::{Span, TextFile};

pub struct Source {
    pub file: Rc<TextFile>,
    pub regions: Vec<Region>,
    /// What is wrong with its markers.
    pub faults: Vec<Fault>,
    /// Every line that is not a marker.
    code: Vec<Line>,
    outline: OnceCell<Result<Outline, SyntaxError>>,
}

pub struct Region {
    pub name: String,
    /// The marker that opens it.
    pub marker: Span,
    /// Missing if the region has a fault.
    pub quotation: Option<Quotation>,
}

/// Code as a chapter shows it: dedented, and without markers.
#[derive(Clone)]
pub struct Quotation {
    /// Each line ends in a line feed, whatever the source file uses.
    pub text: String,
    /// Its first and last line in the source, counted from 1.
    pub lines: RangeInclusive<usize>,
}

struct Line {
    number: usize,
    span: Span,
}

/// A region whose end has not been seen yet.
struct Open {
    name: String,
    marker: Span,
    first_line: usize,
    is_sound: bool,
}

impl Source {
    pub fn parse(file: Rc<TextFile>) -> Self {
        let mut source = Self {
            file: file.clone(),
            regions: Vec::new(),
            faults: Vec::new(),
            code: Vec::new(),
            outline: OnceCell::new(),
        };
        let syntax = Syntax::of(&file.path);
        let mut open = Vec::new();
        for (span, number) in file.lines().zip(1..) {
            let line = &file.text[span.clone()];
            if let Some(syntax) = syntax
                && let Some(marker) = Marker::parse(line, syntax)
            {
                let span = file.locate(line.trim(), &span);
                source.faults.extend(
                    flaw(&marker, syntax).map(|it| it.at(&file, &span)),
                );
                match marker.edge {
                    Edge::Open => open.push(Open {
                        name: marker.name.to_owned(),
                        marker: span,
                        first_line: source.code.len(),
                        is_sound: marker.flaw.is_none(),
                    }),
                    Edge::Close => source.close(&mut open, &marker, &span),
                }
            } else {
                source.code.push(Line { number, span });
            }
        }
        for region in open {
            source.leave_unclosed(region);
        }
        source.refuse_duplicates();
        source
    }

    /// Its functions. Parsing Rust is slow, so it is done when first asked for.
    pub fn outline(&self) -> Result<&Outline, &SyntaxError> {
        self.outline.get_or_init(|| Outline::parse(&self.file.text)).as_ref()
    }

    pub fn region(&self, name: &str) -> Option<&Region> {
        self.regions.iter().find(|region| region.name == name)
    }

    /// The whole file, unless it is blank.
    pub fn whole(&self) -> Option<Quotation> {
        self.quote(0..self.code.len())
    }

    /// The file without its markers, and without the regions that are unwanted.
    pub fn without(&self, is_unwanted: impl Fn(&str) -> bool) -> String {
        let unwanted = self.regions.iter().filter(|it| is_unwanted(&it.name));
        let cut: Vec<_> = unwanted.flat_map(|it| &it.quotation).collect();
        let mut text = String::new();
        for Line { number, span } in &self.code {
            let is_cut = cut.iter().any(|it| it.lines.contains(number));
            let is_spare = span.is_empty() && text.ends_with("\n\n");
            if !is_cut && !is_spare {
                text.extend([&self.file.text[span.clone()], "\n"]);
            }
        }
        text
    }

    fn close(&mut self, open: &mut Vec<Open>, end: &Marker, span: &Span) {
        let Some(innermost) = open.last() else {
            let fault = Fault::new("this `#endregion` closes no region")
                .at(&self.file, span)
                .help("remove it, or open a region with `#region NAME`");
            return self.faults.push(fault);
        };
        let mut closed = open.len() - 1;
        let both_sound = end.flaw.is_none() && innermost.is_sound;
        if both_sound && !end.name.is_empty() && end.name != innermost.name {
            let said = end.name;
            let due = &innermost.name;
            self.faults.push(
                Fault::new(format!(
                    "`{said}` cannot end while `{due}` is open"
                ))
                .at(&self.file, span)
                .at(&self.file, &innermost.marker)
                .label("opened here")
                .help(format!("regions nest: write `#endregion {due}`")),
            );
            // Closing the one that was meant keeps later markers paired.
            let meant = open.iter().rposition(|region| region.name == said);
            closed = meant.unwrap_or(closed);
        }

        let Open { name, marker, first_line, is_sound } = open.remove(closed);
        let quotation = self.quote(first_line..self.code.len());
        if quotation.is_none() {
            self.faults.push(
                Fault::new(format!("region `{name}` is empty"))
                    .at(&self.file, &marker)
                    .help("put code between its markers, or remove them"),
            );
        }
        let quotation = quotation.filter(|_| is_sound);
        self.regions.push(Region { name, marker, quotation });
    }

    fn leave_unclosed(&mut self, Open { name, marker, .. }: Open) {
        self.faults.push(
            Fault::new(format!("region `{name}` is never closed"))
                .at(&self.file, &marker)
                .help("end it with an `#endregion` comment"),
        );
        self.regions.push(Region { name, marker, quotation: None });
    }

    fn refuse_duplicates(&mut self) {
        self.regions.sort_by_key(|region| region.marker.start);
        for index in 0..self.regions.len() {
            let (earlier, later) = self.regions.split_at_mut(index);
            let again = &mut later[0];
            let first = earlier.iter_mut().find(|it| it.name == again.name);
            if let Some(first) = first {
                self.faults.push(
                    Fault::new(format!(
                        "two regions are named `{}`",
                        first.name
                    ))
                    .at(&self.file, &again.marker)
                    .at(&self.file, &first.marker)
                    .label("the first is here")
                    .help("rename one: a name is unique in its file"),
                );
                first.quotation = None;
                again.quotation = None;
            }
        }
    }

    fn quote(&self, range: Range<usize>) -> Option<Quotation> {
        let text = |line: &Line| &self.file.text[line.span.clone()];
        let has_code = |line: &Line| !text(line).trim().is_empty();
        let lines = &self.code[range];
        let first = lines.iter().position(has_code)?;
        let last = lines.iter().rposition(has_code)?;
        let shown: Vec<_> = lines[first..=last].iter().map(text).collect();
        Some(Quotation {
            text: dedent(&shown),
            lines: lines[first].number..=lines[last].number,
        })
    }
}

fn flaw(marker: &Marker, syntax: Syntax) -> Option<Fault> {
    let name = match marker.edge {
        _ if marker::is_name(marker.name) => format!(" {}", marker.name),
        Edge::Open => " some-name".to_owned(),
        Edge::Close => String::new(),
    };
    let right = format!("{} {}{name}", syntax.comment(), marker.edge.keyword());
    let fault = match marker.flaw.as_ref()? {
        Flaw::AfterCode => Fault::new("a marker must stand alone on its line"),
        Flaw::Spelling => Fault::new("this comment is nearly a marker"),
        Flaw::Name => Fault::new("this marker has no valid name")
            .help("a name is lower-case words and digits, joined by hyphens"),
    };
    Some(fault.help(format!("write `{right}` on a line of its own")))
}

/// Removes the indentation that all lines with code have in common.
fn dedent(lines: &[&str]) -> String {
    let has_code = |line: &str| !line.trim().is_empty();
    let shared = |line: &&str| {
        let pairs = line.bytes().zip(lines[0].bytes());
        pairs.take_while(|&(a, b)| a == b && matches!(a, b' ' | b'\t')).count()
    };
    let margin = lines.iter().filter(|it| has_code(it)).map(shared).min();
    let margin = margin.unwrap_or(0);
    lines
        .iter()
        .flat_map(|line| {
            [if has_code(line) { &line[margin..] } else { "" }, "\n"]
        })
        .collect()
}
