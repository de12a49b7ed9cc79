//! Lets a recording end as it did on the day that it was made.

use super::Checked;
use serde::{Deserialize, Serialize};

/// Which rules a setup is played by, where a rule has changed and not only a
/// number. A setup in a file that names no edition is of the first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    /// Those of version 0.1.
    First,
    /// Today's.
    #[default]
    Second,
}

/// For a program whose only setup is its edition.
impl Checked for Edition {}

impl Edition {
    /// For serde's `default`, which takes a function.
    #[doc(hidden)]
    pub fn first() -> Self {
        Self::First
    }
}
