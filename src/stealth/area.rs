//! The one shape that levels are made of.

use macroquad::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An upright rectangle. Its edges belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region area
pub struct Area {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

/// An area from its top left corner and its size.
pub const fn area(x: i16, y: i16, width: i16, height: i16) -> Area {
    Area {
        min: vec2(x as f32, y as f32),
        max: vec2((x + width) as f32, (y + height) as f32),
    }
}
// #endregion

impl Area {
    // #region contains
    /// Whether a point is inside, or on an edge.
    pub fn contains(&self, point: Vec2) -> bool {
        (self.min.x..=self.max.x).contains(&point.x)
            && (self.min.y..=self.max.y).contains(&point.y)
    }
    // #endregion

    // #region nearest
    /// The point of the area that is closest to `point`.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }
    // #endregion
}
