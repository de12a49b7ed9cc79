//! Evidence that is weaker than sight.

use super::Extras;
use crate::stealth::Mind;
use macroquad::math::Vec2;

// #region suspect
/// Gives a guard a place to wonder about. The state machine does the rest.
pub fn suspect(mind: &mut Mind, place: Vec2, extras: &Extras) {
    if !mind.is_alert() {
        mind.last_seen = place;
        mind.meter = mind.meter.max(extras.hunch);
    }
}
// #endregion
