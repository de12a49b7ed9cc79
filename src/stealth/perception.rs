//! What a guard notices in one tick.

use super::sight::{Verdict, look};
use super::{Level, Pose, Tuning};
use macroquad::math::Vec2;

// #region perception
/// All that a guard's mind is ever told about the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Perception {
    /// No sign of anyone.
    Nothing,
    /// Someone in view: where, and how far away.
    Sight(Vec2, f32),
    /// Someone within reach, on any side.
    Touch(Vec2),
}
// #endregion

impl Perception {
    // #region of
    /// What a guard notices of a player who can be seen from `range`.
    pub fn of(
        player: Vec2,
        range: f32,
        eye: Pose,
        level: &Level,
        tuning: &Tuning,
    ) -> Self {
        let distance = eye.pos.distance(player);
        if distance < tuning.reach {
            return Self::Touch(player);
        }
        match look(eye, player, range, tuning.field_of_view, level) {
            Verdict::Seen => Self::Sight(player, distance),
            _ => Self::Nothing,
        }
    }
    // #endregion
}
