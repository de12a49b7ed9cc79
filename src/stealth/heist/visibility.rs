//! The exact outline of what can be seen from a point.

use super::path::corners;
use crate::stealth::angle::{bearing, heading};
use crate::stealth::ray::Ray;
use crate::stealth::{Area, Level, Pose};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

/// The angle by which a ray misses a corner on purpose.
pub const NUDGE: f32 = 0.0003;
/// The widest slice of the round rim, in radians.
pub const RIM_SLICE: f32 = 0.13;

/// Where the rays end that outline a view `width` wide, from edge to edge.
// #region outline
pub fn outline(eye: Pose, range: f32, width: f32, level: &Level) -> Vec<Vec2> {
    let first = eye.facing - width / 2.0;
    let slices = (width / RIM_SLICE).ceil().max(1.0);
    let mut turns: Vec<_> =
        (0..=slices as u32).map(|i| width * i as f32 / slices).collect();
    for point in landmarks(eye.pos, range, level) {
        let turn = bearing(eye.pos, point) - first;
        let sides = [turn - NUDGE, turn + NUDGE].map(|t| t.rem_euclid(TAU));
        turns.extend(sides.into_iter().filter(|&side| side < width));
    }
    turns.sort_unstable_by(f32::total_cmp);
    let end = |turn| {
        let ray = Ray { origin: eye.pos, direction: heading(first + turn) };
        eye.pos + ray.direction * ray.cast(level, range)
    };
    turns.into_iter().map(end).collect()
}
// #endregion

// #region landmarks
/// Every point within range at which the outline might change direction.
pub fn landmarks(eye: Vec2, range: f32, level: &Level) -> Vec<Vec2> {
    let is_near = |solid: &&Area| solid.nearest(eye).distance(eye) <= range;
    let near: Vec<_> = level.solids().filter(is_near).collect();
    let mut points = Vec::new();
    for (index, solid) in near.iter().enumerate() {
        points.extend(corners(solid));
        let overlaps = near[..index].iter().filter_map(|s| overlap(solid, s));
        points.extend(overlaps.flat_map(|shared| corners(&shared)));
    }
    points.retain(|point| point.distance(eye) <= range);
    points.extend(near.iter().flat_map(|solid| rim_cuts(eye, range, solid)));
    points
}
// #endregion

/// The floor that two areas share. Where walls only touch, their own corners
/// already mark the join.
fn overlap(a: &Area, b: &Area) -> Option<Area> {
    let shared = Area { min: a.min.max(b.min), max: a.max.min(b.max) };
    let has_size = shared.min.cmplt(shared.max).all();
    if has_size { Some(shared) } else { None }
}

/// Where the rim crosses the sides of an area that face the eye.
fn rim_cuts(eye: Vec2, range: f32, area: &Area) -> Vec<Vec2> {
    let near = area.nearest(eye);
    // Pythagoras: how far along a side the rim is. NaN if it falls short.
    let along = |across: f32| (range * range - across * across).sqrt();
    let dx = along(near.y - eye.y);
    let dy = along(near.x - eye.x);
    let mut cuts = Vec::new();
    if near.x != eye.x {
        cuts.extend([vec2(near.x, eye.y - dy), vec2(near.x, eye.y + dy)]);
    }
    if near.y != eye.y {
        cuts.extend([vec2(eye.x - dx, near.y), vec2(eye.x + dx, near.y)]);
    }
    cuts.retain(|&cut| area.contains(cut));
    cuts
}
