//! Round bodies among square walls.

use super::Level;
use macroquad::math::Vec2;

// #region push-out
/// Where a round body ends up once it overlaps no wall and no crate.
///
/// Its centre must still be outside them, so no body may move as far as its
/// own radius in one tick.
pub fn push_out(mut center: Vec2, radius: f32, level: &Level) -> Vec2 {
    for solid in level.solids() {
        let away = center - solid.nearest(center);
        let overlap = radius - away.length();
        if overlap > 0.0 {
            center += away.normalize_or_zero() * overlap;
        }
    }
    center
}
// #endregion
