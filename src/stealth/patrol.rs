//! A guard's round: from waypoint to waypoint, with a pause at each.

use super::{Intent, Pose, Tuning};
use macroquad::math::Vec2;

// #region patrol
/// How far a guard has got round its route.
#[derive(Clone, Debug, PartialEq)]
pub struct Patrol {
    /// The waypoints. After the last comes the first.
    pub route: Vec<Vec2>,
    /// Which of them the guard is bound for.
    pub next: usize,
    /// The ticks of pause that are left.
    pub pause: u32,
}
// #endregion

impl Patrol {
    // #region start
    /// A guard on the first waypoint, facing right, bound for the second.
    pub fn start(route: &[Vec2]) -> (Pose, Self) {
        let pose = Pose { pos: route[0], facing: 0.0 };
        (pose, Self { route: route.to_vec(), next: 1 % route.len(), pause: 0 })
    }
    // #endregion

    // #region intent
    /// What the round asks of the guard in this tick.
    pub fn intent(&mut self, pose: Pose, tuning: &Tuning) -> Intent {
        let waypoint = self.route[self.next];
        if self.pause > 0 {
            self.pause -= 1;
            Intent::Turn(tuning.pause_turn)
        } else if pose.is_at(waypoint, tuning) {
            self.next = (self.next + 1) % self.route.len();
            self.pause = tuning.pause_ticks;
            Intent::Stand
        } else {
            Intent::Go(waypoint, tuning.patrol_speed)
        }
    }
    // #endregion
}
