//! Tells the second tap of a double tap from a tap of its own.

use macroquad::math::Vec2;

/// Two taps within this many seconds are one.
const DOUBLE_TAP: f32 = 0.35;
/// Nobody counts as fast as this: the finger has bounced.
const BOUNCE: f32 = 0.12;
/// How far a finger strays between the two, in logical pixels.
const STRAY: f32 = 28.0;

/// The last tap that counted, for as long as it could still be doubled.
#[derive(Debug, Default)]
pub struct Taps {
    at: Vec2,
    seconds_left: f32,
    is_of_this_frame: bool,
}

impl Taps {
    /// Whether a tap counts. `is_counting` says that it lands on something
    /// which is meant to be tapped again and again.
    pub fn accepts(&mut self, at: Vec2, is_counting: bool) -> bool {
        if self.seconds_left > 0.0 && at.distance(self.at) < STRAY {
            return false;
        }
        let seconds_left = if is_counting { BOUNCE } else { DOUBLE_TAP };
        *self = Self { at, seconds_left, is_of_this_frame: true };
        true
    }

    /// Lets a frame go by. Only whole frames between two taps count, so that a
    /// screen which is slow to appear does not pull them apart.
    pub fn wait(&mut self, seconds: f32) {
        if !self.is_of_this_frame {
            self.seconds_left -= seconds;
        }
        self.is_of_this_frame = false;
    }
}
