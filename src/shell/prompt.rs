//! How a program asks to be started, or to go on.

use super::shapes::{Grow, around, rounded};
use super::{Frame, Phrase, Style, say};
use crate::lab::{BACKDROP, INK};
use macroquad::prelude::{Color, Rect, Vec2};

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

/// One line of news, on a plate centred on `at`.
pub fn draw_notice(text: Phrase, at: Vec2, frame: &Frame) {
    let plate = around(at, frame.width(&text, 13.0) + 32.0, 30.0);
    rounded(plate, 15.0, BACKDROP);
    frame.write(text, plate.center(), Style::center(13.0, INK));
}
