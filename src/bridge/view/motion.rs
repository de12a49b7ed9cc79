//! The picture's own memory: where things have got to on their way to where
//! the rules have already put them. The rules never read it.

use super::handles::places;
use super::layout::{Scale, UNIT, bar};
use crate::bridge::{Aids, Bridge, Event, Feedback, Phase, Puzzle, Round};
use crate::ui::Frame;
use macroquad::prelude::*;

/// The share of the way that is left that something travels in a tick.
const EAGERNESS: f32 = 0.2;
/// How much of the fog lifts in a tick.
const LIFT: f32 = 0.06;

/// What is under way in the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// The scale, which eases out to show a long overshoot.
    pub scale: Scale,
    /// Where the far cliff has slid to, in units.
    pub gap: f32,
    /// How thick the fog is, from 0 to 1.
    pub fog: f32,
    /// Where each block's plank is: a bar in the tray, a piece, or between.
    pub(super) planks: Vec<Rect>,
    /// The block that is falling.
    pub(super) falling: Option<usize>,
    /// How long the bridge has fitted, while it does.
    pub(super) glow: Option<f32>,
    /// The length of the last bridge that fitted, and the ticks since then.
    pub(super) cheer: Option<(u32, f32)>,
    /// The ticks since the explorer got across, if nothing has followed.
    pub(super) onward: f32,
    puzzle: Puzzle,
}

// #region chase
/// One tick of going from `now` towards `goal`: quick at first, then gentle.
pub fn chase(now: f32, goal: f32) -> f32 {
    let next = now + (goal - now) * EAGERNESS;
    if (goal - next).abs() < 0.01 { goal } else { next }
}
// #endregion

// #region fog
/// The fog a tick later. It lifts slowly, but comes down at once: one tick of
/// thin fog over a new puzzle would show where the far cliff is.
pub fn drift(fog: f32, is_clear: bool) -> f32 {
    if is_clear { (fog - LIFT).max(0.0) } else { 1.0 }
}
// #endregion

pub fn each_side(a: Rect, b: Rect, mix: impl Fn(f32, f32) -> f32) -> Rect {
    Rect::new(mix(a.x, b.x), mix(a.y, b.y), mix(a.w, b.w), mix(a.h, b.h))
}

/// Where each block's plank belongs.
fn homes(bridge: &Bridge, scale: Scale) -> Vec<Rect> {
    let blocks = bridge.puzzle.blocks.iter().enumerate();
    let mut homes: Vec<_> = blocks.map(|(i, &length)| bar(i, length)).collect();
    for (&block, place) in bridge.laid.iter().zip(places(bridge, scale)) {
        homes[block] = place;
    }
    homes
}

impl Motion {
    /// Everything at rest.
    pub fn new(bridge: &Bridge) -> Self {
        let scale = Scale { unit: UNIT };
        Self {
            scale,
            gap: bridge.puzzle.gap as f32,
            fog: 0.0,
            planks: homes(bridge, scale),
            falling: None,
            glow: None,
            cheer: None,
            onward: 0.0,
            puzzle: bridge.puzzle.clone(),
        }
    }

    /// Moves the planks a tick nearer to their places.
    pub fn follow(&mut self, bridge: &Bridge) {
        let mut homes = homes(bridge, self.scale);
        if self.puzzle != bridge.puzzle {
            self.puzzle = bridge.puzzle.clone();
            self.planks = homes.clone();
        }
        if let Some(block) = self.falling {
            let length = bridge.puzzle.blocks[block];
            homes[block] = self.scale.piece(bridge.length(), length);
        }
        for (plank, home) in self.planks.iter_mut().zip(homes) {
            *plank = each_side(*plank, home, chase);
        }
        self.gap = chase(self.gap, bridge.puzzle.gap as f32);
    }

    /// Follows a whole round for a tick.
    pub fn tick(&mut self, round: &Round, aids: Aids, event: Option<Event>) {
        let Round { bridge, phase, feedback } = round;
        if let Some(Event::Fell | Event::Crossed) = event {
            self.planks = homes(bridge, self.scale);
        }
        self.falling = match *phase {
            Phase::Falling { block, .. } => Some(block),
            _ => None,
        };
        self.scale.unit = chase(self.scale.unit, round.scale().unit);
        self.follow(bridge);
        self.fog = drift(self.fog, aids.clear);
        self.onward =
            if *phase == Phase::Across { self.onward + 1.0 } else { 0.0 };
        self.glow = match (feedback, self.glow) {
            (Feedback::Exact, Some(ticks)) => Some(ticks + 1.0),
            (Feedback::Exact, None) => Some(0.0),
            _ => None,
        };
        self.cheer = match event {
            Some(Event::Moved(Feedback::Exact)) => Some((bridge.length(), 0.0)),
            _ => self.cheer.map(|(length, ticks)| (length, ticks + 1.0)),
        };
    }

    /// The motion at the moment of a frame, between `before` and now.
    pub fn at(&self, before: &Self, frame: &Frame) -> Self {
        let mix = |was: f32, now: f32| was + (now - was) * frame.blend;
        let mut between = self.clone();
        between.scale.unit = mix(before.scale.unit, self.scale.unit);
        between.onward = mix(before.onward.min(self.onward), self.onward);
        between.gap = mix(before.gap, self.gap);
        between.glow = self.glow.map(|ticks| ticks + frame.blend);
        between.cheer = self.cheer.map(|(n, ticks)| (n, ticks + frame.blend));
        let jumped = before.puzzle != self.puzzle
            || (before.falling.is_some() && self.falling.is_none());
        if !jumped {
            for (plank, &was) in between.planks.iter_mut().zip(&before.planks) {
                *plank = each_side(was, *plank, mix);
            }
        }
        between
    }
}
