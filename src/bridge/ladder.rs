//! Adapting: up a level with success, and down with trouble.
//!
//! It is told of mistakes and of finished bridges, and of nothing else.

use super::Tuning;

// #region ladder
/// Where the player stands, and what might move them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// The level, from 0.
    pub level: usize,
    /// The bridges in a row with no mistake.
    pub streak: u32,
    /// The mistakes on the bridge being built.
    pub slips: u32,
}

/// A change of level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// The level before.
    pub from: usize,
    /// The level after.
    pub to: usize,
}
// #endregion

impl Ladder {
    // #region crossed
    /// A bridge is finished.
    pub fn crossed(&mut self, tuning: &Tuning) -> Option<Shift> {
        if self.slips == 0 {
            self.streak += 1;
        }
        self.slips = 0;
        let at_top = self.level + 1 == tuning.levels.len();
        if at_top || self.streak < tuning.streak_to_rise {
            return None;
        }
        self.streak = 0;
        Some(self.go_to(self.level + 1))
    }

    fn go_to(&mut self, level: usize) -> Shift {
        Shift { from: std::mem::replace(&mut self.level, level), to: level }
    }
    // #endregion

    // #region slipped
    /// A block has overshot.
    pub fn slipped(&mut self, tuning: &Tuning) -> Option<Shift> {
        self.streak = 0;
        self.slips += 1;
        let in_trouble = self.slips.is_multiple_of(tuning.mistakes_to_drop);
        if in_trouble && self.level > 0 {
            Some(self.go_to(self.level - 1))
        } else {
            None
        }
    }
    // #endregion
}
