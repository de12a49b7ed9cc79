//! The dark, and the lantern that makes a hole in it.

use games_inside_out::asset;
use games_inside_out::shell::Frame;
use macroquad::prelude::*;

// #region draw
fn load() -> Material {
    asset!("night.glsl").material(&[
        ("lantern", UniformType::Float2),
        ("coin", UniformType::Float2),
        ("reach", UniformType::Float1),
    ])
}

/// Covers a world of some size with the night.
pub fn draw(world: Vec2, lantern: Vec2, coin: Vec2, reach: f32, frame: &Frame) {
    let night = frame.loaded(load);
    gl_use_material(&night);
    night.set_uniform("lantern", lantern);
    night.set_uniform("coin", coin);
    night.set_uniform("reach", reach);
    draw_rectangle(0.0, 0.0, world.x, world.y, WHITE);
    gl_use_default_material();
}
// #endregion

// #region flicker
/// The reach of a flame at some tick. It strays by up to 6 from the `usual`.
pub fn flicker(usual: f32, ticks: u32, is_calm: bool) -> f32 {
    if is_calm {
        return usual;
    }
    let time = ticks as f32;
    usual + 4.0 * libm::sinf(time * 0.11) + 2.0 * libm::sinf(time * 0.29)
}
// #endregion
