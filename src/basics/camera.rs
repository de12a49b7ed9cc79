//! Between the field and a world that is larger than it.
//!
//! A camera is macroquad's own. It takes the field for the whole screen, so the
//! letterbox and the panel make no difference to it.

use super::{FIELD, Input};
use macroquad::camera::Camera2D;
use macroquad::math::{Rect, Vec2, vec2};

/// A camera with `target` in the middle of the field, and y running down. At a
/// `zoom` of 1, a pixel of the world is a pixel of the field.
pub fn camera_on(target: Vec2, zoom: f32) -> Camera2D {
    Camera2D { target, zoom: 2.0 * zoom / FIELD, ..Camera2D::default() }
}

/// The part of the field that a camera fills. A viewport counts from the bottom.
pub fn part_filled_by(camera: &Camera2D) -> Rect {
    match camera.viewport {
        Some((x, y, width, height)) if camera.render_target.is_none() => {
            let top = FIELD.y - (y + height) as f32;
            Rect::new(x as f32, top, width as f32, height as f32)
        }
        _ => Rect::new(0.0, 0.0, FIELD.x, FIELD.y),
    }
}

impl Input {
    /// Where the pointer is in the world that a camera shows. Unlike the
    /// camera's own `screen_to_world`, this needs no window.
    pub fn pointer_in(&self, camera: &Camera2D) -> Option<Vec2> {
        let part = part_filled_by(camera);
        let from_middle = (self.pointer? - part.center()) / part.size() * 2.0;
        let mut offset = camera.offset;
        if camera.render_target.is_none() {
            offset.y = -offset.y;
        }
        let turned = (from_middle - offset) / camera.zoom;
        let (sine, cosine) = libm::sincosf(-camera.rotation.to_radians());
        Some(camera.target + vec2(cosine, sine).rotate(turned))
    }
}
