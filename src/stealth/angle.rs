//! Angles, which go round: after the largest comes the smallest.
//!
//! The trigonometry comes from `libm`. The standard library's may differ in
//! the last digit from one system to another, and a replay would drift.

use macroquad::math::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

// #region bearing
/// The angle in which `to` lies, as seen from `from`.
pub fn bearing(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(to.y - from.y, to.x - from.x)
}
// #endregion

// #region heading
/// The vector of length 1 that points along an angle.
pub fn heading(angle: f32) -> Vec2 {
    vec2(libm::cosf(angle), libm::sinf(angle))
}
// #endregion

// #region difference
/// The shorter turn from one angle to another: between −π and π.
pub fn difference(from: f32, to: f32) -> f32 {
    let clockwise = (to - from).rem_euclid(TAU);
    if clockwise > PI { clockwise - TAU } else { clockwise }
}
// #endregion

// #region turn-towards
/// The angle after turning from one towards another, by no more than `most`.
pub fn turn_towards(from: f32, to: f32, most: f32) -> f32 {
    from + difference(from, to).clamp(-most, most)
}
// #endregion
