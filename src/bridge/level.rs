//! The table of levels: how large the sums are, and how much help there is.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// One row of the table. The field has room for 3 to 6 blocks of at most 9, and
/// for a gap of 20. Three blocks must be able to span the narrowest gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region level
pub struct Level {
    /// How wide the gap may be.
    pub gaps: RangeInclusive<u32>,
    /// How many blocks lie in the tray.
    pub blocks: usize,
    /// The longest that a block may be.
    pub largest: u32,
    /// What the game does for the player.
    pub aids: Aids,
}
// #endregion

/// The parts of the work that the game may do for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region aids
pub struct Aids {
    /// A mark for each unit, so that the answer can be counted.
    pub ruler: bool,
    /// The running sum, written out.
    pub sum: bool,
    /// No fog, so that the answer can be judged by eye.
    pub clear: bool,
}
// #endregion

// #region levels
/// The levels of the classic game, easiest first.
pub const LEVELS: [Level; 4] = [
    Level { gaps: 5..=10, blocks: 4, largest: 5, aids: EVERY_AID },
    Level { gaps: 8..=14, blocks: 5, largest: 7, aids: NO_RULER },
    Level { gaps: 10..=17, blocks: 6, largest: 9, aids: NO_SUM },
    Level { gaps: 12..=20, blocks: 6, largest: 9, aids: NO_AID },
];
// #endregion

// #region fading
const EVERY_AID: Aids = Aids { ruler: true, sum: true, clear: true };
const NO_RULER: Aids = Aids { ruler: false, ..EVERY_AID };
const NO_SUM: Aids = Aids { sum: false, ..NO_RULER };
const NO_AID: Aids = Aids { clear: false, ..NO_SUM };
// #endregion
