//! Sits between a guard's mind and its feet, and leads them round walls.

use super::{Grid, path};
use crate::stealth::{Intent, Level, Pose, Tuning};
use macroquad::math::Vec2;

/// A corner of a path has been turned from nearer than this.
const AT_CORNER: f32 = 0.5;

/// A path, and the place that it was planned for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Navigator {
    place: Option<Vec2>,
    /// The corners that are still ahead, the nearest last.
    ahead: Vec<Vec2>,
}

impl Navigator {
    /// Turns "go there" into "go to the next corner on the way there".
    pub(crate) fn steer(
        &mut self,
        intent: Intent,
        pose: Pose,
        grid: &Grid,
        level: &Level,
        tuning: &Tuning,
    ) -> Intent {
        // #region steer
        let Intent::Go(place, speed) = intent else {
            return intent;
        };
        if self.place != Some(place) {
            self.place = Some(place);
            let path = path::find(pose.pos, place, grid, level);
            self.ahead = path.unwrap_or(vec![place]);
            self.ahead.reverse();
        }
        let is_here = |at: &mut Vec2| at.distance(pose.pos) < AT_CORNER;
        while self.ahead.pop_if(is_here).is_some() {}
        match self.ahead.last() {
            Some(&corner) => Intent::Go(corner, speed),
            // The place is too near a wall to stand on, and this is close.
            None => Intent::Turn(tuning.search_turn),
        }
        // #endregion
    }

    /// The corners that are still ahead, the nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = Vec2> {
        self.ahead.iter().rev().copied()
    }
}
