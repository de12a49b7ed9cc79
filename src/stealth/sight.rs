//! Whether a guard can see a point.

use super::angle::{bearing, difference};
use super::ray::Ray;
use super::{Level, Pose, Tuning};
use macroquad::math::Vec2;

/// How far short of its target a line of sight may stop, so that a point on
/// the face of a wall is not hidden by that very wall.
const SLACK: f32 = 1.0;

/// What came of looking: the first test that failed, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Out of range.
    TooFar,
    /// In range, but outside the field of view.
    OutOfView,
    /// In range and in view, but behind something.
    Blocked,
    /// Seen.
    Seen,
}

// #region range-to
/// From how far away something standing at `target` can be seen.
pub fn range_to(target: Vec2, level: &Level, tuning: &Tuning) -> f32 {
    if level.is_dark(target) { tuning.shadow_range } else { tuning.view_range }
}
// #endregion

/// The three tests of sight, cheapest first.
// #region look
pub fn look(
    eye: Pose,
    target: Vec2,
    range: f32,
    field_of_view: f32,
    level: &Level,
) -> Verdict {
    if eye.pos.distance(target) > range {
        Verdict::TooFar
    } else if off_center(eye, target).abs() > field_of_view / 2.0 {
        Verdict::OutOfView
    } else if !is_clear(eye.pos, target, level) {
        Verdict::Blocked
    } else {
        Verdict::Seen
    }
}
// #endregion

// #region off-center
/// How far `eye` would have to turn to look straight at `target`.
pub fn off_center(eye: Pose, target: Vec2) -> f32 {
    difference(eye.facing, bearing(eye.pos, target))
}
// #endregion

// #region is-clear
/// Whether nothing solid stands between two points.
pub fn is_clear(from: Vec2, to: Vec2, level: &Level) -> bool {
    let distance = from.distance(to);
    let ray = Ray { origin: from, direction: (to - from).normalize_or_zero() };
    ray.cast(level, distance) >= distance - SLACK
}
// #endregion
