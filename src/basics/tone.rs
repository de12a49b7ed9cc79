//! What a [`Sound`](super::Sound)'s formula is made of: waves, an envelope and notes.
//!
//! A wave is given how many turns it has made, which is seconds × hertz, and
//! gives a level from −1 to 1.

use std::f32::consts::TAU;

// #region waves
/// Round and pure, like a whistle.
pub fn sine(turns: f32) -> f32 {
    libm::sinf(turns.fract() * TAU)
}

/// Soft, with a little edge, like a flute.
pub fn triangle(turns: f32) -> f32 {
    1.0 - 4.0 * ((turns + 0.25).fract() - 0.5).abs()
}

/// Hollow and loud, like an old console.
pub fn square(turns: f32) -> f32 {
    if turns.fract() < 0.5 { 1.0 } else { -1.0 }
}
// #endregion

/// No note at all: a rumble when it is low, and a hiss when it is high.
pub fn noise(turns: f32) -> f32 {
    let level_at = |turn: u32| {
        let stirred = turn.wrapping_mul(0x9e37_79b9);
        let stirred = (stirred ^ (stirred >> 15)).wrapping_mul(0x85eb_ca6b);
        stirred as i32 as f32 / i32::MAX as f32
    };
    let last = level_at(turns as u32);
    let next = level_at(turns as u32 + 1);
    last + (next - last) * turns.fract()
}

// #region pluck
/// The seconds that a plucked sound takes to reach its loudest.
const ATTACK: f32 = 0.004;

/// How loud a plucked sound is at a `time`: up at once, and down to nothing
/// at `seconds`. Before and after, it is silent.
pub fn pluck(time: f32, seconds: f32) -> f32 {
    let rise = (time / ATTACK).clamp(0.0, 1.0);
    let left = (1.0 - time / seconds).max(0.0);
    rise * left * left
}
// #endregion

// #region note
/// How many times higher a note is than one that is `steps` below it. A step is
/// one key of a piano, black or white, and twelve of them double it.
pub fn ratio(steps: f32) -> f32 {
    libm::exp2f(steps / 12.0)
}

/// The hertz of the note that is so many steps above middle C.
pub fn note(steps: i8) -> f32 {
    261.63 * ratio(steps.into())
}
// #endregion

/// The turns made by a wave that slides from one pitch to another in `seconds`.
pub fn slide(time: f32, from: f32, to: f32, seconds: f32) -> f32 {
    time * (from + (to - from) * time / seconds / 2.0)
}

/// A beat with no note in it.
pub const REST: i8 = i8::MIN;

// #region tune
/// Plucks a note on each beat, and starts again after the last.
pub fn tune(time: f32, beat: f32, notes: &[i8], wave: fn(f32) -> f32) -> f32 {
    let beats = time / beat;
    let since = beats.fract() * beat;
    match notes[beats as usize % notes.len()] {
        REST => 0.0,
        steps => wave(since * note(steps)) * pluck(since, beat),
    }
}
// #endregion
