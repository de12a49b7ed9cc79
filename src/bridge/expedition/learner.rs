//! Who a child is, in a way that two tablets agree on without talking.

use crate::shell::{Phrase, say};
use serde::{Deserialize, Serialize};

/// Letters that sort with the first of their line. Unicode's own tables would
/// weigh on the demos' downloads, and leave out ł, ø and đ.
const FAMILIES: &str = include_str!("letters.txt");

/// A child. With no name, it is whoever plays as a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region learner
pub struct Learner {
    /// As the teacher wrote it.
    pub name: String,
    /// 1, or 2 for the second of that name in the list, and so on.
    pub number: u32,
}
// #endregion

impl Default for Learner {
    fn default() -> Self {
        Self { name: String::new(), number: 1 }
    }
}

impl Learner {
    /// The most characters in a name.
    pub(crate) const LONGEST_NAME: usize = 60;

    /// What makes two learners the same one, and puts them in a list's order:
    /// capitals do not count, and an accent counts only to break a tie.
    pub(super) fn key(&self) -> (String, String, u32) {
        let small = self.name.to_lowercase();
        let plain = |letter: char| {
            if letter.is_ascii() {
                return letter;
            }
            let family = FAMILIES.lines().find(|it| it.contains(letter));
            family.and_then(|it| it.chars().next()).unwrap_or(letter)
        };
        (small.chars().map(plain).collect(), small, self.number)
    }

    /// The name, with its number if it is not the first.
    pub fn label(&self) -> Phrase {
        match self {
            Self { name, .. } if name.is_empty() => say("Guest", "Invitado"),
            Self { name, number: 1 } => name.clone().into(),
            Self { name, number } => format!("{name} ({number})").into(),
        }
    }
}
