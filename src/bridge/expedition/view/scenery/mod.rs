//! The whole expedition's picture of a crossing. A chapter draws a plainer one.

mod count;
pub mod explorer;
mod fog;
pub mod land;

pub use count::Count;

use super::span::{draw_aids, draw_pieces, draw_ruler, draw_width};
use super::{Motion, tray};
use crate::bridge::expedition::{Crossing, Help, Stage};
use crate::bridge::layout::{DECK, EDGE};
use crate::bridge::view::confetti;
use crate::ui::Frame;
use crate::ui::brush::Brush;
use explorer::Mood;
use macroquad::math::{FloatExt, vec2};

/// How far from a cliff's edge the explorer stands.
const SAFE: f32 = 26.0;
/// The ticks that she takes to get across.
const WALK: f32 = 90.0;

/// `time` is in ticks, and stands still for a player who wants less motion.
pub fn draw(
    crossing: &Crossing,
    mut motion: Motion,
    count: &Count,
    time: f32,
    frame: &Frame,
) {
    let far_cliff = motion.scale.x(crossing.bridge.puzzle.gap as f32);
    let topic = crossing.sum.topic();
    land::draw(topic, far_cliff, motion.fog, time, &mut Brush::default());
    if crossing.showing() == Help::Full {
        draw_ruler(crossing, motion.scale, frame);
    }
    fog::draw(topic, motion.fog, time, frame);
    draw_width(crossing, &motion, frame);
    tray::draw_tray(crossing, frame);
    if !frame.calm {
        count.weigh(&mut motion, frame.blend);
    }
    draw_pieces(crossing, &motion, frame);
    let mut brush = Brush::default();
    count.draw(&motion, frame, &mut brush);
    draw_explorer(crossing, far_cliff, time, frame, &mut brush);
    drop(brush);
    if let Stage::Walking(ticks) = crossing.stage {
        let age = ticks as f32 + frame.blend - 6.0;
        confetti::burst([EDGE, far_cliff], age, frame);
    }
    draw_aids(crossing, frame);
}

fn draw_explorer(
    crossing: &Crossing,
    far_cliff: f32,
    time: f32,
    frame: &Frame,
    brush: &mut Brush,
) {
    let walked = match crossing.stage {
        Stage::Walking(ticks) => ((ticks as f32 + frame.blend) / WALK).min(1.0),
        Stage::Across => 1.0,
        _ => 0.0,
    };
    // A slow start lets the last piece land before anyone treads on it.
    let share = walked * walked * (3.0 - 2.0 * walked);
    let x = (EDGE - SAFE).lerp((far_cliff + SAFE).min(590.0), share);
    let mood = match walked {
        1.0 => Mood::Cheering,
        0.0 if crossing.verdict.is_some() && crossing.mistakes > 0 => {
            Mood::Wondering
        }
        0.0 => Mood::Waiting,
        _ => Mood::Walking((x / 8.0).sin()),
    };
    explorer::draw(vec2(x, DECK), mood, time, brush);
}
