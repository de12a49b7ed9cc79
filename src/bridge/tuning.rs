//! Every number that decides how the game feels.

use super::{LEVELS, Level};
use serde::{Deserialize, Serialize};

/// All that a game starts from, but for its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Easiest first.
    pub levels: Vec<Level>,
    /// How many bridges in a row with no mistake lead a level up.
    pub streak_to_rise: u32,
    /// How many mistakes on one bridge lead a level down.
    pub mistakes_to_drop: u32,
    /// How long a piece that overshoots takes to fall.
    pub fall_ticks: u32,
    /// How long the explorer takes to cross.
    pub walk_ticks: u32,
    /// How many bridges win the game.
    pub bridges: u32,
}

// #region adapting
impl Default for Tuning {
    fn default() -> Self {
        Self {
            levels: LEVELS.to_vec(),
            streak_to_rise: 2,
            mistakes_to_drop: 2,
            fall_ticks: 36,
            walk_ticks: 72,
            bridges: 8,
        }
    }
}
// #endregion
