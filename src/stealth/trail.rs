//! The way back to the route, for a guard who has been lured off it.

use super::{Pose, Tuning};
use macroquad::math::Vec2;

/// Crumbs dropped on the way out, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The first is where the guard left its route.
    pub crumbs: Vec<Vec2>,
}

impl Trail {
    // #region mark
    /// Drops a crumb on new ground. On old ground, forgets the loop since.
    pub fn mark(&mut self, here: Vec2, tuning: &Tuning) {
        let is_near =
            |crumb: &Vec2| crumb.distance(here) < tuning.crumb_spacing;
        match self.crumbs.iter().position(is_near) {
            Some(oldest) => self.crumbs.truncate(oldest + 1),
            None => self.crumbs.push(here),
        }
    }
    // #endregion

    // #region way-back
    /// Picks up the crumb underfoot, and gives the next one to walk to.
    pub fn way_back(&mut self, pose: Pose, tuning: &Tuning) -> Option<Vec2> {
        self.crumbs.pop_if(|crumb| pose.is_at(*crumb, tuning));
        self.crumbs.last().copied()
    }
    // #endregion
}
