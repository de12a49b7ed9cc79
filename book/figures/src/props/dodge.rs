//! The game of the first steps, at its own scale.

use crate::{BLUE, Figure, GREY, RED, YELLOW};
use macroquad::math::{Vec2, vec2};

const FIELD: Vec2 = vec2(800.0, 600.0);
const RADIUS: f32 = 16.0;

impl Figure {
    /// The edge of its window, from the top left corner.
    pub fn dodge_field(&mut self, corner: Vec2) {
        self.between(corner, corner + FIELD, GREY.wash(0.08));
        self.between(corner, corner + FIELD, GREY);
    }

    /// The circle that the reader steers.
    pub fn dodge_player(&mut self, at: Vec2) {
        self.circle(at, RADIUS, BLUE.solid());
    }

    /// What they run to.
    pub fn dodge_gem(&mut self, at: Vec2) {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        self.polygon(&corners.map(|it| at + it * RADIUS), YELLOW.solid());
    }

    /// What they run from.
    pub fn dodge_ball(&mut self, at: Vec2) {
        self.circle(at, RADIUS, RED.solid());
    }
}
