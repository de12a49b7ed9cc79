//! From a staircase of cells to a few straight legs that a body can walk.

use super::{Grid, Search};
use crate::stealth::ray::Ray;
use crate::stealth::{Area, Level};
use macroquad::math::{Vec2, vec2};

/// A body that has been pushed out of a wall rests against it, give or take a
/// rounding error. That must not count as touching.
const GRAZE: f32 = 0.25;

/// The four corners of an area.
pub(super) fn corners(&Area { min, max }: &Area) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

// #region fits
/// Whether a round body can slide from one free place to another.
pub fn fits(from: Vec2, to: Vec2, radius: f32, level: &Level) -> bool {
    let length = from.distance(to);
    let direction = (to - from).normalize_or_zero();
    let gap = |corner: Vec2| {
        let along = (corner - from).dot(direction).clamp(0.0, length);
        corner.distance(from + direction * along)
    };
    let mut corners = level.solids().flat_map(corners);
    Ray { origin: from, direction }.cast(level, length) >= length
        && corners.all(|corner| gap(corner) >= radius - GRAZE)
}
// #endregion

// #region smooth
/// Leaves out every point that the body can cut straight past.
pub fn smooth(points: &[Vec2], radius: f32, level: &Level) -> Vec<Vec2> {
    let mut kept: Vec<_> = points.first().copied().into_iter().collect();
    for pair in points.windows(2).skip(1) {
        if !fits(kept[kept.len() - 1], pair[1], radius, level) {
            kept.push(pair[0]);
        }
    }
    kept.extend(points.iter().skip(1).last());
    kept
}
// #endregion

/// The points to walk through, from `from` to `to` or as near to it as the
/// grid's body can stand. `None` if the grid has no way there.
pub fn find(
    from: Vec2,
    to: Vec2,
    grid: &Grid,
    level: &Level,
) -> Option<Vec<Vec2>> {
    let radius = grid.radius();
    let has_room =
        level.solids().all(|s| s.nearest(to).distance(to) >= radius - GRAZE);
    if has_room && fits(from, to, radius, level) {
        return Some(vec![from, to]);
    }
    let start = grid.nearest_open(from, level)?;
    let mut search = Search::new(grid, start, grid.nearest_open(to, level)?);
    while search.step(grid).is_some() {}
    let mut points = vec![from];
    points
        .extend(search.cells(grid)?.into_iter().map(|cell| grid.center(cell)));
    if has_room {
        points.push(to);
    }
    Some(smooth(&points, radius, level))
}
