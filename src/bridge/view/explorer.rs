//! The explorer, who is the reason for the bridge.

use super::Motion;
use super::layout::{DECK, EDGE};
use super::palette::{GOLD, TRAY};
use crate::bridge::{Phase, Round, Tuning};
use crate::ui::Frame;
use crate::ui::shapes::{around, disc, line, rounded};
use macroquad::prelude::*;

/// How far from a cliff's edge the explorer stands.
const SAFE: f32 = 24.0;
const BY_THE_FLAG: f32 = 594.0;
const PACE: f32 = 4.5;

/// The explorer, wherever the round has got to.
pub(super) fn draw_walk(
    round: &Round,
    tuning: &Tuning,
    motion: &Motion,
    frame: &Frame,
) {
    let time = match round.phase {
        Phase::Building | Phase::Falling { .. } => 0.0,
        Phase::Crossing { ticks } => {
            (ticks as f32 + frame.blend) / tuning.walk_ticks as f32
        }
        Phase::Across => 1.0,
    };
    let far_cliff = motion.scale.x(round.bridge.puzzle.gap as f32);
    draw_walker(far_cliff, time, PACE * motion.onward);
}

/// The explorer on the way to a cliff, at a `time` from 0 to 1, and then so far
/// `onward` towards the flag.
pub fn draw_walker(far_cliff: f32, time: f32, onward: f32) {
    // A slow start lets the last piece land before anyone treads on it.
    let share = time * time * (3.0 - 2.0 * time);
    let from = EDGE - SAFE;
    let x = (from.lerp(far_cliff + SAFE, share) + onward).min(BY_THE_FLAG);
    let has_stopped = x == BY_THE_FLAG || (time == 1.0 && onward == 0.0);
    let stride = if has_stopped { 0.0 } else { ((x - from) / 9.0).sin() };
    draw_explorer(x, stride, time > 0.85);
}

/// The explorer, standing on the deck at `x`. `stride` swings the legs, from
/// −1 to 1.
pub fn draw_explorer(x: f32, stride: f32, cheering: bool) {
    let hip = vec2(x, DECK - 9.0 - stride.abs() * 1.5);
    for side in [-1.0, 1.0] {
        let foot = vec2(x + side * (2.5 + 4.0 * stride), DECK);
        line(
            hip + vec2(side * 2.0, -1.0),
            foot,
            3.0,
            Color::from_hex(0xe1e4f0),
        );
    }
    let chest = hip - vec2(0.0, 6.0);
    rounded(
        around(chest - vec2(7.0, 0.0), 7.0, 11.0),
        2.5,
        Color::from_hex(0xbe693c),
    );
    if cheering {
        for side in [-1.0, 1.0] {
            line(chest, chest + vec2(side * 12.0, -11.0), 2.6, GOLD);
        }
    }
    rounded(around(chest, 11.0, 14.0), 4.0, GOLD);
    let head = chest - vec2(0.0, 11.0);
    disc(head, 5.0, Color::from_hex(0xd6a078));
    disc(head + vec2(2.4, 0.4), 0.9, TRAY);
    rounded(around(head - vec2(0.0, 5.5), 9.0, 6.0), 3.0, GOLD);
    rounded(around(head - vec2(0.0, 3.2), 16.0, 2.2), 1.0, GOLD);
}
