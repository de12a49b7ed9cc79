//! How a game asks to be started.

use super::shapes::{Grow, rounded};
use super::{Frame, Phrase, Style, say};
use crate::lab::BACKDROP;
use macroquad::prelude::{Color, Rect};

/// For a title screen.
pub const START: Phrase =
    say("Space or tap to start", "Espacio o un toque para empezar");
/// For an end screen.
pub const AGAIN: Phrase =
    say("Space or tap to play again", "Espacio o un toque para repetir");

/// Draws the words as a button, though a tap anywhere will do.
pub fn draw(words: Phrase, button: Rect, color: Color, frame: &Frame) {
    rounded(button, 15.0, color);
    let size = (button.h * 0.44).min(16.0);
    frame.write_in(words, button.grow(-5.0), Style::center(size, BACKDROP));
}
