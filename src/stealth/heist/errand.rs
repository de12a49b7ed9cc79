//! A hunch that lasts until the guard has gone and looked.

use super::{Extras, hunch};
use crate::stealth::Guard;
use macroquad::math::Vec2;

// #region errand
/// A place that a guard means to go and look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errand {
    /// The place.
    pub place: Vec2,
    /// The ticks that are left before the guard gives up.
    pub patience: u32,
}

impl Errand {
    /// Keeps the hunch alive for a tick, and gives what is left to do.
    pub fn pursue(self, guard: &mut Guard, extras: &Extras) -> Option<Self> {
        hunch::suspect(&mut guard.mind, self.place, extras);
        let patience = self.patience.checked_sub(1)?;
        let is_far = guard.pose.pos.distance(self.place) > extras.hand_reach;
        if is_far { Some(Self { patience, ..self }) } else { None }
    }
}
// #endregion
