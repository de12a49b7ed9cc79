//! The limits on a tuning that comes from a file, or from an edit.
//!
//! Not part of the rules: it only checks what they are given.

use super::{Level, Tuning};
use crate::basics::limits::{count, within};
use crate::basics::{Checked, Phrase};

impl Checked for Tuning {
    fn check(&self) -> Result<(), Phrase> {
        count("levels", self.levels.len(), 1..=9)?;
        for (index, level) in self.levels.iter().enumerate() {
            level.check().map_err(|why| {
                Phrase::from(format!("levels[{index}]")).join(": ", &why)
            })?;
        }
        within("streak_to_rise", self.streak_to_rise, &(1..=100))?;
        within("mistakes_to_drop", self.mistakes_to_drop, &(1..=100))?;
        within("fall_ticks", self.fall_ticks, &(1..=600))?;
        within("walk_ticks", self.walk_ticks, &(1..=600))?;
        within("bridges", self.bridges, &(1..=12))
    }
}

/// The upper limits are what fits on the field. The rest make sure that some
/// puzzle exists, since the generator would look for one for ever.
impl Checked for Level {
    fn check(&self) -> Result<(), Phrase> {
        const WIDEST: u32 = 20;
        within("blocks", self.blocks, &(3..=6))?;
        within("largest", self.largest, &(1..=9))?;
        let (least, most) = self.gaps.clone().into_inner();
        let name = format!("gaps.start (largest = {})", self.largest);
        within(&name, least, &(2..=WIDEST.min(3 * self.largest)))?;
        within("gaps.end", most, &(least..=WIDEST))
    }
}
