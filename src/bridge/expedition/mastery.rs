//! An estimate of how well each skill is known, by Elo's method.

use super::{Help, Outcome, Skill};
use serde::{Deserialize, Serialize};

/// What is believed about one child and one skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region estimate
pub struct Estimate {
    /// At 0, she is as likely as not to manage with no help.
    pub rating: f32,
    /// How many bridges that rests on.
    pub bridges: u32,
    /// Her latest bridges with no help, a bit each: 1 for no mistake.
    pub unaided: u16,
}
// #endregion

impl Default for Estimate {
    fn default() -> Self {
        Self { rating: -0.5, bridges: 0, unaided: 0 }
    }
}

impl Estimate {
    /// A rating goes no farther from 0, so that it can always come back.
    pub(crate) const FARTHEST: f32 = 4.0;
    /// How many of the latest bridges with no help are looked at for mastery.
    pub const WINDOW: u32 = 12;
    /// How many of those must have had no mistake.
    pub const NEEDED: u32 = 11;

    // #region chance
    /// The chance of a bridge with no mistake, with this much help.
    pub fn chance(&self, help: Help) -> f32 {
        let difficulty = match help {
            Help::Full => -2.5,
            Help::Marks => -1.0,
            Help::None => 0.0,
        };
        1.0 / (1.0 + libm::expf(difficulty - self.rating))
    }
    // #endregion

    // #region record
    /// Moves the rating by as much as the result was a surprise.
    pub fn record(&mut self, help: Help, is_clean: bool) {
        let surprise = f32::from(is_clean) - self.chance(help);
        let step = (10.0 / (8.0 + self.bridges as f32)).max(0.3);
        let rating = self.rating + step * surprise;
        self.rating = rating.clamp(-Self::FARTHEST, Self::FARTHEST);
        self.bridges = self.bridges.saturating_add(1);
        if help == Help::None {
            self.unaided = self.unaided << 1 | u16::from(is_clean);
        }
    }
    // #endregion

    // #region is-mastered
    /// Whether she has shown it, and not only been estimated to know it.
    pub fn is_mastered(&self) -> bool {
        let latest = self.unaided % (1 << Self::WINDOW);
        latest.count_ones() >= Self::NEEDED
    }
    // #endregion

    /// How much of this skill's bridge the map shows, from 0 to 1.
    // #region built
    pub fn built(&self) -> f32 {
        match self.bridges {
            0 => 0.0,
            _ if self.is_mastered() => 1.0,
            bridges => {
                self.chance(Help::None).min(bridges as f32 / 10.0).min(0.9)
            }
        }
    }
    // #endregion
}

/// An estimate for each skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mastery([Estimate; Skill::ALL.len()]);

impl Mastery {
    /// The estimate for one skill.
    pub fn of(&self, skill: Skill) -> &Estimate {
        &self.0[skill as usize]
    }

    /// Takes note of a finished bridge.
    pub fn record(&mut self, Outcome { sum, help, mistakes }: Outcome) {
        self.0[sum.skill() as usize].record(help, mistakes == 0);
    }

    /// The first skill of the journey that has not been mastered.
    pub fn next(&self) -> Option<Skill> {
        Skill::ALL.into_iter().find(|&skill| !self.of(skill).is_mastered())
    }
}
