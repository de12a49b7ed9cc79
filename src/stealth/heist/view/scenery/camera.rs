//! Which part of a building is on the field.

use crate::basics::FIELD;
use crate::basics::camera::camera_on;
use macroquad::prelude::*;

/// The part of the field that the strip for the score leaves.
pub const WINDOW: Vec2 = vec2(640.0, 334.0);

/// A way of looking at a building. It has no memory, so a tap means the same in
/// a replay as it did in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The point of the building that is at the field's top left corner.
    pub corner: Vec2,
    pub zoom: f32,
}

impl View {
    // #region following
    /// With the player in the middle, unless that would show what is outside.
    pub fn following(player: Vec2, size: Vec2) -> Self {
        let corner = player - WINDOW / 2.0;
        Self { corner: corner.clamp(Vec2::ZERO, size - FIELD), zoom: 1.0 }
    }

    /// The point of the building that is under a point of the field.
    pub fn to_building(self, on_field: Vec2) -> Vec2 {
        self.corner + on_field / self.zoom
    }
    // #endregion

    /// From far enough away to see it whole, above whatever covers `below`.
    pub fn of_all(size: Vec2, below: f32) -> Self {
        let room = vec2(WINDOW.x, below);
        let shown = size - (FIELD - WINDOW);
        let zoom = (room / shown).min_element();
        Self { corner: (shown - room / zoom) / 2.0, zoom }
    }

    pub fn to_field(self, in_building: Vec2) -> Vec2 {
        (in_building - self.corner) * self.zoom
    }

    pub fn shows(self, in_building: Vec2) -> bool {
        let at = self.to_field(in_building);
        at == at.clamp(Vec2::ZERO, WINDOW)
    }

    pub fn camera(self, shake: Vec2) -> Camera2D {
        camera_on(self.to_building(FIELD / 2.0) + shake, self.zoom)
    }
}
