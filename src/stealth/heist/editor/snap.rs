//! Turns where a hand is into where it means to be.

use crate::stealth::Area;
use macroquad::math::{Vec2, vec2};

/// The distance between the lines of the grid.
pub const GRID: f32 = 10.0;
/// An edge attracts from this far.
pub const PULL: f32 = 7.0;

// #region snap
/// The nearest edge, if one is near, or else the nearest line of the grid.
pub fn snap(value: f32, edges: &[f32]) -> f32 {
    nearest_edge(value, edges).unwrap_or((value / GRID).round() * GRID)
}

fn nearest_edge(value: f32, edges: &[f32]) -> Option<f32> {
    let gap = |edge: &f32| (edge - value).abs();
    let near = edges.iter().copied().filter(|edge| gap(edge) <= PULL);
    near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
}
// #endregion

/// Where something of some length starts, once either of its ends has snapped.
pub fn snap_span(start: f32, length: f32, edges: &[f32]) -> f32 {
    let mut starts = edges.to_vec();
    starts.extend(edges.iter().map(|edge| edge - length));
    snap(start, &starts)
}

/// The edges that attract: those that run down, and those that run across.
#[derive(Default)]
pub(super) struct Magnets {
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// With none, a place is only rounded to a whole pixel.
    is_on: bool,
}

impl Magnets {
    pub fn of<'a>(areas: impl Iterator<Item = &'a Area>, is_on: bool) -> Self {
        let mut magnets = Self { is_on, ..Self::default() };
        for Area { min, max } in areas {
            magnets.xs.extend([min.x, max.x]);
            magnets.ys.extend([min.y, max.y]);
        }
        magnets
    }

    /// Where the top left corner of something of some size goes.
    pub fn place(&self, at: Vec2, size: Vec2) -> Vec2 {
        if !self.is_on {
            return at.round();
        }
        vec2(
            snap_span(at.x, size.x, &self.xs),
            snap_span(at.y, size.y, &self.ys),
        )
    }

    pub fn point(&self, at: Vec2) -> Vec2 {
        self.place(at, Vec2::ZERO)
    }
}
