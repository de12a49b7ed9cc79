//! Gaps that are narrower than a body.
//!
//! The classic game pushes a body out of one solid at a time, which is enough
//! where every gap is wide. Between two that are close together, each pushes it
//! into the other, and it could work its way through. A reader's level may have
//! such gaps, so the heist takes back any step that ends like that.

use crate::stealth::Level;
use macroquad::math::Vec2;

/// The overlap that is put down to rounding, or to grazing a corner.
const GIVE: f32 = 0.5;

/// Whether a body that has been pushed out of the solids still overlaps one.
pub fn is_wedged(at: Vec2, radius: f32, level: &Level) -> bool {
    let least = (radius - GIVE) * (radius - GIVE);
    level.solids().any(|solid| solid.nearest(at).distance_squared(at) < least)
}

/// Where a step ends: at `to`, unless there is no room there.
pub fn step(from: Vec2, to: Vec2, radius: f32, level: &Level) -> Vec2 {
    if is_wedged(to, radius, level) { from } else { to }
}
