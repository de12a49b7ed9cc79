//! What a child is called.

use crate::basics::{Phrase, say};
use serde::{Deserialize, Serialize};

/// A child's name. With none, it is whoever plays as a guest.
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

    /// The name, with its number if it is not the first.
    pub fn label(&self) -> Phrase {
        match self {
            Self { name, .. } if name.is_empty() => say("Guest", "Invitado"),
            Self { name, number: 1 } => name.clone().into(),
            Self { name, number } => format!("{name} ({number})").into(),
        }
    }
}
