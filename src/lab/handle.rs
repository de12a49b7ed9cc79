//! Points that can be dragged.

use crate::basics::{Button, Input};
use crate::ui::INK;
use crate::ui::shapes::arc;
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// How near a press must be to take hold of a point: a fingertip.
const REACH: f32 = 28.0;

/// Remembers which of some points is being dragged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Handles {
    held: Option<usize>,
}

impl Handles {
    /// Lets the pointer move the nearest of `points`, never out of `bounds`.
    /// Returns whether it has hold of one.
    pub fn drag(
        &mut self,
        input: &Input,
        points: &mut [&mut Vec2],
        bounds: Rect,
    ) -> bool {
        if let Some(at) = input.click() {
            let distance = |&index: &usize| points[index].distance(at);
            self.held = (0..points.len())
                .filter(|index| distance(index) <= REACH)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        }
        let (Some(index), Some(at)) = (self.held, input.pointer) else {
            return false;
        };
        let far_corner = bounds.point() + bounds.size();
        *points[index] = at.clamp(bounds.point(), far_corner);
        if !input.held.contains(Button::Point) {
            self.held = None;
        }
        true
    }

    /// Marks a point as one that can be dragged.
    pub fn draw(at: Vec2) {
        const DASHES: u8 = 8;
        let pitch = TAU / f32::from(DASHES);
        for dash in 0..DASHES {
            let start = f32::from(dash) * pitch;
            arc(at, 17.0, start, pitch / 2.0, 1.2, INK.with_alpha(0.7));
        }
    }
}
