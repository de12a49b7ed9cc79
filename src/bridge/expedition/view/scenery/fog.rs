//! The fog, which fills the gorge until the wind takes it away. It is never told
//! the gap.

use super::land::country;
use crate::basics::{FIELD, say};
use crate::bridge::expedition::Topic;
use crate::bridge::expedition::view::span::CLEAR_AIR;
use crate::bridge::layout::{DECK, EDGE, TRAY};
use crate::ui::brush::{Brush, block};
use crate::ui::palette::{MIST, NIGHT, PAPER, mix};
use crate::ui::{Frame, Style};
use macroquad::math::vec2;

/// From here down it is solid.
const TOP: f32 = DECK - 6.0;

/// From none at 0 to all of it at 1.
pub fn draw(topic: Topic, thickness: f32, time: f32, frame: &Frame) {
    let thickness = if frame.calm { thickness.floor() } else { thickness };
    if thickness == 0.0 {
        return;
    }
    let left = EDGE + CLEAR_AIR + FIELD.x * (1.0 - thickness).powi(2);
    let pale = mix(PAPER, country(topic).horizon, 0.15);
    let mut brush = Brush::default();
    let billow = |index: u8| {
        let step = f32::from(index);
        let swell = 1.5 * (time * 0.02 + step * 2.0).sin();
        (step, 20.0 + f32::from(index % 3) * 3.0 + swell)
    };
    for (step, radius) in (0..17).map(billow) {
        brush.inked(
            &[vec2(left + 14.0 + 33.0 * step, TOP + 10.0)],
            radius,
            pale,
        );
    }
    for (step, radius) in (0..4).map(billow) {
        let at = vec2(left + radius - 9.0, TOP + 22.0 + 25.0 * step);
        brush.inked(&[at], radius, pale);
    }
    brush.flat(&block(left, TOP, FIELD.x, TRAY - TOP), 0.0, pale);
    for (indent, y, shade) in [(20.0, 238.0, 0.35), (34.0, 272.0, 0.7)] {
        for (step, radius) in (0..15).map(billow) {
            let at = vec2(left + indent + 36.0 * step, y);
            brush.flat(&[at, vec2(at.x, TRAY)], radius, mix(pale, MIST, shade));
        }
    }
    drop(brush);
    let caption = say(
        "Fog! Use the numbers to find the end.",
        "¡Niebla! Usa los números para llegar.",
    );
    frame.write(caption, vec2(left + 265.0, 238.0), Style::center(14.0, NIGHT));
}
