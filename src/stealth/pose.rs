//! A guard's body: where it is, where it faces, and how it moves.

use super::angle::{bearing, turn_towards};
use super::body::push_out;
use super::{Level, Tuning};
use crate::basics::TICK;
use macroquad::math::Vec2;
use std::f32::consts::TAU;

// #region pose
/// Where a guard is, and which way it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The centre of its body, and its eye.
    pub pos: Vec2,
    /// The angle of the middle of its view.
    pub facing: f32,
}
// #endregion

// #region intent
/// What a guard wants its body to do in this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Head for a place, at a speed.
    Go(Vec2, f32),
    /// Look round on the spot, at a rate.
    Turn(f32),
    /// Keep still.
    Stand,
}
// #endregion

impl Pose {
    // #region is-at
    /// Whether the guard is near enough to a place to have arrived.
    pub fn is_at(&self, place: Vec2, tuning: &Tuning) -> bool {
        self.pos.distance(place) < tuning.arrival
    }
    // #endregion

    // #region follow
    /// Does one tick's worth of an intent.
    pub fn follow(&mut self, intent: Intent, level: &Level, tuning: &Tuning) {
        match intent {
            Intent::Go(place, speed) => {
                let way = bearing(self.pos, place);
                let most = tuning.turn_rate;
                self.facing = turn_towards(self.facing, way, most * TICK);
                let stride = (place - self.pos).clamp_length_max(speed * TICK);
                self.pos =
                    push_out(self.pos + stride, tuning.guard_radius, level);
            }
            Intent::Turn(rate) => self.facing += rate * TICK,
            Intent::Stand => {}
        }
        // An angle left to grow all day would run out of decimals.
        self.facing %= TAU;
    }
    // #endregion
}
