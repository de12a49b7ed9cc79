//! The player, who is a point that walks.

use super::body::push_out;
use super::{Level, Tuning};
use crate::basics::TICK;
use macroquad::math::Vec2;

// #region walk
/// Where the player is after one tick of walking in a direction.
pub fn walk(pos: Vec2, towards: Vec2, level: &Level, tuning: &Tuning) -> Vec2 {
    let Some(direction) = towards.try_normalize() else {
        return pos;
    };
    let stride = direction * tuning.player_speed * TICK;
    push_out(pos + stride, tuning.player_radius, level)
}
// #endregion

// #region reaches-gem
/// Whether the player is near enough to take the gem.
pub fn reaches_gem(pos: Vec2, level: &Level, tuning: &Tuning) -> bool {
    pos.distance(level.gem) < tuning.gem_reach
}
// #endregion
