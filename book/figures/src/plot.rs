//! Graphs.

use crate::{FAINT, Figure, GREY};
use games_inside_out::shell::Phrase;
use macroquad::math::{Rect, Vec2, vec2};
use std::ops::RangeInclusive;

/// A rectangle of the figure that stands for two ranges of values. In it, `y`
/// grows upwards.
#[derive(Clone, Copy)]
pub struct Plot {
    frame: Rect,
    min: Vec2,
    max: Vec2,
}

impl Plot {
    /// Leave 45 units to the left of `frame`, 25 above and 40 below for its axes.
    pub fn new(
        frame: Rect,
        x: RangeInclusive<f32>,
        y: RangeInclusive<f32>,
    ) -> Self {
        let min = vec2(*x.start(), *y.start());
        let max = vec2(*x.end(), *y.end());
        Self { frame, min, max }
    }

    /// Where a pair of values is. Any beyond the ranges are on the edge.
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        let share = (vec2(x, y) - self.min) / (self.max - self.min);
        let share = share.clamp(Vec2::ZERO, Vec2::ONE);
        self.frame.point() + vec2(share.x, 1.0 - share.y) * self.frame.size()
    }

    /// The values at a point, or at the nearest that is inside.
    pub fn values(&self, point: Vec2) -> Vec2 {
        let share = (point - self.frame.point()) / self.frame.size();
        let share = share.clamp(Vec2::ZERO, Vec2::ONE);
        self.min + vec2(share.x, 1.0 - share.y) * (self.max - self.min)
    }

    /// The points of a function's graph, for [`Figure::path`].
    pub fn curve(&self, function: impl Fn(f32) -> f32) -> Vec<Vec2> {
        let point = |step: i32| {
            let x =
                self.min.x + (self.max.x - self.min.x) * step as f32 / 120.0;
            self.at(x, function(x))
        };
        (0..=120).map(point).collect()
    }
}

impl Figure {
    /// The bottom of a plot, with its name and a number at each mark.
    pub fn x_axis(&mut self, plot: &Plot, name: Phrase, marks: &[f32]) {
        let Plot { min, max, .. } = *plot;
        let down = vec2(0.0, self.unit());
        let end = plot.at(max.x, min.y);
        self.line(plot.at(min.x, min.y), end, GREY);
        for &mark in marks {
            let at = plot.at(mark, min.y);
            self.line(at, at + down * 4.0, GREY);
            self.text(at + down * 13.0, self.mark(mark), GREY.small());
        }
        self.text(end + down * 29.0, name, GREY.small().right());
    }

    /// Its left side, with a ruling across the plot at each mark.
    pub fn y_axis(&mut self, plot: &Plot, name: Phrase, marks: &[f32]) {
        let Plot { min, max, .. } = *plot;
        let unit = self.unit();
        for &mark in marks {
            let at = plot.at(min.x, mark);
            self.line(at, plot.at(max.x, mark), FAINT.thin());
            let beside = at - vec2(6.0, 0.0) * unit;
            self.text(beside, self.mark(mark), GREY.small().right());
        }
        let top = plot.at(min.x, max.y);
        self.line(plot.at(min.x, min.y), top, GREY);
        self.text(top - vec2(0.0, 14.0) * unit, name, GREY.small().left());
    }

    /// A number with no more decimals than it needs.
    fn mark(&self, value: f32) -> String {
        let number = self.number(value, 3);
        number.trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
    }
}
