//! A piece lands, and then its length is counted out: a light and a note for
//! each unit. The rules never read any of it.

use crate::basics::Sound;
use crate::bridge::expedition::view::Motion;
use crate::bridge::expedition::view::motion::THICKNESS;
use crate::bridge::expedition::view::span::part;
use crate::bridge::expedition::{Crossing, Fraction, Help, Stage, Topic};
use crate::bridge::layout::DECK;
use crate::bridge::view::sounds::{FITS, KNOCK, NOT_YET, note_for};
use crate::ui::Frame;
use crate::ui::brush::{Brush, corners};
use crate::ui::palette::{CREAM, PAPER};
use crate::ui::shapes::{Grow, ease_out};
use macroquad::math::{Rect, vec2};

/// The ticks that a piece is in the air for.
const FLIGHT: u32 = 16;
/// The ticks from one unit to the next: as fast as a child can follow.
const BEAT: u32 = 7;
/// The ticks that a unit's light lasts.
const AFTERGLOW: f32 = 26.0;

/// One unit of the bridge, or one part of a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    start: u32,
    length: u32,
    /// What is said as it is counted.
    number: u32,
}

/// What the last move set going.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Count {
    /// The ticks since that move.
    age: u32,
    /// The piece that it laid, if it laid one.
    landing: Option<usize>,
    /// In the order in which they are counted.
    units: Vec<Unit>,
    /// What this tick sounds like, until it has been heard.
    pub sound: Option<Sound>,
}

impl Count {
    /// Follows a crossing from one tick to the next.
    pub fn tick(&mut self, before: &Crossing, now: &Crossing) {
        self.age = self.age.saturating_add(1);
        self.sound = None;
        if before.bridge.laid != now.bridge.laid {
            *self = Self::of_move(before, now);
        }
        if now.stage != before.stage
            && matches!(now.stage, Stage::Shaking(0) | Stage::Walking(0))
        {
            self.units.clear();
            let fits = now.stage == Stage::Walking(0);
            self.sound = Some(if fits { FITS } else { NOT_YET });
        } else if self.landing.is_some() && self.age == FLIGHT {
            self.sound = Some(KNOCK);
        }
        for (index, unit) in self.units.iter().enumerate() {
            if self.age == self.moment_of(index) {
                self.sound = Some(note_for(unit.number));
            }
        }
    }

    fn of_move(before: &Crossing, now: &Crossing) -> Self {
        let had = before.bridge.laid.len();
        let has = now.bridge.laid.len();
        // With no help showing, a count would do the child's work for her.
        let counts = had.abs_diff(has) == 1 && now.showing() != Help::None;
        Self {
            age: 0,
            landing: Some(had).filter(|_| has == had + 1),
            units: if counts { units_between(before, now) } else { Vec::new() },
            sound: Some(KNOCK.with_pitch(1.6).with_volume(0.5)),
        }
    }

    fn moment_of(&self, unit: usize) -> u32 {
        let wait = if self.landing.is_some() { FLIGHT } else { 0 };
        wait + BEAT * (unit as u32 + 1)
    }

    // #region weigh
    /// Throws the new piece in an arc, and has the bridge give under it.
    pub fn weigh(&self, motion: &mut Motion, blend: f32) {
        let Some(landing) = self.landing else { return };
        let flown = (self.age as f32 + blend) / FLIGHT as f32;
        for (index, (_, piece)) in motion.pieces.iter_mut().enumerate() {
            if flown >= 1.0 {
                let since = flown - 1.0;
                piece.y += 7.0 * (since * 9.0).sin() * (-since * 3.0).exp();
            } else if index == landing {
                piece.y -= 220.0 * flown * (1.0 - flown);
            }
        }
    }
    // #endregion

    pub fn draw(&self, motion: &Motion, frame: &Frame, brush: &mut Brush) {
        let age = self.age as f32 + frame.blend;
        for (index, unit) in self.units.iter().enumerate() {
            let gone = (age - self.moment_of(index) as f32) / AFTERGLOW;
            if (0.0..1.0).contains(&gone) {
                let place = motion.scale.piece(unit.start, unit.length);
                let light = Rect { h: THICKNESS, ..place }.grow(-1.5);
                brush.flat(
                    &corners(light),
                    0.5,
                    CREAM.with_alpha(0.75 * (1.0 - gone)),
                );
            }
        }
        let landed = self.landing.and_then(|it| motion.pieces.get(it));
        let gone = (age - FLIGHT as f32) / 22.0;
        if let Some((_, piece)) =
            landed.filter(|_| !frame.calm && (0.0..1.0).contains(&gone))
        {
            for (x, side) in [(piece.left(), -1.0), (piece.right(), 1.0)] {
                for (across, up) in [(16.0, 5.0), (9.0, 13.0), (-4.0, 9.0)] {
                    let puff = vec2(x, DECK)
                        + vec2(side * across, -up) * ease_out(gone);
                    brush.flat(
                        &[puff],
                        4.5 * (1.0 - gone),
                        PAPER.with_alpha(0.8),
                    );
                }
            }
        }
    }
}

/// The units that a move added to the bridge, or took off it, in that order.
fn units_between(before: &Crossing, now: &Crossing) -> Vec<Unit> {
    let from = before.bridge.length();
    let to = now.bridge.length();
    let length = Fraction::common_part([part(now), from, to]);
    // Each plank is counted from 1, so that the same little tune comes again.
    let is_times = now.sum.topic() == Topic::Multiplication;
    let zero = if is_times { from.min(to) } else { 0 };
    let mut units = Vec::new();
    for start in (from.min(to)..from.max(to)).step_by(length as usize) {
        units.push(Unit { start, length, number: (start - zero) / length + 1 });
    }
    if to < from {
        units.reverse();
    }
    units
}
