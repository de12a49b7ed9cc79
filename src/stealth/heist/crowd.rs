//! Keeps guards out of each other.

use super::{Sentry, wedge};
use crate::stealth::body::push_out;
use crate::stealth::{Level, Tuning};
use macroquad::math::Vec2;

/// Making way for one guard can crowd another, so it is done this many times.
const SHUFFLES: u32 = 8;

/// Parts any two guards who touch, if `may_move` allows it of either.
///
/// The later in the list gives way first. If both did, two who want the same
/// spot would keep each other off it for ever.
pub fn make_way(
    sentries: &mut [Sentry],
    may_move: fn(&Sentry) -> bool,
    level: &Level,
    tuning: &Tuning,
) {
    if !sentries.iter().any(may_move) {
        return;
    }
    let step_aside = |sentries: &mut [Sentry], one: usize, other: usize| {
        let taken = sentries[other].pos();
        let sentry = &mut sentries[one];
        if may_move(sentry) {
            sentry.guard.pose.pos = aside(sentry.pos(), taken, level, tuning);
        }
    };
    for _ in 0..SHUFFLES {
        for later in 1..sentries.len() {
            for earlier in 0..later {
                step_aside(sentries, later, earlier);
                // This moves him only if the other did not give enough room.
                step_aside(sentries, earlier, later);
            }
        }
    }
}

/// Where a guard at `pos` steps to, to be clear of one at `other`.
fn aside(pos: Vec2, other: Vec2, level: &Level, tuning: &Tuning) -> Vec2 {
    let radius = tuning.guard_radius;
    let overlap = 2.0 * radius - pos.distance(other);
    if overlap <= 0.0 {
        return pos;
    }
    let away = (pos - other).normalize_or(Vec2::X);
    // A longer step could put his centre in a wall, and then he would stay in.
    let to = push_out(pos + away * overlap.min(radius / 2.0), radius, level);
    wedge::step(pos, to, radius, level)
}
