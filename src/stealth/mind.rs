//! What a guard believes: a meter of suspicion, and three states.

use super::{Perception, Tuning};
use crate::basics::TICK;
use macroquad::math::Vec2;

// #region state
/// What a guard is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Walking its round.
    #[default]
    Patrol,
    /// Going over to look.
    Suspicious,
    /// Giving chase.
    Alert {
        /// The ticks in a row without a sign of the player.
        unseen: u32,
    },
}
// #endregion

// #region mind
/// A guard's state, and the evidence for it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mind {
    /// What it is busy with.
    pub state: State,
    /// How sure it is that someone is there, from 0 to 1.
    pub meter: f32,
    /// Where it last had a sign of the player.
    pub last_seen: Vec2,
}
// #endregion

impl Mind {
    // #region sense
    /// Weighs one tick's evidence.
    pub fn sense(&mut self, perception: Perception, tuning: &Tuning) {
        match perception {
            Perception::Sight(place, distance) => {
                let closeness = 1.0 - distance / tuning.view_range;
                let rate = tuning.fill + tuning.fill_when_close * closeness;
                self.meter += rate * TICK;
                self.last_seen = place;
            }
            Perception::Touch(place) => {
                self.meter = 1.0;
                self.last_seen = place;
            }
            Perception::Nothing if self.is_alert() => {}
            Perception::Nothing => self.meter -= tuning.drain * TICK,
        }
        self.meter = self.meter.clamp(0.0, 1.0);
    }
    // #endregion

    // #region decide
    /// Follows at most one arrow of the state machine.
    pub fn decide(&mut self, perception: Perception, tuning: &Tuning) {
        use State::{Alert, Patrol, Suspicious};
        let noticed = perception != Perception::Nothing;
        self.state = match self.state {
            Patrol if self.meter > tuning.doubt => Suspicious,
            Suspicious if self.meter >= 1.0 => Alert { unseen: 0 },
            Suspicious if self.meter <= 0.0 => Patrol,
            Alert { .. } if noticed => Alert { unseen: 0 },
            Alert { unseen } if unseen >= tuning.chase_ticks => {
                self.meter = tuning.after_chase;
                Suspicious
            }
            Alert { unseen } => Alert { unseen: unseen + 1 },
            unchanged => unchanged,
        };
    }

    /// Whether the guard is giving chase.
    pub fn is_alert(&self) -> bool {
        matches!(self.state, State::Alert { .. })
    }
    // #endregion
}
