//! What Bridge sounds like. Every note is of one five-note scale, so no two clash,
//! and none of them says "wrong".

use crate::basics::Sound;
use crate::basics::tone::{
    noise, note, pluck, ratio, sine, slide, triangle, tune,
};
use crate::bridge::{Event, Feedback, Round};

/// A bar of a xylophone, at middle C.
pub const NOTE: Sound = Sound::from_formula("note", 0.4, |time| {
    let turns = time * note(0);
    0.3 * sine(turns) * pluck(time, 0.4)
        + 0.1 * sine(4.0 * turns) * pluck(time, 0.08)
});

/// Wood on wood.
pub const KNOCK: Sound = Sound::from_formula("knock", 0.14, |time| {
    let body = triangle(slide(time, 240.0, 120.0, 0.14)) * pluck(time, 0.14);
    0.4 * body + 0.15 * noise(time * 3000.0) * pluck(time, 0.04)
});

/// Two soft notes that go up, like someone saying "hm?".
pub const NOT_YET: Sound = Sound::from_formula("not yet", 0.5, |time| {
    0.22 * tune(time, 0.25, &[4, 7], sine)
});

pub const FITS: Sound = Sound::from_formula("fits", 0.9, |time| {
    let bell = |after: f32, steps| {
        triangle(time * note(steps)) * pluck(time - after, 0.6)
    };
    0.18 * (bell(0.0, 12) + bell(0.1, 16) + bell(0.2, 19) + bell(0.3, 24))
});

pub const PLOP: Sound = Sound::from_formula("plop", 0.12, |time| {
    0.25 * sine(slide(time, 300.0, 900.0, 0.12)) * pluck(time, 0.12)
});

/// For the end of a game, or of a sitting.
pub const ARRIVAL: Sound = Sound::from_formula("arrival", 1.92, |time| {
    let notes = [7, 9, 12, 16, 14, 12, 14, 16, 19, 16, 19, 24];
    0.25 * tune(time, 0.16, &notes, triangle)
        + 0.2 * tune(time, 0.64, &[-12, -5, 0], triangle)
});

pub const ALL: &[Sound] = &[NOTE, KNOCK, NOT_YET, FITS, PLOP, ARRIVAL];

// #region note-for
/// Two octaves of five notes each: one for each number from 1 to 10.
const SCALE: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/// The note for a number. After 10 it starts again, as the digits do.
pub fn note_for(number: u32) -> Sound {
    let steps = SCALE[(number as usize + 9) % 10];
    NOTE.with_pitch(ratio(steps.into()))
}
// #endregion

/// What an event of the classic game sounds like.
pub fn of_event(event: Event, round: &Round) -> Option<Sound> {
    match event {
        Event::Moved(Feedback::Empty) => Some(KNOCK),
        Event::Moved(Feedback::Short(_)) => {
            Some(note_for(round.bridge.length()))
        }
        Event::Moved(Feedback::Over { .. }) => Some(NOT_YET),
        Event::Moved(Feedback::Exact) => Some(FITS),
        Event::Fell => Some(PLOP),
        Event::Crossed => None,
    }
}
