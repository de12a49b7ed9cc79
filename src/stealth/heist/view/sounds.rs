//! The heist's sounds and its music, each a formula.

use crate::basics::Sound;
use crate::basics::tone::{
    REST, noise, pluck, sine, slide, square, triangle, tune,
};
use crate::stealth::view::sounds as classic;
use macroquad::math::Vec2;

/// A running footfall. Walking makes no noise, so it has no sound.
pub const STEP: Sound = Sound::from_formula("step", 0.09, |time| {
    let knock = sine(slide(time, 260.0, 90.0, 0.09));
    (0.35 * knock + 0.25 * noise(time * 2200.0)) * pluck(time, 0.09)
});

/// A guard begins to wonder.
pub const DOUBT: Sound = classic::DOUBT;

pub(super) const BOOT: Sound = Sound::from_formula("boot", 0.05, |time| {
    (0.2 * triangle(time * 330.0) + 0.15 * noise(time * 5000.0))
        * pluck(time, 0.05)
});

/// The pea in it makes the pitch flutter.
pub(super) const WHISTLE: Sound =
    Sound::from_formula("whistle", 0.45, |time| {
        let turns = time * 2100.0 + 0.8 * sine(time * 34.0);
        0.22 * sine(turns) * pluck(time, 0.45).sqrt()
    });

pub(super) const THROW: Sound = Sound::from_formula("throw", 0.2, |time| {
    0.25 * noise(slide(time, 1500.0, 6000.0, 0.2)) * sine(time / 0.4).powi(2)
});

/// Three bounces, each sooner and softer.
pub(super) const CLATTER: Sound = Sound::from_formula("clatter", 0.3, |time| {
    let bounces = pluck(time, 0.06)
        + 0.6 * pluck(time - 0.13, 0.05)
        + 0.3 * pluck(time - 0.22, 0.04);
    (0.3 * triangle(time * 1480.0) + 0.2 * noise(time * 9000.0)) * bounces
});

pub(super) const THUD: Sound = Sound::from_formula("thud", 0.35, |time| {
    let knock = triangle(slide(time, 520.0, 200.0, 0.1)) * pluck(time, 0.1);
    0.4 * knock + 0.45 * noise(time * 400.0) * pluck(time - 0.12, 0.22)
});

pub(super) const SNUFF: Sound = Sound::from_formula("snuff", 0.25, |time| {
    0.3 * noise(slide(time, 7000.0, 900.0, 0.25)) * pluck(time, 0.25)
});

pub(super) const KINDLE: Sound = Sound::from_formula("kindle", 0.25, |time| {
    0.3 * noise(slide(time, 900.0, 7000.0, 0.25)) * pluck(time, 0.25)
});

/// For picking a pebble up, and for moving about the list of jobs.
pub(crate) const TICK: Sound = Sound::from_formula("tick", 0.06, |time| {
    0.25 * triangle(time * 880.0) * pluck(time, 0.06)
});

const BEAT: f32 = 0.25;
/// The three layers are equally long, so they stay in step for ever.
const BARS: f32 = 16.0 * BEAT;

/// A bass on tiptoe. It never stops.
pub(super) const PROWL: Sound = Sound::from_formula("prowl", BARS, |time| {
    const R: i8 = REST;
    let notes =
        [-15, R, -12, R, -10, R, -9, -8, -15, R, -12, R, -8, -9, -10, -12];
    0.2 * tune(time, BEAT, &notes, triangle)
});

/// Two notes that will not settle.
pub(super) const UNEASE: Sound = Sound::from_formula("unease", BARS, |time| {
    0.12 * tune(time, BEAT / 2.0, &[16, 17], triangle)
});

/// Drums, and a tune that runs.
pub(super) const CHASE: Sound = Sound::from_formula("chase", BARS, |time| {
    let notes = [9, 9, 12, 9, 15, 16, 12, 9, 7, 9, 12, 14, 15, 14, 12, 7];
    let since = time % (2.0 * BEAT);
    let kick = triangle(slide(since, 170.0, 50.0, 0.14)) * pluck(since, 0.14);
    let snare = noise(since * 8000.0) * pluck(since - BEAT, 0.1);
    0.05 * tune(time, BEAT / 2.0, &notes, square) + 0.2 * kick + 0.13 * snare
});

/// The prowl's tune, slowly and at last in a major key.
pub(crate) const DAWN: Sound = Sound::from_formula("dawn", 6.4, |time| {
    const R: i8 = REST;
    let notes = [9, 13, 14, 16, 21, R, 16, R, 18, 16, 14, 13, 11, 16, 9, R];
    0.22 * tune(time, 0.4, &notes, triangle)
        + 0.2 * tune(time, 1.6, &[-15, -11, -10, -15], triangle)
});

pub(crate) const ALL: &[Sound] = &[
    classic::DOUBT,
    classic::SPOTTED,
    classic::GEM,
    classic::ESCAPED,
    classic::CAUGHT,
    STEP,
    BOOT,
    WHISTLE,
    THROW,
    CLATTER,
    THUD,
    SNUFF,
    KINDLE,
    TICK,
    PROWL,
    UNEASE,
    CHASE,
    DAWN,
];

/// A sound at some place, as it is heard at the `ear`. It fades with distance,
/// but never quite away: the picture shows it, so the ear should have it too.
pub fn placed(sound: Sound, at: Vec2, ear: Vec2) -> Sound {
    let nearness = 1.0 - at.distance(ear) / 500.0;
    sound.with_volume(nearness.max(0.3)).with_pan((at.x - ear.x) / 400.0)
}
