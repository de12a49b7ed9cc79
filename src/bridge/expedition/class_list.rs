//! Reads a class list, as a teacher pastes it from a document or a spreadsheet.

use super::Learner;
use crate::say;
use crate::shell::{Phrase, say};

const MOST_NAMES: usize = 200;

impl Learner {
    /// One learner for each line that has a name on it.
    pub fn from_list(text: &str) -> Result<Vec<Self>, Phrase> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut learners: Vec<Self> = Vec::new();
        for (line, name) in (1..).zip(text.split(['\n', '\r']).map(name_on)) {
            let refuse = |why: Phrase| {
                Err(say!("line {line}", "línea {line}").join(": ", &why))
            };
            let longest = Self::LONGEST_NAME;
            if name.is_empty() {
                continue;
            } else if name.matches([',', ';']).count() > 1 {
                return refuse(say(
                    "this looks like several names or columns; put one name on each line",
                    "parecen varios nombres o columnas; pon un nombre en cada línea",
                ));
            } else if name.chars().count() > longest {
                return refuse(say!(
                    "a name may have at most {longest} characters",
                    "un nombre puede tener {longest} caracteres como mucho",
                ));
            } else if learners.len() == MOST_NAMES {
                return refuse(say!(
                    "a list may have at most {MOST_NAMES} names",
                    "una lista puede tener {MOST_NAMES} nombres como mucho",
                ));
            }
            let small = name.to_lowercase();
            let namesakes =
                learners.iter().filter(|l| l.name.to_lowercase() == small);
            learners.push(Self { number: 1 + namesakes.count() as u32, name });
        }
        match learners.len() {
            0 => Err(say(
                "there is no name in the list",
                "no hay ningún nombre en la lista",
            )),
            _ => Ok(learners),
        }
    }
}

/// A line without its bullet or number, its quotes, or its odd spaces.
fn name_on(line: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}';
    let line = line.trim_matches(|c| is_gap(c) || c == ',' || c == ';');
    let line = line
        .strip_prefix('"')
        .and_then(|l| l.strip_suffix('"'))
        .unwrap_or(line);
    let words: Vec<_> =
        line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let is_marker = |word: &str| {
        word.chars().all(|c| c.is_ascii_digit() || ".)-–\u{2022}*".contains(c))
    };
    let skip = usize::from(words.len() > 1 && is_marker(words[0]));
    words[skip..].join(" ")
}
