//! The button that uses things, which forgives being pressed early.

use super::Extras;
use crate::basics::{Button, Input};
use crate::stealth::Level;
use crate::stealth::sight::is_clear;
use macroquad::math::Vec2;

/// The player's hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    /// The ticks for which the last press still counts.
    ready: u32,
}

impl Hand {
    // #region hand
    /// Listens to the button.
    pub fn tick(&mut self, input: &Input, extras: &Extras) {
        self.ready = match input.pressed {
            Some(Button::Use) => extras.hand_ticks,
            _ => self.ready.saturating_sub(1),
        };
    }

    /// Spends a recent press on a target, if there are both.
    pub fn takes<T>(&mut self, target: Option<T>) -> Option<T> {
        let target = target.filter(|_| self.ready > 0)?;
        self.ready = 0;
        Some(target)
    }
    // #endregion

    /// Whether anyone's hand, at `from`, reaches `to`.
    pub fn reaches(
        from: Vec2,
        to: Vec2,
        level: &Level,
        extras: &Extras,
    ) -> bool {
        from.distance(to) <= extras.hand_reach && is_clear(from, to, level)
    }
}
