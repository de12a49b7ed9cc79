//! Walking, which is silent, and running, which is not.

use super::{Extras, Noise};
use crate::basics::{Button, Input};
use crate::stealth::{Level, Tuning, player};
use macroquad::math::Vec2;

/// The player's feet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feet {
    /// The ticks before the next footfall can be heard.
    rest: u32,
}

impl Feet {
    /// Moves the player for one tick, and gives the noise that it made.
    // #region carry
    pub fn carry(
        &mut self,
        pos: &mut Vec2,
        input: &Input,
        level: &Level,
        tuning: &Tuning,
        extras: &Extras,
    ) -> Option<Noise> {
        let direction = input.direction();
        let runs = input.held.contains(Button::Run) && direction != Vec2::ZERO;
        let fast = Tuning { player_speed: extras.run_speed, ..*tuning };
        let tuning = if runs { &fast } else { tuning };
        *pos = player::walk(*pos, direction, level, tuning);
        self.footfall(runs, *pos, extras)
    }
    // #endregion

    // #region footfall
    fn footfall(
        &mut self,
        runs: bool,
        at: Vec2,
        extras: &Extras,
    ) -> Option<Noise> {
        self.rest = self.rest.saturating_sub(1);
        if !runs || self.rest > 0 {
            return None;
        }
        self.rest = extras.step_ticks;
        Some(Noise { at, reach: extras.step_noise })
    }
    // #endregion
}
