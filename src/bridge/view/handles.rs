//! Something the size of a finger to take each piece back by.
//!
//! A piece must be as long as its number, and the shortest is half a
//! fingertip. So a handle hangs below each, and handles make room for each
//! other.

use super::layout::{EDGE, Scale};
use crate::bridge::Bridge;
use macroquad::math::{Rect, Vec2};

/// The side of the smallest target.
pub const FINGER: f32 = 48.0;
const TOP: f32 = 226.0;

// #region handles
/// Each piece's handle: under its middle, or as near as there is room.
pub fn handles(bridge: &Bridge, scale: Scale) -> Vec<Rect> {
    let mut free = EDGE;
    let hang = |piece: Rect| {
        let x = free.max(piece.center().x - FINGER / 2.0);
        free = x + FINGER;
        Rect::new(x, TOP, FINGER, FINGER)
    };
    places(bridge, scale).into_iter().map(hang).collect()
}
// #endregion

// #region piece-at
/// Where each piece lies.
pub fn places(bridge: &Bridge, scale: Scale) -> Vec<Rect> {
    let pieces = bridge.pieces().into_iter().enumerate();
    pieces.map(|(i, length)| scale.piece(bridge.start_of(i), length)).collect()
}

/// The piece that is at a point, or whose handle is.
pub fn piece_at(at: Vec2, bridge: &Bridge, scale: Scale) -> Option<usize> {
    let hit = |rects: Vec<Rect>| rects.iter().position(|r| r.contains(at));
    hit(places(bridge, scale)).or(hit(handles(bridge, scale)))
}
// #endregion
