//! Something wrong with the book, and how it is shown: as the compiler would.

use std::rc::Rc;

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{
    AnnotationKind, Group, Level, Origin, Renderer, Snippet,
};
use similar::{ChangeTag, TextDiff};

use crate::files::text::{Span, TextFile};

/// Wide enough that no line of code is cut short in a message.
const MESSAGE_WIDTH: usize = 140;

#[derive(Clone)]
pub struct Fault {
    title: String,
    /// The first is where the fault is; the others explain it.
    places: Vec<Place>,
    diff: Option<String>,
    help: Vec<String>,
    /// Whether it is an excerpt or a fact that merely lags behind its source.
    pub is_stale: bool,
    /// Whether it is listed without failing the check.
    pub is_tolerated: bool,
}

#[derive(Clone)]
enum Place {
    File(String),
    Span { file: Rc<TextFile>, span: Span, label: Option<String> },
}

impl Fault {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            places: Vec::new(),
            diff: None,
            help: Vec::new(),
            is_stale: false,
            is_tolerated: false,
        }
    }

    /// Points at a file that has no line to show.
    pub fn in_file(mut self, path: &str) -> Self {
        self.places.push(Place::File(path.to_owned()));
        self
    }

    pub fn at(mut self, file: &Rc<TextFile>, span: &Span) -> Self {
        let span = file.first_line_of(span);
        self.places.push(Place::Span { file: file.clone(), span, label: None });
        self
    }

    pub fn at_top_of(self, file: &Rc<TextFile>) -> Self {
        self.at(file, &file.line_at(0))
    }

    /// Says something about the span that was added last.
    pub fn label(mut self, words: impl Into<String>) -> Self {
        if let Some(Place::Span { label, .. }) = self.places.last_mut() {
            *label = Some(words.into());
        }
        self
    }

    /// Shows how two texts differ; each comes after its name.
    pub fn diff(mut self, old: (&str, &str), new: (&str, &str)) -> Self {
        let removed = AnsiColor::Red.on_default();
        let added = AnsiColor::Green.on_default();
        let mut lines = vec![
            format!("{removed}--- {}{removed:#}", old.0),
            format!("{added}+++ {}{added:#}", new.0),
        ];
        let diff = TextDiff::from_lines(old.1, new.1);
        for (index, hunk) in diff.grouped_ops(2).iter().enumerate() {
            if index > 0 {
                lines.push("...".to_owned());
            }
            for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
                let (sign, style) = match change.tag() {
                    ChangeTag::Delete => ('-', removed),
                    ChangeTag::Insert => ('+', added),
                    ChangeTag::Equal => (' ', Style::new()),
                };
                let line = visible(change.value().trim_end_matches('\n'));
                lines.push(format!("{style}{sign} {line}{style:#}"));
            }
        }
        self.diff = Some(lines.join("\n"));
        self
    }

    pub fn help(mut self, remedy: impl Into<String>) -> Self {
        self.help.push(remedy.into());
        self
    }

    pub fn tolerated(mut self) -> Self {
        self.is_tolerated = true;
        self
    }

    /// Offers a likely spelling, if there is one.
    pub fn suggest(self, spelling: Option<&str>) -> Self {
        match spelling {
            Some(spelling) => self.help(format!("did you mean `{spelling}`?")),
            None => self,
        }
    }

    /// The file and offset, to list faults in reading order.
    pub fn position(&self) -> Option<(&str, usize)> {
        self.places.first().map(|place| match place {
            Place::File(path) => (path.as_str(), 0),
            Place::Span { file, span, .. } => (file.path.as_str(), span.start),
        })
    }

    pub fn print_as_error(&self) {
        self.print(Level::ERROR);
    }

    pub fn print_as_warning(&self) {
        self.print(Level::WARNING);
    }

    fn print(&self, level: Level) {
        let mut group = Group::with_title(level.primary_title(&self.title));
        for (index, place) in self.places.iter().enumerate() {
            group = match place {
                Place::File(path) => group.element(Origin::path(path)),
                Place::Span { file, span, label } => {
                    let kind = match index {
                        0 => AnnotationKind::Primary,
                        _ => AnnotationKind::Context,
                    };
                    let mark = kind.span(span.clone()).label(label.as_deref());
                    let snippet = Snippet::source(&file.text).path(&file.path);
                    group.element(snippet.annotation(mark))
                }
            };
        }
        let diff = self.diff.iter().map(|it| Level::NOTE.no_name().message(it));
        let help = self.help.iter().map(|it| Level::HELP.message(it));
        let report = [group.elements(diff).elements(help)];
        let renderer = Renderer::styled().term_width(MESSAGE_WIDTH);
        let gap = if self.places.is_empty() { "" } else { "\n" };
        anstream::eprintln!("{}{gap}", renderer.render(&report));
    }
}

/// Draws what a terminal would not, since it may be all that differs: blanks at
/// the end of a line, no-break spaces and control characters.
fn visible(line: &str) -> String {
    let (words, blanks) = line.split_at(line.trim_end().len());
    let draw = |c: char| match c {
        ' ' | '\t' => c.to_string(),
        _ if c.is_whitespace() || c.is_control() => {
            c.escape_unicode().to_string()
        }
        _ => c.to_string(),
    };
    let words: String = words.chars().map(draw).collect();
    words + &"·".repeat(blanks.chars().count())
}

/// Shows an error that stopped a command, with its causes.
pub fn print_error(error: &anyhow::Error) {
    Fault::new(format!("{error:#}")).print_as_error();
}

/// "1 fault", "2 faults".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
