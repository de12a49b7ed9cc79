//! The few shapes and curves that macroquad lacks, or draws too coarsely for
//! a large window.

use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Of a disc.
const MOST_SIDES: f32 = 40.0;
/// Of an arc, so that it fits in one of macroquad's batches.
const MOST_PIECES: f32 = 500.0;

/// An opaque colour, from its red, green and blue out of 255.
pub const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

/// A filled circle. macroquad's own has twenty sides, and they show.
pub fn disc(center: Vec2, radius: f32, color: Color) {
    // A small one needs fewer, even at six real pixels to each of the field's.
    let half_sides =
        (4.0 * radius.abs().sqrt()).ceil().clamp(4.0, MOST_SIDES / 2.0);
    let turn = Vec2::from_angle(PI / half_sides);
    let mut out = Vec2::X * radius;
    let mut points = Vec::with_capacity(MOST_SIDES as usize + 2);
    for _ in 0..=half_sides as u32 {
        points.push(center + out);
        points.push(center + vec2(out.x, -out.y));
        out = turn.rotate(out);
    }
    strip(&points, color);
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
    let pieces = (sweep.abs() * radius.max(0.0).sqrt() * 1.5).ceil();
    let pieces = pieces.clamp(2.0, MOST_PIECES);
    let turn = Vec2::from_angle(sweep / pieces);
    let mut out = Vec2::from_angle(start);
    let mut points = Vec::with_capacity(2 * pieces as usize + 2);
    for _ in 0..=pieces as u32 {
        points.push(center + out * (radius - width / 2.0));
        points.push(center + out * (radius + width / 2.0));
        out = turn.rotate(out);
    }
    strip(&points, color);
}

/// A triangle between each three points in a row. One mesh is far quicker than
/// as many calls to `draw_triangle`.
fn strip(points: &[Vec2], color: Color) {
    let mut indices = vec![[0; 3]; points.len().saturating_sub(2)];
    for (at, triangle) in (0..).zip(&mut indices) {
        *triangle = [at, at + 1, at + 2];
    }
    draw_triangles(points, indices, color);
}

/// A triangle from the first point to each pair of the others.
#[doc(hidden)]
pub fn fan(points: &[Vec2], color: Color) {
    let mut indices = vec![[0; 3]; points.len().saturating_sub(2)];
    for (at, triangle) in (1..).zip(&mut indices) {
        *triangle = [0, at, at + 1];
    }
    draw_triangles(points, indices, color);
}

fn draw_triangles(points: &[Vec2], triangles: Vec<[u16; 3]>, color: Color) {
    let like = Vertex::new(0.0, 0.0, 0.0, 0.0, 0.0, color);
    let mut vertices = vec![like; points.len()];
    for (vertex, at) in vertices.iter_mut().zip(points) {
        vertex.position = Vec3::new(at.x, at.y, 0.0);
    }
    let indices = triangles.into_flattened();
    draw_mesh(&Mesh { vertices, indices, texture: None });
}

/// A line between two points.
pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) {
    draw_line(from.x, from.y, to.x, to.y, width, color);
}

/// A thin line through each point in turn.
pub fn lines(points: &[Vec2], width: f32, color: Color) {
    for first in (0..points.len()).step_by(MOST_PIECES as usize / 2) {
        let mut edges = Vec::new();
        for pair in points[first..].windows(2).take(MOST_PIECES as usize / 2) {
            let side =
                (pair[1] - pair[0]).normalize_or_zero().perp() * width / 2.0;
            edges.extend([pair[0] + side, pair[0] - side]);
            edges.extend([pair[1] + side, pair[1] - side]);
        }
        strip(&edges, color);
    }
}

/// A line of dashes.
pub fn dashed(from: Vec2, to: Vec2, width: f32, color: Color) {
    let length = from.distance(to);
    let along = (to - from).normalize_or_zero();
    for start in (0..length as u32).step_by(8).map(|start| start as f32) {
        let end = (start + 4.0).min(length);
        line(from + along * start, from + along * end, width, color);
    }
}

/// A line with a head at `to`.
pub fn arrow(from: Vec2, to: Vec2, width: f32, color: Color) {
    let head = (to - from).normalize_or_zero() * (4.0 + width * 2.0);
    let neck = to - head;
    let half = head.perp() * 0.5;
    line(from, neck, width, color);
    draw_triangle(to, neck + half, neck - half, color);
}

/// A filled rectangle with round corners. No part is painted twice, so it may
/// be translucent.
pub fn rounded(rect: Rect, radius: f32, color: Color) {
    const STEPS: u8 = 6;
    let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
    let inner = rect.grow(-radius);
    let turn = Vec2::from_angle(FRAC_PI_2 / f32::from(STEPS));
    let mut points = Vec::with_capacity(4 * usize::from(STEPS + 1));
    for (mut out, x) in
        [(Vec2::X * radius, inner.right()), (Vec2::Y * radius, inner.left())]
    {
        for _ in 0..=STEPS {
            points.push(vec2(x + out.x, inner.bottom() + out.y));
            points.push(vec2(x + out.x, inner.top() - out.y));
            out = turn.rotate(out);
        }
    }
    strip(&points, color);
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
