//! The player and the guards.

use super::palette::{self, GUARD, HIDDEN_PLAYER, PLAYER};
use crate::basics::FIELD;
use crate::stealth::angle::{difference, heading};
use crate::stealth::{Level, Mind, Pose, State, Tuning};
use crate::ui::shapes::{Grow, arc, around, disc, ring, rounded};
use crate::ui::{BACKDROP, Frame, Style};
use macroquad::prelude::*;

/// The player, between where they were a tick ago and where they are.
// #region draw-player
pub fn draw_player(
    now: Vec2,
    before: Vec2,
    level: &Level,
    tuning: &Tuning,
    frame: &Frame,
) {
    let at = frame.glide(before, now);
    let radius = tuning.player_radius;
    if level.is_dark(now) {
        disc(at, radius, HIDDEN_PLAYER);
        ring(at, radius, 1.0, PLAYER.with_alpha(0.6));
    } else {
        disc(at, radius, PLAYER);
    }
    draw_mask(at, (now - before).normalize_or_zero(), radius);
}
// #endregion

/// A burglar's mask, which looks where the player is going.
pub fn draw_mask(center: Vec2, looking: Vec2, radius: f32) {
    let at = center + (looking * vec2(0.14, 0.3) - vec2(0.0, 0.1)) * radius;
    rounded(around(at, radius * 1.56, radius * 0.72), radius, BACKDROP);
    for side in [-0.36, 0.36] {
        disc(at + vec2(side * radius, 0.0), radius * 0.19, WHITE);
    }
}

/// Where to draw a guard that was at `before` and is at `now`.
pub fn glide_pose(before: Pose, now: Pose, frame: &Frame) -> Pose {
    let still_to_turn =
        difference(before.facing, now.facing) * (1.0 - frame.blend);
    Pose {
        pos: frame.glide(before.pos, now.pos),
        facing: now.facing - still_to_turn,
    }
}

/// A guard from above: a cap, with its peak the way it faces.
pub fn draw_guard(Pose { pos, facing }: Pose, tuning: &Tuning) {
    let radius = tuning.guard_radius;
    let ahead = heading(facing) * radius;
    let peak = Color::from_hex(0x5a1c1c);
    let left = pos + ahead.perp() * 0.6;
    let right = pos - ahead.perp() * 0.6;
    let tip = pos + ahead * 1.55;
    draw_triangle(left + ahead * 0.7, right + ahead * 0.7, tip, WHITE);
    disc(pos, radius, GUARD);
    arc(pos, radius * 0.72, facing - 1.15, 2.3, radius * 0.56, peak);
    disc(pos - ahead * 0.12, radius * 0.2, Color::from_hex(0xffd9a0));
}

/// The "?" or "!" of a guard at `pos`, and its meter.
pub fn draw_sign(pos: Vec2, mind: &Mind, frame: &Frame) {
    let sign = match mind.state {
        State::Patrol => return,
        State::Suspicious => "?",
        State::Alert { .. } => "!",
    };
    let color = palette::of_state(mind.state);
    // It goes above, unless that is off the field or on top of the player.
    let on_player = mind.last_seen.distance(pos - Vec2::Y * 26.0) < 22.0;
    let below = pos.y < 48.0 || (on_player && pos.y < FIELD.y - 48.0);
    let up = if below { Vec2::Y } else { -Vec2::Y };

    let bar = around(pos + up * 19.0, 24.0, 3.5);
    rounded(bar.grow(1.2), 3.0, BACKDROP);
    rounded(Rect { w: bar.w * mind.meter, ..bar }, 2.0, color);

    let zoom = frame.legible(13.0) / 13.0;
    let at = pos + up * (23.0 + 9.0 * zoom);
    disc(at, 9.0 * zoom, BACKDROP);
    disc(at, 7.8 * zoom, color);
    frame.write(sign.to_owned(), at, Style::center(13.0, BACKDROP));
}
