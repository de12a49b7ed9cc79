//! The shape of what a guard can see.

use super::angle::heading;
use super::ray::Ray;
use super::{Level, Pose, Tuning};
use macroquad::math::Vec2;

// #region fan
/// Where each ray of a guard's view ends, from one edge to the other.
pub fn fan(eye: Pose, range: f32, level: &Level, tuning: &Tuning) -> Vec<Vec2> {
    let first = eye.facing - tuning.field_of_view / 2.0;
    let slice = tuning.field_of_view / tuning.cone_slices as f32;
    (0..=tuning.cone_slices)
        .map(|index| {
            let direction = heading(first + slice * index as f32);
            let ray = Ray { origin: eye.pos, direction };
            eye.pos + direction * ray.cast(level, range)
        })
        .collect()
}
// #endregion
