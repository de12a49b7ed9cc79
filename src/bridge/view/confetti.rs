//! Confetti. Each scrap's flight is a formula, so there is nothing to update.

use super::Motion;
use super::layout::DECK;
use super::palette::{GOLD, SUCCESS};
use crate::basics::Dice;
use crate::ui::{ACCENT, Frame, INK};
use macroquad::prelude::*;

const LIFE: f32 = 66.0;
const GRAVITY: f32 = 0.1;

/// A burst from the whole length of the bridge that has just fitted.
pub fn draw(motion: &Motion, frame: &Frame) {
    if let Some((length, ticks)) = motion.cheer {
        let ends = [0, length].map(|units| motion.scale.x(units as f32));
        burst(ends, ticks - 6.0, frame);
    }
}

/// A burst from between two places on the deck, `age` ticks after it began.
pub fn burst([left, right]: [f32; 2], age: f32, frame: &Frame) {
    if frame.calm || !(0.0..LIFE).contains(&age) {
        return;
    }
    // The same rolls in every frame, so each scrap keeps its own path.
    let mut dice = Dice::new(1);
    let mut share = || dice.roll(0..=1000) as f32 / 1000.0;
    for color in [GOLD, SUCCESS, ACCENT, INK].into_iter().cycle().take(64) {
        let start = vec2(left + (right - left) * share(), DECK);
        let launch = vec2(share() * 2.4 - 1.2, -1.8 - share() * 1.6);
        let at = start + launch * age + Vec2::Y * GRAVITY * age * age / 2.0;
        let params = DrawRectangleParams {
            offset: Vec2::splat(0.5),
            rotation: (share() - 0.5) * age * 0.6,
            color: color.with_alpha(((LIFE - age) / 25.0).min(1.0)),
        };
        draw_rectangle_ex(at.x, at.y, 6.0, 3.5, params);
    }
}
