//! How far a straight line gets before it meets something.

use super::{Area, Level};
use macroquad::math::Vec2;

/// A component of a direction this small is no movement at all: the cosine of
/// a right angle, in `f32`, is not quite 0.
const PARALLEL: f32 = 1e-6;

// #region ray
/// A half-line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec2,
    /// Which way it goes, as a vector of length 1.
    pub direction: Vec2,
}
// #endregion

// #region slab
/// The distances at which a ray enters and leaves the band from `low` to
/// `high` on one axis, if it is ever inside it.
pub fn slab(start: f32, pace: f32, low: f32, high: f32) -> Option<(f32, f32)> {
    if pace.abs() < PARALLEL {
        let inside = (low..=high).contains(&start);
        let always = (f32::NEG_INFINITY, f32::INFINITY);
        return if inside { Some(always) } else { None };
    }
    let a = (low - start) / pace;
    let b = (high - start) / pace;
    Some((a.min(b), a.max(b)))
}
// #endregion

impl Ray {
    // #region hit
    /// The distance to an area, if the ray meets it. From inside, that is 0.
    pub fn hit(&self, area: &Area) -> Option<f32> {
        let Self { origin, direction } = self;
        let x = slab(origin.x, direction.x, area.min.x, area.max.x)?;
        let y = slab(origin.y, direction.y, area.min.y, area.max.y)?;
        let enter = x.0.max(y.0).max(0.0);
        let leave = x.1.min(y.1);
        if enter <= leave { Some(enter) } else { None }
    }
    // #endregion

    // #region cast
    /// The distance to the first wall or crate, or else `limit`.
    pub fn cast(&self, level: &Level, limit: f32) -> f32 {
        level.solids().filter_map(|solid| self.hit(solid)).fold(limit, f32::min)
    }
    // #endregion
}
