//! A title, a minute of play and a result, and what is kept afterwards.

use games_inside_out::shell::{Checked, Input, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

// #region scene
pub const ROUND: u32 = 60 * TICKS_PER_SECOND;
/// For this long, the result ignores whoever is still pressing things.
pub const DEAF: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Title,
    Playing { left: u32 },
    End { age: u32 },
}

impl Scene {
    /// The scene a tick later.
    pub fn next(self, input: &Input) -> Self {
        match self {
            Self::Title if input.confirmed() => Self::Playing { left: ROUND },
            Self::Title => Self::Title,
            Self::Playing { left: 0 } => Self::End { age: 0 },
            Self::Playing { left } => Self::Playing { left: left - 1 },
            Self::End { age: DEAF } if input.confirmed() => Self::Title,
            Self::End { age } => Self::End { age: DEAF.min(age + 1) },
        }
    }
}
// #endregion

// #region kept
/// What outlives a run. A field that an older save lacks gets its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    pub best: u32,
    pub is_day: bool,
}
// #endregion

impl Checked for Kept {}

impl Kept {
    // #region add
    /// Takes in what a later run kept.
    pub fn add(&mut self, later: Self) {
        self.best = self.best.max(later.best);
        self.is_day = later.is_day;
    }
    // #endregion
}
