//! Lines and shapes. Places and radii are in the world's units.

use crate::element::{Element, Form, push_short, short};
use crate::{Figure, Pen};
use games_inside_out::stealth::angle::heading;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

impl Figure {
    /// Adds a command to an outline, and the point that it ends at.
    fn go(&self, outline: &mut String, command: &str, point: Vec2) {
        let Vec2 { x, y } = self.place(point);
        outline.push_str(command);
        push_short(outline, x);
        outline.push(' ');
        push_short(outline, y);
    }

    fn through(&self, points: &[Vec2]) -> String {
        let mut outline = String::with_capacity(12 * points.len() + 1);
        for &point in points {
            let command = if outline.is_empty() { "M" } else { "L" };
            self.go(&mut outline, command, point);
        }
        outline
    }

    /// From the start of an arc to its end, in quarters, since one command
    /// cannot make a whole circle.
    fn round(&self, center: Vec2, radius: f32, from: f32, turn: f32) -> String {
        let turn = turn.clamp(-TAU, TAU);
        let rim = |share| center + heading(from + turn * share) * radius;
        let radius = short(radius / self.unit());
        let way = if turn > 0.0 { " 0 0 1 " } else { " 0 0 0 " };
        let quarter = ["A", &radius, " ", &radius, way].concat();
        let mut outline = String::new();
        self.go(&mut outline, "", rim(0.0));
        for share in [0.25, 0.5, 0.75, 1.0] {
            self.go(&mut outline, &quarter, rim(share));
        }
        outline
    }

    /// Adds a path, which lies in the box round some points.
    fn draw(&mut self, d: String, bounds: &[Vec2], pen: Pen) {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for &point in bounds {
            least = least.min(point);
            most = most.max(point);
        }
        let corner = self.place(least) - pen.width / 2.0;
        let size = self.place(most) + pen.width / 2.0 - corner;
        let room = Rect::new(corner.x, corner.y, size.x, size.y);
        self.shapes.push(Element { pen, form: Form::Path { d }, room });
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, pen: Pen) {
        self.path(&[from, to], pen);
    }

    /// A line through some points.
    pub fn path(&mut self, points: &[Vec2], pen: Pen) {
        if !points.is_empty() {
            self.draw(self.through(points), points, pen);
        }
    }

    /// The same, closed.
    pub fn polygon(&mut self, points: &[Vec2], pen: Pen) {
        if !points.is_empty() {
            self.draw(self.through(points) + "Z", points, pen);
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

    /// Many upright rectangles that do not overlap, as one shape with no seams.
    pub fn rects(&mut self, rects: &[Rect], pen: Pen) {
        let mut outline = String::new();
        let mut bounds = Vec::new();
        for rect in rects {
            let far = rect.point() + rect.size();
            let Vec2 { x: left, y: top } = self.place(rect.point());
            let Vec2 { x: right, y: bottom } = self.place(far);
            let steps = [
                ('M', left),
                (' ', top),
                ('H', right),
                ('V', bottom),
                ('H', left),
            ];
            for (command, value) in steps {
                outline.push(command);
                push_short(&mut outline, value);
            }
            outline.push('Z');
            bounds.extend([rect.point(), far]);
        }
        if !rects.is_empty() {
            self.draw(outline, &bounds, pen);
        }
    }

    /// A circle.
    pub fn circle(&mut self, center: Vec2, radius: f32, pen: Pen) {
        let rim = self.round(center, radius, 0.0, TAU);
        self.draw(format!("M{rim}Z"), &[center - radius, center + radius], pen);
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
        let rim = self.round(center, radius, from, turn);
        self.draw(format!("M{rim}"), &[center - radius, center + radius], pen);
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
        let outline = format!("{}L{rim}Z", self.through(&[center]));
        self.draw(outline, &[center - radius, center + radius], pen);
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
