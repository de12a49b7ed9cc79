//! Lines and shapes. Places and radii are in the world's units.

use crate::{Figure, Pen};
use games_inside_out::stealth::angle::heading;
use horrorshow::xml;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// A number as SVG takes it, to a tenth of a unit.
pub(crate) fn short(value: f32) -> String {
    assert!(value.is_finite(), "a figure was to draw at {value}");
    let tenths = (value.abs() * 10.0).round() as u64;
    let sign = if value < 0.0 && tenths > 0 { "-" } else { "" };
    match tenths % 10 {
        0 => format!("{sign}{}", tenths / 10),
        tenth => format!("{sign}{}.{tenth}", tenths / 10),
    }
}

impl Figure {
    fn pair(&self, point: Vec2) -> String {
        let Vec2 { x, y } = self.place(point);
        format!("{} {}", short(x), short(y))
    }

    fn through(&self, points: &[Vec2]) -> String {
        let pairs: Vec<_> = points.iter().map(|&it| self.pair(it)).collect();
        pairs.join("L")
    }

    /// From the start of an arc to its end, in quarters, since one command
    /// cannot make a whole circle.
    fn round(&self, center: Vec2, radius: f32, from: f32, turn: f32) -> String {
        let turn = turn.clamp(-TAU, TAU);
        let rim =
            |share| self.pair(center + heading(from + turn * share) * radius);
        let radius = short(radius / self.unit());
        let clockwise = u8::from(turn > 0.0);
        let arc = format!("A{radius} {radius} 0 0 {clockwise} ");
        format!(
            "{}{arc}{}{arc}{}{arc}{}{arc}{}",
            rim(0.0),
            rim(0.25),
            rim(0.5),
            rim(0.75),
            rim(1.0)
        )
    }

    fn draw(&mut self, outline: String, pen: Pen) {
        let when =
            |is_so: bool, value: String| if is_so { Some(value) } else { None };
        let has_line = pen.width > 0.0;
        let percent = (pen.fill.clamp(0.0, 1.0) * 100.0).round() as u32;
        let element = xml! {
            path(
                class = pen.name,
                color = pen.color,
                d = &outline,
                stroke ?= when(has_line, "currentColor".into()),
                stroke-width ?= when(has_line, short(pen.width)),
                stroke-dasharray ?= when(pen.is_dashed, "4 5".into()),
                fill ?= when(percent > 0, "currentColor".into()),
                fill-opacity ?= when((1..100).contains(&percent), format!("{percent}%"))
            );
        };
        self.shapes.push(element.to_string());
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, pen: Pen) {
        self.path(&[from, to], pen);
    }

    /// A line through some points.
    pub fn path(&mut self, points: &[Vec2], pen: Pen) {
        if !points.is_empty() {
            self.draw(format!("M{}", self.through(points)), pen);
        }
    }

    /// The same, closed.
    pub fn polygon(&mut self, points: &[Vec2], pen: Pen) {
        if !points.is_empty() {
            self.draw(format!("M{}Z", self.through(points)), pen);
        }
    }

    /// An upright rectangle.
    pub fn rect(&mut self, rect: Rect, pen: Pen) {
        self.between(rect.point(), rect.point() + rect.size(), pen);
    }

    /// The upright rectangle between two opposite corners.
    pub fn between(&mut self, a: Vec2, b: Vec2, pen: Pen) {
        self.polygon(&[a, vec2(b.x, a.y), b, vec2(a.x, b.y)], pen);
    }

    /// A circle.
    pub fn circle(&mut self, center: Vec2, radius: f32, pen: Pen) {
        self.draw(format!("M{}Z", self.round(center, radius, 0.0, TAU)), pen);
    }

    /// Part of one, from an angle, clockwise if `turn` is positive.
    pub fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        from: f32,
        turn: f32,
        pen: Pen,
    ) {
        self.draw(format!("M{}", self.round(center, radius, from, turn)), pen);
    }

    /// The slice between that arc and the centre.
    pub fn wedge(
        &mut self,
        center: Vec2,
        radius: f32,
        from: f32,
        turn: f32,
        pen: Pen,
    ) {
        let rim = self.round(center, radius, from, turn);
        self.draw(format!("M{}L{rim}Z", self.pair(center)), pen);
    }

    /// A line with a head at `to`.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, pen: Pen) {
        let length = (5.0 + 1.5 * pen.width) * self.unit();
        let back = (from - to).clamp_length_max(length);
        let side = back.perp() * 0.45;
        self.line(from, to + back, pen);
        self.polygon(&[to, to + back + side, to + back - side], pen.solid());
    }

    /// A mark for a point.
    pub fn dot(&mut self, at: Vec2, pen: Pen) {
        self.circle(at, (2.0 + pen.width) * self.unit(), pen.solid());
    }

    /// A mark for what is wrong, or stopped.
    pub fn cross(&mut self, at: Vec2, pen: Pen) {
        let arm = Vec2::splat(5.0 * self.unit());
        self.line(at - arm, at + arm, pen);
        self.line(at - arm.perp(), at + arm.perp(), pen);
    }

    /// A mark for what is right.
    pub fn tick(&mut self, at: Vec2, pen: Pen) {
        let points = [vec2(-5.0, 0.0), vec2(-1.5, 4.0), vec2(6.0, -5.0)];
        self.path(&points.map(|point| at + point * self.unit()), pen);
    }
}
