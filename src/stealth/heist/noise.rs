//! A sound, and who is near enough to hear it.

use super::Extras;
use crate::stealth::Level;
use crate::stealth::sight::is_clear;
use macroquad::math::Vec2;

// #region noise
/// A sound. It lasts for one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// Where it was made.
    pub at: Vec2,
    /// How far it carries over open floor.
    pub reach: f32,
}
// #endregion

impl Noise {
    // #region reaches
    /// Whether someone standing at `ear` hears it.
    pub fn reaches(&self, ear: Vec2, level: &Level, extras: &Extras) -> bool {
        let distance = self.at.distance(ear);
        distance <= self.reach * extras.muffle
            || (distance <= self.reach && is_clear(self.at, ear, level))
    }
    // #endregion
}
