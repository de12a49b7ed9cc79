//! Where the chapters' tests are, and the `mod` lines that make them one binary.

use crate::text::{Span, TextFile};

pub const FOLDER: &str = "tests/chapters/";
pub const INDEX: &str = "tests/chapters/main.rs";

pub fn path(chapter: &str) -> String {
    format!("{FOLDER}{chapter}.rs")
}

/// The modules that [`INDEX`] declares, each with its line.
pub fn modules(index: &TextFile) -> Vec<(&str, Span)> {
    let module = |line: Span| {
        let code = index.text[line.clone()].trim_start_matches("pub ");
        Some((code.strip_prefix("mod ")?.split_once(';')?.0, line))
    };
    index.lines().filter_map(module).collect()
}
