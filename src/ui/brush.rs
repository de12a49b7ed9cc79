//! Paints outlined shapes by the hundred, in one call to the graphics card.
//!
//! Every shape is a few points, inflated by a radius: one point makes a disc, two
//! make a limb, and four a box with round corners. So an outline is the same
//! shape, inflated a little more, and painted first.

use super::palette::{NIGHT, OUTLINE, mix};
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// The one weight of outline, in the field's pixels.
const LINE: f32 = 1.1;
/// A mesh is sent off at this size, which is well inside one of macroquad's batches.
const MOST_VERTICES: usize = 4000;

/// What has been painted reaches the screen when the brush is dropped.
pub struct Brush {
    /// From 0 to 1. In less light, every colour is nearer to the night's.
    pub light: f32,
    place: Affine2,
    /// How many times larger `place` makes a radius.
    scale: f32,
    mesh: Mesh,
}

impl Default for Brush {
    fn default() -> Self {
        let mesh =
            Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { light: 1.0, place: Affine2::IDENTITY, scale: 1.0, mesh }
    }
}

impl Drop for Brush {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Brush {
    fn flush(&mut self) {
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// Paints with the origin moved to a point, and everything turned about it and
    /// scaled. A negative `scale.x` mirrors it.
    pub fn at(
        &mut self,
        origin: Vec2,
        turn: f32,
        scale: Vec2,
        paint: &dyn Fn(&mut Self),
    ) {
        let before = (self.place, self.scale);
        self.place *=
            Affine2::from_scale_angle_translation(scale, turn, origin);
        self.scale *= (scale.x.abs() + scale.y.abs()) / 2.0;
        paint(self);
        (self.place, self.scale) = before;
    }

    /// A shape with no outline. Its points must make no dent.
    pub fn flat(&mut self, points: &[Vec2], radius: f32, color: Color) {
        let dimmed = mix(NIGHT.with_alpha(color.a), color, self.light);
        self.inflate(points, radius * self.scale, dimmed);
    }

    /// The same, with an outline.
    pub fn inked(&mut self, points: &[Vec2], radius: f32, color: Color) {
        let ink = OUTLINE.with_alpha(color.a);
        self.inflate(points, radius * self.scale + LINE, ink);
        self.flat(points, radius, color);
    }

    /// A box whose colour changes from its top to its bottom.
    pub fn wash(&mut self, rect: Rect, top: Color, bottom: Color) {
        let first = self.mesh.vertices.len();
        for (at, color) in
            corners(rect).into_iter().zip([top, top, bottom, bottom])
        {
            self.add(self.place.transform_point2(at), color);
        }
        self.close(first);
    }

    fn inflate(&mut self, points: &[Vec2], radius: f32, color: Color) {
        let first = self.mesh.vertices.len();
        let mut placed: Vec<Vec2> =
            points.iter().map(|&it| self.place.transform_point2(it)).collect();
        if !is_clockwise(&placed) {
            placed.reverse();
        }
        // A larger curve needs more sides to look round.
        let widest_step = TAU / (6.0 + 7.0 * radius.sqrt());
        for (index, &here) in placed.iter().enumerate() {
            if radius == 0.0 {
                self.add(here, color);
                continue;
            }
            let last = placed[(index + placed.len() - 1) % placed.len()];
            let next = placed[(index + 1) % placed.len()];
            let (mut out, sweep) = corner(last, here, next);
            let steps = (sweep / widest_step).ceil().max(1.0);
            let turn = Vec2::from_angle(sweep / steps);
            for _ in 0..=steps as u32 {
                self.add(here + out * radius, color);
                out = turn.rotate(out);
            }
        }
        self.close(first);
    }

    fn add(&mut self, at: Vec2, color: Color) {
        self.mesh.vertices.push(Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, color));
    }

    /// Fills the outline that starts at a vertex.
    fn close(&mut self, first: usize) {
        let count = self.mesh.vertices.len();
        for next in first as u16 + 2..count as u16 {
            self.mesh.indices.extend([first as u16, next - 1, next]);
        }
        if count > MOST_VERTICES {
            self.flush();
        }
    }
}

fn is_clockwise(points: &[Vec2]) -> bool {
    let sides = points.iter().zip(points.iter().cycle().skip(1));
    sides.map(|(from, to)| from.perp_dot(*to)).sum::<f32>() >= 0.0
}

/// The way out from the side that reaches a corner, and the angle through which
/// the outline turns there.
fn corner(last: Vec2, here: Vec2, next: Vec2) -> (Vec2, f32) {
    let Some(arriving) = (here - last).try_normalize() else {
        return (Vec2::X, TAU);
    };
    let leaving = (next - here).normalize_or(arriving);
    (-arriving.perp(), arriving.dot(leaving).clamp(-1.0, 1.0).acos())
}

/// A box's points.
pub fn corners(Rect { x, y, w, h }: Rect) -> [Vec2; 4] {
    [vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)]
}

/// The same, from its left, top, width and height.
pub fn block(x: f32, y: f32, width: f32, height: f32) -> [Vec2; 4] {
    corners(Rect::new(x, y, width, height))
}

/// An oval's points, from its middle and half its width and height.
pub fn oval(middle: Vec2, across: f32, down: f32) -> [Vec2; 16] {
    let turn = Vec2::from_angle(TAU / 16.0);
    let mut out = Vec2::X;
    std::array::from_fn(|_| {
        out = turn.rotate(out);
        middle + out * vec2(across, down)
    })
}
