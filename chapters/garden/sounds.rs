//! What the game sounds like.

use super::event::Event;
use games_inside_out::asset;
use games_inside_out::shell::tone::{
    REST, noise, note, pluck, sine, square, triangle, tune,
};
use games_inside_out::shell::{Effect, Sound};
use macroquad::math::Vec2;

// #region formulas
pub const JINGLE: Sound = Sound::from_formula("jingle", 0.3, |time| {
    0.25 * sine(time * note(31)) * pluck(time, 0.3)
});

pub const STEP: Sound = Sound::from_formula("step", 0.07, |time| {
    0.2 * noise(time * 1800.0) * pluck(time, 0.07)
});
// #endregion

// #region file
pub const TAKEN: Sound = asset!("taken.wav").sound();
// #endregion

// #region layers
const BEAT: f32 = 0.3;
const BAR: f32 = 8.0 * BEAT;

pub const STROLL: Sound = Sound::from_formula("stroll", BAR, |time| {
    0.2 * tune(time, BEAT, &[-12, REST, -5, -5, -15, REST, -8, -5], triangle)
});

pub const CHASE: Sound = Sound::from_formula("chase", BAR, |time| {
    0.05 * tune(time, BEAT / 2.0, &[12, 7, 9, 7, 14, 12, 9, 7], square)
});
// #endregion

pub const ALL: &[Sound] = &[JINGLE, STEP, TAKEN, STROLL, CHASE];

// #region of
/// The sound of an event, for someone at `ear`.
pub fn of(event: Event, ear: Vec2) -> Effect {
    Effect::Play(match event {
        Event::Step(at) => placed(STEP, at, ear),
        Event::Jingle(at) => placed(JINGLE, at, ear),
        Event::Taken(at) => placed(TAKEN, at, ear),
    })
}
// #endregion

// #region placed
/// From this far away, a sound is half as loud.
const HALF_AT: f32 = 200.0;
/// From this far to one side, it is all in one ear.
const ONE_EAR_AT: f32 = 400.0;

/// A sound that is made at a place, as it is heard at `ear`.
pub fn placed(sound: Sound, at: Vec2, ear: Vec2) -> Sound {
    let volume = HALF_AT / (HALF_AT + at.distance(ear));
    let pan = (at.x - ear.x) / ONE_EAR_AT;
    sound.with_volume(volume).with_pan(pan)
}
// #endregion

// #region music
/// From 0, with the coin 260 away or more, to 1, with it 80 away or less.
pub fn tension(distance: f32) -> f32 {
    ((260.0 - distance) / 180.0).clamp(0.0, 1.0)
}

pub fn music(tension: f32) -> [Effect; 2] {
    [Effect::Loop(STROLL), Effect::Loop(CHASE.with_volume(tension))]
}
// #endregion
