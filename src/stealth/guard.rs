//! A whole guard: it senses, it decides, it acts.

use super::{Intent, Level, Mind, Patrol, Perception, Pose, State};
use super::{Trail, Tuning, sight};
use macroquad::math::Vec2;

// #region guard
/// One guard.
#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// Where it is.
    pub pose: Pose,
    /// What it believes.
    pub mind: Mind,
    /// Its round.
    pub patrol: Patrol,
    /// Its way back to that round.
    pub trail: Trail,
}

impl Guard {
    /// A guard at the start of its route, suspecting nothing.
    pub fn new(route: &[Vec2]) -> Self {
        let (pose, patrol) = Patrol::start(route);
        Self { pose, patrol, mind: Mind::default(), trail: Trail::default() }
    }
}
// #endregion

impl Guard {
    // #region tick
    /// Senses, decides and acts.
    pub fn tick(&mut self, player: Vec2, level: &Level, tuning: &Tuning) {
        let range = sight::range_to(player, level, tuning);
        let perception =
            Perception::of(player, range, self.pose, level, tuning);
        self.mind.sense(perception, tuning);
        self.mind.decide(perception, tuning);
        let intent = self.intent(tuning);
        self.pose.follow(intent, level, tuning);
    }

    /// Whether the guard has its hands on the player.
    pub fn catches(&self, player: Vec2, tuning: &Tuning) -> bool {
        self.mind.is_alert() && self.pose.pos.distance(player) < tuning.reach
    }
    // #endregion

    // #region intent
    /// What the guard's state asks of its body.
    pub fn intent(&mut self, tuning: &Tuning) -> Intent {
        if self.mind.state != State::Patrol {
            self.trail.mark(self.pose.pos, tuning);
        }
        let place = self.mind.last_seen;
        let arrived = self.pose.is_at(place, tuning);
        match self.mind.state {
            State::Patrol => self.back_to_work(tuning),
            State::Suspicious if arrived => Intent::Turn(tuning.search_turn),
            State::Suspicious => Intent::Go(place, tuning.suspicious_speed),
            State::Alert { .. } if arrived => Intent::Stand,
            State::Alert { .. } => Intent::Go(place, tuning.alert_speed),
        }
    }
    // #endregion

    // #region back-to-work
    /// Finishes any pause, then retraces any trail, then walks the round.
    fn back_to_work(&mut self, tuning: &Tuning) -> Intent {
        if self.patrol.pause == 0
            && let Some(crumb) = self.trail.way_back(self.pose, tuning)
        {
            return Intent::Go(crumb, tuning.patrol_speed);
        }
        self.patrol.intent(self.pose, tuning)
    }
    // #endregion
}
