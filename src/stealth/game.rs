//! One attempt at the building, from the start to the exit or to capture.

use super::{Guard, Setup, player};
use macroquad::math::Vec2;

/// How an attempt ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the exit.
    Escaped,
    /// A guard reached the player.
    Caught,
}

// #region event
/// Something that the picture may want to make a fuss about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The player took the gem.
    GemTaken,
    /// The guard at this index turned alert.
    Spotted(usize),
    /// The attempt is over.
    Ended(Outcome),
}
// #endregion

/// Everything that changes during an attempt, and the setup that does not.
#[derive(Clone, Debug, PartialEq)]
// #region game
pub struct Game {
    /// The level and the tuning.
    pub setup: Setup,
    /// The centre of the player's body.
    pub player: Vec2,
    /// One for each route.
    pub guards: Vec<Guard>,
    /// Whether the player has the gem.
    pub has_gem: bool,
    /// How many times a guard has turned alert.
    pub spotted: u32,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
}
// #endregion

impl Game {
    // #region new
    /// Everyone in their places.
    pub fn new(setup: Setup) -> Self {
        Self {
            player: setup.level.start,
            guards: setup.level.routes.iter().map(|r| Guard::new(r)).collect(),
            has_gem: false,
            spotted: 0,
            outcome: None,
            setup,
        }
    }
    // #endregion

    // #region tick
    /// Plays one tick, and tells what happened in it.
    pub fn tick(&mut self, direction: Vec2) -> Vec<Event> {
        let mut events = Vec::new();
        if self.outcome.is_none() {
            self.outcome = self
                .move_player(direction, &mut events)
                .or_else(|| self.move_guards(&mut events));
            if let Some(outcome) = self.outcome {
                events.push(Event::Ended(outcome));
            }
        }
        events
    }
    // #endregion

    // #region move-player
    fn move_player(
        &mut self,
        direction: Vec2,
        events: &mut Vec<Event>,
    ) -> Option<Outcome> {
        let Setup { level, tuning } = &self.setup;
        self.player = player::walk(self.player, direction, level, tuning);
        if !self.has_gem && player::reaches_gem(self.player, level, tuning) {
            self.has_gem = true;
            events.push(Event::GemTaken);
        }
        if level.exit.contains(self.player) {
            Some(Outcome::Escaped)
        } else {
            None
        }
    }
    // #endregion

    // #region move-guards
    fn move_guards(&mut self, events: &mut Vec<Event>) -> Option<Outcome> {
        let Setup { level, tuning } = &self.setup;
        for (index, guard) in self.guards.iter_mut().enumerate() {
            let was_alert = guard.mind.is_alert();
            guard.tick(self.player, level, tuning);
            if guard.mind.is_alert() && !was_alert {
                self.spotted += 1;
                events.push(Event::Spotted(index));
            }
        }
        let caught = self.guards.iter().any(|g| g.catches(self.player, tuning));
        if caught { Some(Outcome::Caught) } else { None }
    }
    // #endregion
}
