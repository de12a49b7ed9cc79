//! The ghost of a block that was too long. It stays until the next move.

use super::palette::{FALLING, TRAY, of_feedback};
use crate::bridge::layout::Scale;
use crate::bridge::{Aids, Feedback, Round};
use crate::shell::shapes::{around, line, rounded};
use crate::shell::{Frame, Style};
use macroquad::prelude::*;

// #region draw
pub fn draw(round: &Round, aids: Aids, scale: Scale, frame: &Frame) {
    let Feedback::Over { block, by } = round.feedback else { return };
    let Rect { x, y, w, h } = scale.piece(round.bridge.length(), block);
    draw_rectangle_lines(x, y, w, h, 4.0, FALLING);
    // Where the excess begins is where the cliff is, and fog keeps that secret.
    if aids.clear {
        draw_excess(round.bridge.puzzle.gap, by, scale);
    }
    draw_tag(by, vec2(x + w, y), frame);
}
// #endregion

/// One struck-out box for each unit too many, so that they can be counted.
fn draw_excess(gap: u32, by: u32, scale: Scale) {
    for unit in gap..gap + by {
        let Rect { x, y, w, h } = scale.piece(unit, 1);
        draw_rectangle(x, y, w, h, FALLING);
        draw_rectangle_lines(x, y, w, h, 1.5, TRAY);
        line(
            vec2(x + 4.0, y + h - 4.0),
            vec2(x + w - 4.0, y + 4.0),
            2.5,
            WHITE,
        );
    }
}

fn draw_tag(by: u32, tip: Vec2, frame: &Frame) {
    // It stops short of the flag.
    let at = vec2(tip.x.min(608.0), tip.y) + vec2(-17.0, -14.0);
    rounded(around(at, 34.0, 21.0), 7.0, TRAY);
    let color = of_feedback(Feedback::Over { block: 0, by });
    frame.write(format!("+{by}"), at, Style::center(15.0, color));
}
