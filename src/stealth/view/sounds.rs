//! What the game sounds like.

use crate::basics::tone::{REST, pluck, sine, slide, square, triangle, tune};
use crate::basics::{Effect, Sound};
use crate::stealth::{Event, Game, Outcome, State};

/// A voice that goes up at the end, as a question does.
pub const DOUBT: Sound = Sound::from_formula("doubt", 0.3, |time| {
    0.4 * triangle(slide(time, 190.0, 420.0, 0.3)) * pluck(time, 0.3).sqrt()
});

/// Two notes that clash.
pub const SPOTTED: Sound = Sound::from_formula("spotted", 0.4, |time| {
    let clash = square(time * 740.0) + square(time * 784.0);
    0.1 * clash * pluck(time, 0.4)
});

pub const GEM: Sound = Sound::from_formula("gem", 0.7, |time| {
    let bell =
        |after: f32, hertz: f32| sine(time * hertz) * pluck(time - after, 0.5);
    0.2 * (bell(0.0, 1047.0)
        + bell(0.07, 1319.0)
        + bell(0.14, 1568.0)
        + bell(0.2, 2093.0))
});

pub const ESCAPED: Sound = Sound::from_formula("escaped", 0.96, |time| {
    let tune_notes = [0, 4, 7, 12, REST, 7, 12, 16];
    0.35 * tune(time, 0.12, &tune_notes, triangle)
        + 0.2 * tune(time, 0.48, &[-12, -5], triangle)
});

pub const CAUGHT: Sound = Sound::from_formula("caught", 0.88, |time| {
    0.4 * tune(time, 0.22, &[-2, -3, -4, -9], triangle)
});

pub const ALL: &[Sound] = &[DOUBT, SPOTTED, GEM, ESCAPED, CAUGHT];

/// The ear's own memory. The rules never read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ear {
    /// How many guards were away from their rounds.
    stirred: usize,
}

impl Ear {
    /// The sounds for one tick.
    pub fn hear(&mut self, events: &[Event], game: &Game) -> Vec<Effect> {
        let mut effects = Vec::new();
        for event in events {
            effects.push(Effect::Play(match event {
                Event::GemTaken => GEM,
                Event::Spotted(_) => SPOTTED,
                Event::Ended(Outcome::Escaped) => ESCAPED,
                Event::Ended(Outcome::Caught) => CAUGHT,
            }));
        }
        let guards = game.guards.iter();
        let stirred =
            guards.filter(|it| it.mind.state != State::Patrol).count();
        if stirred > self.stirred {
            effects.push(Effect::Play(DOUBT));
        }
        self.stirred = stirred;
        effects
    }
}
