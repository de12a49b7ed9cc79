//! Keeps guards out of each other.

use super::{Sentry, wedge};
use crate::stealth::body::push_out;
use crate::stealth::{Guard, Level, Tuning};
use macroquad::math::Vec2;

/// Making way for one guard can crowd another, so it is done this many times.
const SHUFFLES: u32 = 8;

/// A guard of either kind: the classic one, or the heist's.
pub trait Walker {
    /// Where he stands.
    fn place(&mut self) -> &mut Vec2;
}

impl Walker for Guard {
    fn place(&mut self) -> &mut Vec2 {
        &mut self.pose.pos
    }
}

impl Walker for Sentry {
    fn place(&mut self) -> &mut Vec2 {
        self.guard.place()
    }
}

/// Parts any two guards who touch, if `may_move` allows it of either.
///
/// The later in the list gives way first. If both did, two who want the same
/// spot would keep each other off it for ever.
pub fn make_way<W: Walker>(
    guards: &mut [W],
    may_move: fn(&W) -> bool,
    level: &Level,
    tuning: &Tuning,
) {
    if !guards.iter().any(may_move) {
        return;
    }
    let step_aside = |guards: &mut [W], one: usize, other: usize| {
        let taken = *guards[other].place();
        if may_move(&guards[one]) {
            let place = guards[one].place();
            *place = aside(*place, taken, level, tuning);
        }
    };
    for _ in 0..SHUFFLES {
        for later in 1..guards.len() {
            for earlier in 0..later {
                step_aside(guards, later, earlier);
                // This moves him only if the other did not give enough room.
                step_aside(guards, earlier, later);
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
