//! A sentry's turn in a tick, from its eyes to its feet.

use super::{Grid, Job, Plan, Sentry, wedge};
use crate::stealth::Intent;
use macroquad::math::Vec2;

impl Sentry {
    /// What it means to do, at a moment of the building's clock, about a player
    /// who can be seen from `range`.
    pub fn intend(
        &mut self,
        player: Vec2,
        range: f32,
        clock: u32,
        job: &Job,
    ) -> Intent {
        let Job { plan, tuning, extras } = job;
        // #region intend
        let perception = self.perceive(player, range, &plan.level, tuning);
        let intent = self.think(perception, tuning, extras);
        self.keep_post(clock, tuning, extras).unwrap_or(intent)
        // #endregion
    }

    /// Carries out an intent, by a way that goes round the walls.
    pub(super) fn walk(&mut self, intent: Intent, grid: &Grid, job: &Job) {
        let Job { plan: Plan { level, .. }, tuning, .. } = job;
        let pose = &mut self.guard.pose;
        let from = pose.pos;
        // #region walk
        let intent = self.navigator.steer(intent, *pose, grid, level, tuning);
        pose.follow(intent, level, tuning);
        // #endregion
        pose.pos = wedge::step(from, pose.pos, tuning.guard_radius, level);
    }
}
