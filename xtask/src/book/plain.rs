//! A program in plain macroquad, with none of the book's library. It cannot tell
//! a page what it needs, so that is read from its code.

use std::str::FromStr;

use crate::book::chapter::program_path;
use crate::book::project::Project;

pub struct Plain {
    window: Size,
    /// The keys that it names, such as `Left`.
    keys: Vec<String>,
}

/// A window's, in pixels.
#[derive(Clone, Copy)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// What macroquad opens, unless it is told otherwise.
    const USUAL: Self = Self { width: 800, height: 600 };

    /// That of some code's window, unless it takes running the code to know.
    pub fn in_code(code: &str) -> Option<Self> {
        let side = |field, usual| match after(code, field).next() {
            Some(rest) => number(rest),
            None => Some(usual),
        };
        Some(Self {
            width: side("window_width", Self::USUAL.width)?,
            height: side("window_height", Self::USUAL.height)?,
        })
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side =
            |it: &str| it.parse().ok().filter(|it| (1..=8192).contains(it));
        let size =
            text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
                Some(Self { width: side(width)?, height: side(height)? })
            });
        size.ok_or("write it like 1280x720, with sides of up to 8192")
    }
}

impl Plain {
    pub fn new(code: &str, window: Size) -> Self {
        let mut keys = Vec::new();
        for key in after(code, "KeyCode::").map(name).map(String::from) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        Self { window, keys }
    }

    /// A chapter's program, if it is such a one.
    pub fn of_chapter(project: &Project, name: &str) -> Option<Self> {
        let code = &project.sources.get(&program_path(name))?.file.text;
        if !code.contains("#[macroquad::main") {
            return None;
        }
        Some(Self::new(code, Size::in_code(code)?))
    }

    /// The player's page, with what `plain.js` reads.
    pub fn mark(&self, page: &str) -> String {
        let Size { width, height } = self.window;
        let keys = self.keys.join(" ");
        let marks = format!(
            r#"<html data-width="{width}" data-height="{height}" data-keys="{keys}" "#
        );
        page.replacen("<html ", &marks, 1)
    }
}

/// What follows each place where some words are, comments apart.
fn after<'a>(code: &'a str, words: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = code.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(move |line| line.split(words).skip(1))
}

/// The name that some code starts with.
fn name(code: &str) -> &str {
    code.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or("")
}

/// The value of the field whose name has just gone by, if it is a plain number.
fn number(code: &str) -> Option<u16> {
    code.strip_prefix(':')?.split([',', '}']).next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(code: &str) -> Option<String> {
        Some(Plain::new(code, Size::in_code(code)?).mark("<html >"))
    }

    #[test]
    fn the_window_and_the_keys_are_read_from_the_code() {
        let code = "Conf { window_width: 1280, ..usual }\n\
                    down(KeyCode::Left) || down(KeyCode::A) // KeyCode::B\n\
                    match key { KeyCode::Left | KeyCode::R => {} }\n\
                    if key == KeyCode::Space { say(\"<b>\") }";
        let expected = "<html data-width=\"1280\" data-height=\"600\" \
                        data-keys=\"Left A R Space\" >";
        assert_eq!(marks(code).as_deref(), Some(expected));
    }

    #[test]
    fn a_size_that_has_to_be_worked_out_is_not_guessed() {
        for value in [": WIDTH,", ": 2 * 640,", " = 640;", ","] {
            assert_eq!(marks(&format!("window_width{value}")), None);
        }
    }
}
