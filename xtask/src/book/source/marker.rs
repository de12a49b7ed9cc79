//! Recognises the comments that open and close a region.
//!
//! A comment that was surely meant as a marker is one, even when it is spelled
//! wrongly: it then still pairs up with its partner, and a single fault names
//! it. A comment that only talks about regions is left alone.

use strsim::damerau_levenshtein;

/// The kinds of file that may have markers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Rust,
    Toml,
}

impl Syntax {
    pub fn of(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1 {
            "rs" => Some(Self::Rust),
            "toml" => Some(Self::Toml),
            _ => None,
        }
    }

    pub fn comment(self) -> &'static str {
        match self {
            Self::Rust => "//",
            Self::Toml => "#",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Open,
    Close,
}

impl Edge {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Open => "#region",
            Self::Close => "#endregion",
        }
    }
}

pub enum Flaw {
    AfterCode,
    Spelling,
    Name,
}

pub struct Marker<'a> {
    pub edge: Edge,
    /// Whatever follows the keyword, which may be nothing.
    pub name: &'a str,
    pub flaw: Option<Flaw>,
}

impl<'a> Marker<'a> {
    pub fn parse(line: &'a str, syntax: Syntax) -> Option<Self> {
        // Most lines have no comment, and this finds that out far sooner.
        if !line.contains('/') && !line.contains('#') {
            return None;
        }
        let (code, comment) = split_at_comment(line, syntax)?;
        let (edge, name) = intention(comment, syntax)?;
        let mut words = comment.split_whitespace();
        let flaw = if !code.trim().is_empty() {
            Some(Flaw::AfterCode)
        } else if words.next() != Some(syntax.comment())
            || words.next() != Some(edge.keyword())
            || words.next().is_some_and(|word| word.starts_with([':', '=']))
        {
            Some(Flaw::Spelling)
        } else if is_name(name) || (edge == Edge::Close && name.is_empty()) {
            None
        } else {
            Some(Flaw::Name)
        };
        Some(Self { edge, name, flaw })
    }
}

/// Lower-case words and digits, joined by hyphens.
pub fn is_name(name: &str) -> bool {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    name.split('-').all(|word| !word.is_empty() && word.chars().all(allowed))
}

/// Splits a line where its comment starts, skipping string literals.
fn split_at_comment(line: &str, syntax: Syntax) -> Option<(&str, &str)> {
    let openers: &[&str] = match syntax {
        // `#` is for a marker that lost its slashes.
        Syntax::Rust if line.trim_start().starts_with('#') => {
            &["#r", "#e", "//"]
        }
        Syntax::Rust => &["//", "/*"],
        Syntax::Toml => &["#", "//"],
    };
    let is_character_literal = |at: usize| {
        line[..at].ends_with(['\'', '\\']) && line[at + 1..].starts_with('\'')
    };
    let mut quote = None;
    let mut characters = line.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some('"'), '\\') => _ = characters.next(),
            (Some(open), _) if open == character => quote = None,
            (Some(_), _) => {}
            (None, '"') if is_character_literal(at) => {}
            (None, '"') => quote = Some('"'),
            (None, '\'') if syntax == Syntax::Toml => quote = Some('\''),
            _ if openers.iter().any(|it| line[at..].starts_with(it)) => {
                return Some(line.split_at(at));
            }
            _ => {}
        }
    }
    None
}

/// The edge and the name that a comment's author had in mind, if any.
fn intention(comment: &str, syntax: Syntax) -> Option<(Edge, &str)> {
    let is_opener = |c: char| c.is_whitespace() || "/*!#".contains(c);
    let words = comment.trim_start_matches(is_opener);
    let opener = &comment[..comment.len() - words.len()];
    // A hash with a space after it may be a heading in Rust's documentation,
    // and in TOML it is how every comment starts.
    let hashed = match syntax {
        Syntax::Rust if opener.starts_with("// ") => opener.contains('#'),
        Syntax::Rust => opener.ends_with('#'),
        Syntax::Toml => {
            opener.ends_with('#') || opener.matches('#').count() > 1
        }
    };

    let words = words.trim_end().trim_end_matches("*/");
    let (keyword, rest) = split_keyword(words);
    let has_colon = rest.trim_start().starts_with(':');
    let name = rest.trim_start_matches([':', '=', ' ', '\t']).trim();
    let is_short = name.split_whitespace().count() <= 1;
    let near = |word, slips| damerau_levenshtein(&keyword, word) <= slips;

    let edge = match keyword.as_str() {
        "region" if hashed => Edge::Open,
        "endregion" if hashed => Edge::Close,
        _ if !is_short => return None,
        "region" if has_colon || (name.contains('-') && is_name(name)) => {
            Edge::Open
        }
        "endregion" if name.is_empty() || is_name(name) => Edge::Close,
        // mdBook's own markers, which would otherwise be printed as code.
        _ if words.starts_with("ANCHOR:") => Edge::Open,
        _ if words.starts_with("ANCHOR_END:") => Edge::Close,
        _ if !hashed => return None,
        "end" | "regionend" => Edge::Close,
        _ if near("region", 1) => Edge::Open,
        _ if near("endregion", 2) => Edge::Close,
        _ => return None,
    };
    Some((edge, name))
}

/// The first word in lower case, and the rest. `end region`, `end-region` and
/// `end_region` count as one word.
fn split_keyword(words: &str) -> (String, &str) {
    let is_letter = |c: char| c.is_alphabetic() || c == '_';
    let rest = words.trim_start_matches(is_letter);
    let word = words[..words.len() - rest.len()].replace('_', "");
    let word = word.to_lowercase();
    match rest.trim_start_matches([' ', '-']).strip_prefix("region") {
        Some(rest) if word == "end" => ("endregion".to_owned(), rest),
        _ => (word, rest),
    }
}
