//! What the guards can see, painted on the floor.

use super::{draw_shadows, palette};
use crate::stealth::angle::heading;
use crate::stealth::cone::fan;
use crate::stealth::{Level, Pose, State, Tuning};
use crate::ui::shapes::{arc, dashed};
use macroquad::prelude::*;

/// How much of the floor a cone hides.
pub const OPACITY: f32 = 0.25;

// #region draw-fan
/// Fills the space between each ray and the next.
pub fn draw_fan(eye: Vec2, ends: &[Vec2], state: State) {
    let color = palette::of_state(state).with_alpha(OPACITY);
    for pair in ends.windows(2) {
        draw_triangle(eye, pair[0], pair[1], color);
    }
}
// #endregion

// #region draw-cones
/// The cones and the shadows, lit only where a player would be seen.
pub fn draw_cones(eyes: &[(Pose, State)], level: &Level, tuning: &Tuning) {
    let draw_fans = |range| {
        for &(eye, state) in eyes {
            draw_fan(eye.pos, &fan(eye, range, level, tuning), state);
        }
    };
    draw_fans(tuning.view_range);
    draw_shadows(level);
    draw_fans(tuning.shadow_range);
}
// #endregion

/// The limits of range and angle alone, as if nothing stood in the way.
pub fn draw_view_outline(eye: Pose, range: f32, width: f32, color: Color) {
    let first = eye.facing - width / 2.0;
    for edge in [first, first + width] {
        dashed(eye.pos, eye.pos + heading(edge) * range, 1.0, color);
    }
    arc(eye.pos, range, first, width, 1.0, color);
}
