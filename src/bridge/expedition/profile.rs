//! What the game needs to know about a child in order to choose her next bridge.

use super::{
    Crossing, Help, Learner, Mastery, Outcome, Practice, Sum, Topic, tutor,
};
use crate::basics::Dice;
use serde::{Deserialize, Serialize};

/// A child, and what follows from her bridges so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// Who she is.
    pub learner: Learner,
    /// Which picture stands beside her name.
    pub picture: u32,
    /// How well she knows each skill.
    pub mastery: Mastery,
    /// The sums that she owes.
    pub practice: Practice,
}

impl Profile {
    // #region profile
    /// Takes note of a finished bridge.
    pub fn record(&mut self, outcome: Outcome) {
        self.mastery.record(outcome);
        self.practice.record(outcome);
    }

    /// What to ask her next in a topic.
    pub fn choose(&self, topic: Topic, dice: &mut Dice) -> (Sum, Help) {
        let (skill, help) =
            tutor::choose(&self.mastery, topic, tutor::TARGET, dice);
        (self.practice.choose(skill, dice), help)
    }
    // #endregion

    /// The same, as a puzzle.
    pub fn pose(&self, topic: Topic, dice: &mut Dice) -> Crossing {
        let (sum, help) = self.choose(topic, dice);
        Crossing::new(sum, help, dice)
    }
}
