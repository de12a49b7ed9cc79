//! What is written in the sky: the score, the message and the running sum.

use super::layout::EDGE;
use super::palette::{self, GOLD, SKY, SUCCESS, TRAY};
use crate::basics::{FIELD, Phrase, say};
use crate::bridge::{Bridge, Feedback, Game, words};
use crate::say;
use crate::ui::shapes::{arrow, disc, line, rounded};
use crate::ui::{FAINT, Frame, INK, SOFT_INK, Style};
use macroquad::prelude::*;

const SCORE_Y: f32 = 14.0;
const MESSAGE: Rect = Rect::new(EDGE, 32.0, 548.0, 66.0);

/// Bridge, level and mistakes. Each bridge is also a dot that fills.
pub fn draw_scoreboard(game: &Game, frame: &Frame) {
    let goal = game.tuning.bridges;
    let levels = game.tuning.levels.len();
    let bridge = (game.crossed + 1).min(goal);
    let level = game.ladder.level + 1;
    let mistakes = game.mistakes;
    draw_rectangle(0.0, 0.0, FIELD.x, 2.0 * SCORE_Y, TRAY);
    // #region dots
    let done = game.crossed + u32::from(game.round.feedback == Feedback::Exact);
    for dot in 0..goal {
        let at = vec2(142.0 + 19.0 * dot as f32, SCORE_Y);
        disc(at, 7.0, if dot < done { SUCCESS } else { FAINT });
        if dot >= done {
            disc(at, 5.0, TRAY);
        }
    }
    // #endregion
    for (x, text) in [
        (12.0, say!("Bridge {bridge} of {goal}", "Puente {bridge} de {goal}")),
        (390.0, say!("Level {level} of {levels}", "Nivel {level} de {levels}")),
        (528.0, say!("Mistakes: {mistakes}", "Errores: {mistakes}")),
    ] {
        frame.write(text, vec2(x, SCORE_Y), Style::left(14.0, INK));
    }
}

/// A round sign for each kind of feedback, so that it is never colour alone.
pub fn draw_mark(feedback: Feedback, at: Vec2, radius: f32) {
    disc(at, radius, palette::of_feedback(feedback));
    let point = |x: f32, y: f32| at + vec2(x, y) * radius;
    let width = radius * 0.2;
    match feedback {
        Feedback::Empty => {
            arrow(point(0.0, -0.55), point(0.0, 0.6), width, SKY)
        }
        Feedback::Short(_) => {
            line(point(-0.5, 0.0), point(0.5, 0.0), width, SKY);
            line(point(0.0, -0.5), point(0.0, 0.5), width, SKY);
        }
        Feedback::Over { .. } => {
            line(point(0.0, -0.58), point(0.0, 0.18), width * 1.2, SKY);
            disc(point(0.0, 0.5), width * 0.75, SKY);
        }
        Feedback::Exact => {
            line(point(-0.5, 0.0), point(-0.1, 0.42), width, SKY);
            line(point(-0.22, 0.42), point(0.52, -0.36), width, SKY);
        }
    }
}

/// The feedback in its colour, and under it any further lines.
pub fn draw_message(feedback: Feedback, lines: &[Phrase], frame: &Frame) {
    let Some((first, further)) = lines.split_first() else { return };
    let sign = vec2(EDGE - 32.0, MESSAGE.center().y);
    if further.contains(&words::DEAD_END) {
        disc(sign, 18.0, palette::of_feedback(feedback));
        super::blocks::draw_undo_arrow(sign + vec2(3.0, 1.0), SKY);
    } else {
        draw_mark(feedback, sign, 18.0);
    }
    let size = match (feedback, further.len()) {
        (Feedback::Exact, _) => 30.0,
        (_, 0 | 1) => 21.0,
        _ => 19.0,
    };
    let pitch = 20.0;
    let height = size * 1.3;
    let spare = MESSAGE.h - height - pitch * further.len() as f32;
    let mut row = Rect { y: MESSAGE.y + spare / 2.0, h: height, ..MESSAGE };
    let color = palette::of_feedback(feedback);
    frame.write_in(first.clone(), row, Style::left(size, color));
    for text in further {
        row = Rect { y: row.bottom(), h: pitch, ..row };
        frame.write_in(text.clone(), row, Style::left(15.5, GOLD));
    }
}

/// The running sum of a bridge, or without one, a note that it is hidden.
pub fn draw_sum(bridge: Option<&Bridge>, frame: &Frame) {
    let (text, color) = match bridge.map(|b| words::sum_of(&b.pieces())) {
        Some(sum) => (say!("So far: {sum}", "Llevas: {sum}"), INK),
        None => (say("Add in your head", "Suma mentalmente"), SOFT_INK),
    };
    let plate = Rect::new(EDGE, 100.0, frame.width(&text, 15.0) + 18.0, 22.0);
    rounded(plate, 7.0, TRAY);
    frame.write(text, plate.center(), Style::center(15.0, color));
}
