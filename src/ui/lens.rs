//! Sets macroquad's camera, so that a picture lands in its part of the window.

use super::Letterbox;
use crate::basics::FIELD;
use crate::basics::camera::part_filled_by;
use macroquad::prelude::*;

/// A camera as the window needs it.
pub struct Lens {
    camera: Camera2D,
    /// Real pixels for each of those that are drawn through it.
    pub scale: f32,
    /// The size of the window, in real pixels.
    window: Vec2,
    /// Where the picture is in it.
    place: Letterbox,
}

impl Lens {
    /// For drawing a picture in its own pixels.
    pub fn on(place: Letterbox, window: Vec2) -> Self {
        let camera = Camera2D {
            target: place.to_picture(window / 2.0),
            zoom: 2.0 * place.scale / window,
            ..Camera2D::default()
        };
        Self { camera, scale: place.scale, window, place }
    }

    /// For a program's own camera, which takes the field for the whole screen.
    pub fn through(&self, own: &Camera2D) -> Self {
        let render_target = own.render_target.clone();
        let mut camera = Camera2D { render_target, ..*own };
        let width = match &own.render_target {
            Some(target) => target.texture.width(),
            None => {
                let part = part_filled_by(own);
                camera.viewport = Some(self.viewport(part));
                part.w.min(FIELD.x) * self.place.scale
            }
        };
        let scale = own.zoom.x.abs() * width / 2.0;
        Self { camera, scale, ..*self }
    }

    /// A part of the field as OpenGL wants it: real pixels, from the bottom.
    fn viewport(&self, part: Rect) -> (i32, i32, i32, i32) {
        let near = self.place.to_window(part.point()).round();
        let far = self.place.to_window(part.point() + part.size()).round();
        let size = (far - near).as_ivec2();
        (near.x as i32, (self.window.y - far.y) as i32, size.x, size.y)
    }

    /// From now on, draws through it.
    pub fn fit(&self) {
        set_camera(&self.camera);
    }
}
