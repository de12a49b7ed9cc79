//! The few shapes and curves that macroquad lacks, or draws too coarsely for
//! a large window.

use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

const SIDES: u8 = 40;

/// An opaque colour, from its red, green and blue out of 255.
pub const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

/// A filled circle. macroquad's own has twenty sides, and they show.
pub fn disc(center: Vec2, radius: f32, color: Color) {
    draw_poly(center.x, center.y, SIDES, radius, 0.0, color);
}

/// The outline of a circle.
pub fn ring(center: Vec2, radius: f32, width: f32, color: Color) {
    arc(center, radius, 0.0, TAU, width, color);
}

/// Part of a circle's outline, from the angle `start` through `sweep`.
pub fn arc(
    center: Vec2,
    radius: f32,
    start: f32,
    sweep: f32,
    width: f32,
    color: Color,
) {
    let pieces = (sweep.abs() * radius.max(0.0).sqrt() * 1.5).ceil().max(2.0);
    let edge = |piece: u32| {
        let out = Vec2::from_angle(start + sweep * piece as f32 / pieces);
        [radius - width / 2.0, radius + width / 2.0].map(|r| center + out * r)
    };
    for piece in 0..pieces as u32 {
        let ([a, b], [c, d]) = (edge(piece), edge(piece + 1));
        draw_triangle(a, b, c, color);
        draw_triangle(b, c, d, color);
    }
}

/// A line between two points.
pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) {
    draw_line(from.x, from.y, to.x, to.y, width, color);
}

/// A line of dashes.
pub fn dashed(from: Vec2, to: Vec2, width: f32, color: Color) {
    let (length, along) = (from.distance(to), (to - from).normalize_or_zero());
    for start in (0..length as u32).step_by(8).map(|start| start as f32) {
        let end = (start + 4.0).min(length);
        line(from + along * start, from + along * end, width, color);
    }
}

/// A line with a head at `to`.
pub fn arrow(from: Vec2, to: Vec2, width: f32, color: Color) {
    let head = (to - from).normalize_or_zero() * (4.0 + width * 2.0);
    let (neck, half) = (to - head, head.perp() * 0.5);
    line(from, neck, width, color);
    draw_triangle(to, neck + half, neck - half, color);
}

/// A filled rectangle with round corners. No part is painted twice, so it may
/// be translucent.
pub fn rounded(rect: Rect, radius: f32, color: Color) {
    const STEPS: u8 = 6;
    let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
    let inner = rect.grow(-radius);
    let corners = [
        vec2(inner.right(), inner.bottom()),
        vec2(inner.left(), inner.bottom()),
        vec2(inner.left(), inner.top()),
        vec2(inner.right(), inner.top()),
    ];
    let mut last = corners[3] + Vec2::X * radius;
    for (quarter, corner) in (0_u8..).zip(corners) {
        for step in 0..=STEPS {
            let turns = f32::from(quarter) + f32::from(step) / f32::from(STEPS);
            let next = corner + Vec2::from_angle(turns * FRAC_PI_2) * radius;
            draw_triangle(rect.center(), last, next, color);
            last = next;
        }
    }
}

/// A rectangle of a given size around a point.
pub fn around(center: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
}

/// Rectangles that can be made larger on every side.
pub trait Grow {
    /// Larger by `margin` on each side, or smaller if that is negative.
    fn grow(self, margin: f32) -> Self;
}

impl Grow for Rect {
    fn grow(self, margin: f32) -> Self {
        around(self.center(), self.w + 2.0 * margin, self.h + 2.0 * margin)
    }
}

/// Goes from 0 to 1 as `progress` does, quickly at first and then gently.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}
