//! The sign for what to press: a key, a place on a gamepad, or nothing for a finger.

use super::shapes::{around, disc, rounded};
use super::{BACKDROP, Frame, INK, SOFT_INK, Style};
use crate::basics::{Button, Hands, Phrase, say};
use macroquad::prelude::*;

const HEIGHT: f32 = 16.0;
const TEXT: f32 = 10.0;

/// The key that a hint gives for a button.
fn key(button: Button, frame: &Frame) -> Phrase {
    frame.keys(match button {
        Button::Confirm => say("Space", "Espacio"),
        Button::Run => say("Shift", "Mayús"),
        Button::Use => "E".into(),
        Button::Throw => "Q".into(),
        Button::Again => "T".into(),
        Button::Two => "2".into(),
        Button::Three => "3".into(),
        Button::Nine => "9".into(),
        _ => "Z".into(),
    })
}

/// Which of the four under the right thumb it is. Makers disagree on letters.
fn place_on_a_gamepad(button: Button) -> Option<Vec2> {
    match button {
        Button::Confirm => Some(Vec2::Y),
        Button::Undo => Some(Vec2::X),
        Button::Use => Some(-Vec2::X),
        Button::Throw => Some(-Vec2::Y),
        _ => None,
    }
}

/// What is written on its sign, if that is words.
fn name(button: Button, frame: &Frame) -> Option<Phrase> {
    match (frame.hands, button) {
        (Hands::Keys, _) => Some(key(button, frame)),
        (Hands::Gamepad, Button::Run) => Some("L / R".into()),
        (Hands::Gamepad, Button::Again) => Some("Select".into()),
        _ => None,
    }
}

/// How wide its sign is, with the gap after it. With no sign, that is 0.
fn width(button: Button, frame: &Frame) -> f32 {
    let has_place =
        frame.hands == Hands::Gamepad && place_on_a_gamepad(button).is_some();
    match name(button, frame) {
        Some(name) => (frame.width(&name, TEXT) + 8.0).max(HEIGHT) + 5.0,
        None if has_place => HEIGHT + 5.0,
        None => 0.0,
    }
}

/// How wide [`draw`] would be.
pub fn measure(
    button: Button,
    words: &Phrase,
    size: f32,
    frame: &Frame,
) -> f32 {
    width(button, frame) + frame.width(words, size)
}

/// A button's sign, and then what it does, centred on `at`.
pub fn draw(
    button: Button,
    words: Phrase,
    at: Vec2,
    style: Style,
    frame: &Frame,
) {
    let left = at.x - measure(button, &words, style.size, frame) * style.align;
    let room = width(button, frame);
    // The words go last, so that they join the batch of the sign's letters.
    if room > 0.0 {
        draw_sign(button, vec2(left, at.y), room, frame);
    }
    frame.write(words, vec2(left + room, at.y), Style { align: 0.0, ..style });
}

fn draw_sign(button: Button, left: Vec2, room: f32, frame: &Frame) {
    let middle = left + Vec2::X * (room - 5.0) / 2.0;
    rounded(around(middle, room - 5.0, HEIGHT), 5.0, BACKDROP);
    if let Some(name) = name(button, frame) {
        return frame.write(name, middle, Style::center(TEXT, INK));
    }
    for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        if place_on_a_gamepad(button) == Some(way) {
            disc(middle + way * 4.2, 2.9, INK);
        } else {
            disc(middle + way * 4.2, 1.3, SOFT_INK);
        }
    }
}

/// The same on a button, which a finger can press.
pub fn draw_button(
    button: Button,
    words: Phrase,
    place: Rect,
    color: Color,
    frame: &Frame,
) {
    rounded(place, 15.0, color);
    let style = Style::center((place.h * 0.46).min(16.0), BACKDROP);
    draw(button, words, place.center(), style, frame);
}
