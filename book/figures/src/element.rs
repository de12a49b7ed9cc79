//! One element of a picture's SVG.

use crate::{PAPER, Pen};
use horrorshow::xml;
use macroquad::math::Rect;
use serde::Serialize;

/// A number as SVG takes it, to a tenth of a unit.
pub(crate) fn short(value: f32) -> String {
    let mut text = String::new();
    push_short(&mut text, value);
    text
}

/// The same, on the end of a text. One outline may have thousands.
pub(crate) fn push_short(text: &mut String, value: f32) {
    assert!(value.is_finite(), "a figure was to draw at {value}");
    let tenths = (value.abs() * 10.0).round() as u32;
    if value < 0.0 && tenths > 0 {
        text.push('-');
    }
    text.push_str(itoa::Buffer::new().format(tenths / 10));
    if !tenths.is_multiple_of(10) {
        text.push('.');
        text.push(char::from(b'0' + (tenths % 10) as u8));
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Element {
    pub pen: Pen,
    pub form: Form,
    /// The part of the picture that it lies in.
    pub room: Rect,
}

/// What there is to an element, apart from its pen.
#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Form {
    Path { d: String },
    Text { x: String, y: String, words: String },
}

impl Form {
    pub fn markup(&self, pen: Pen) -> String {
        match self {
            Self::Path { d } => path(d, pen),
            Self::Text { x, y, words } => text(x, y, words, pen),
        }
    }
}

fn path(outline: &str, pen: Pen) -> String {
    let when =
        |is_so: bool, value: String| if is_so { Some(value) } else { None };
    let has_line = pen.width > 0.0;
    let percent = (pen.fill.clamp(0.0, 1.0) * 100.0).round() as u32;
    let element = xml! {
        path(
            class = pen.name,
            color = pen.hex(),
            d = outline,
            stroke ?= when(has_line, "currentColor".into()),
            stroke-width ?= when(has_line, short(pen.width)),
            stroke-dasharray ?= when(pen.is_dashed, "4 5".into()),
            fill ?= when(percent > 0, "currentColor".into()),
            fill-opacity ?= when((1..100).contains(&percent), format!("{percent}%"))
        );
    };
    element.to_string()
}

fn text(x: &str, y: &str, words: &str, pen: Pen) -> String {
    let anchor = match pen.anchor {
        0.0 => "start",
        1.0 => "end",
        _ => "middle",
    };
    // A rim of the card's colour keeps lines from running through it.
    let rim = if pen.name == PAPER.name { "none".into() } else { PAPER.hex() };
    let element = xml! {
        text(
            class = pen.name,
            x = x,
            y = y,
            fill = pen.hex(),
            stroke = &rim,
            font-size = short(pen.size),
            text-anchor = anchor
        ) : words;
    };
    element.to_string()
}
