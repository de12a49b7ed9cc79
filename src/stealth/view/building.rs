//! The parts of a level.

use super::palette::{CRATE, EXIT, FLOOR, GEM, SHADOW, WALL};
use crate::basics::{FIELD, say};
use crate::stealth::{Area, Level};
use crate::ui::shapes::{Grow, around, disc, rounded};
use crate::ui::{BACKDROP, Frame, Style};
use macroquad::prelude::*;

const TILE: usize = 40;

/// An area as macroquad's kind of rectangle.
pub fn rect_of(area: &Area) -> Rect {
    let size = area.max - area.min;
    Rect::new(area.min.x, area.min.y, size.x, size.y)
}

// #region draw-level
/// A level with nobody in it. What is drawn later covers what came before.
pub fn draw_level(level: &Level, frame: &Frame) {
    draw_floor();
    draw_shadows(level);
    draw_solids(level);
    draw_exit(level, frame);
}

/// The dark patches of the floor.
pub fn draw_shadows(level: &Level) {
    for Area { min, max } in &level.shadows {
        draw_rectangle(min.x, min.y, max.x - min.x, max.y - min.y, SHADOW);
    }
}
// #endregion

/// The lit floor.
pub fn draw_floor() {
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, FLOOR);
    draw_tiles();
}

/// The joints of the floor give the eye something to judge distance by.
pub fn draw_tiles() {
    let joint = WHITE.with_alpha(0.035);
    for x in (0..FIELD.x as usize).step_by(TILE) {
        draw_rectangle(x as f32, 0.0, 1.0, FIELD.y, joint);
    }
    for y in (0..FIELD.y as usize).step_by(TILE) {
        draw_rectangle(0.0, y as f32, FIELD.x, 1.0, joint);
    }
}

/// Walls and crates.
pub fn draw_solids(level: &Level) {
    for Rect { x, y, w, h } in level.walls.iter().map(rect_of) {
        draw_rectangle(x, y, w, h, WALL);
    }
    let plank = Color::from_rgba(128, 86, 46, 255);
    for rect in level.crates.iter().map(rect_of) {
        draw_rectangle(rect.x, rect.y, rect.w, rect.h, CRATE);
        let Rect { x, y, w, h } = rect.grow(-3.0);
        draw_rectangle_lines(x, y, w, h, 3.0, plank);
        draw_line(x + 1.0, y + 1.0, x + w - 1.0, y + h - 1.0, 1.5, plank);
        draw_line(x + 1.0, y + h - 1.0, x + w - 1.0, y + 1.0, 1.5, plank);
    }
}

/// The exit, with its name on it.
pub fn draw_exit(level: &Level, frame: &Frame) {
    let rect = rect_of(&level.exit);
    rounded(rect, 4.0, EXIT);
    draw_exit_sign(rect.grow(-3.0), 11.0, BACKDROP, frame);
}

/// Its name, or a door where a narrow screen has no room for that.
pub fn draw_exit_sign(room: Rect, size: f32, ink: Color, frame: &Frame) {
    let name = say("Exit", "Salida");
    if !frame.is_upright() || frame.width(&name, size) <= room.w {
        return frame.write_in(name, room, Style::center(size, ink));
    }
    let Rect { x, y, w, h } = around(room.center(), 17.0, 25.0);
    draw_rectangle_lines(x, y, w, h, 5.0, ink);
    disc(room.center() + Vec2::X * 2.0, 2.0, ink);
}

/// The gem, at some multiple of its size.
pub fn draw_gem(center: Vec2, scale: f32) {
    let across = vec2(8.0 * scale, 0.0);
    let down = vec2(0.0, 9.0 * scale);
    let facet = |a: Vec2, b: Vec2, color| {
        draw_triangle(center, center + a, center + b, color);
    };
    facet(-across, -down, Color::from_rgba(255, 240, 170, 255));
    facet(across, -down, GEM);
    facet(-across, down, GEM);
    facet(across, down, Color::from_rgba(220, 160, 40, 255));
}
