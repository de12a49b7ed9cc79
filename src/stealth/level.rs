//! The building: what blocks, what hides, and where everyone starts.

use super::{Area, area};
use macroquad::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A level. Nothing in it changes during a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region level
pub struct Level {
    /// They stop bodies and sight.
    pub walls: Vec<Area>,
    /// They do the same, and can be walked round.
    pub crates: Vec<Area>,
    /// They stop nothing, but hide whoever stands in them.
    pub shadows: Vec<Area>,
    /// Where the player starts.
    pub start: Vec2,
    /// Where the player has to get to.
    pub exit: Area,
    /// Where the gem lies.
    pub gem: Vec2,
    /// A loop of waypoints for each guard.
    pub routes: Vec<Vec<Vec2>>,
}
// #endregion

impl Level {
    // #region questions
    /// Everything that stops bodies and sight.
    pub fn solids(&self) -> impl Iterator<Item = &Area> {
        self.walls.iter().chain(&self.crates)
    }

    /// Whether a point is inside a wall or a crate.
    pub fn is_solid(&self, point: Vec2) -> bool {
        self.solids().any(|solid| solid.contains(point))
    }

    /// Whether a point is in a shadow.
    pub fn is_dark(&self, point: Vec2) -> bool {
        self.shadows.iter().any(|shadow| shadow.contains(point))
    }
    // #endregion

    // #region classic
    /// The level of the classic game.
    pub fn classic() -> Self {
        Self {
            walls: [OUTER_WALLS.as_slice(), &INNER_WALLS].concat(),
            crates: CRATES.to_vec(),
            shadows: SHADOWS.to_vec(),
            start: vec2(40.0, 320.0),
            exit: area(580, 20, 40, 40),
            gem: vec2(400.0, 200.0),
            routes: ROUTES.iter().map(|route| route.to_vec()).collect(),
        }
    }
    // #endregion
}

const OUTER_WALLS: [Area; 4] = [
    area(0, 0, 640, 12),
    area(0, 348, 640, 12),
    area(0, 0, 12, 360),
    area(628, 0, 12, 360),
];

// #region inner-walls
const INNER_WALLS: [Area; 5] = [
    // The first door is the gap between these two.
    area(130, 12, 14, 120),
    area(130, 210, 14, 138),
    // This one stands free, with a way round each end.
    area(300, 90, 14, 180),
    // The last door.
    area(460, 12, 14, 150),
    area(460, 230, 14, 118),
];
// #endregion

const CRATES: [Area; 4] = [
    area(240, 100, 30, 30),
    area(380, 60, 30, 30),
    area(390, 280, 30, 30),
    area(540, 170, 30, 30),
];

const SHADOWS: [Area; 3] =
    [area(150, 290, 120, 58), area(314, 12, 80, 70), area(474, 280, 90, 68)];

// #region routes
const ROUTES: [&[Vec2]; 4] = [
    &[vec2(70., 170.), vec2(270., 170.)],
    &[vec2(220., 60.), vec2(220., 250.), vec2(270., 250.)],
    &[vec2(380., 140.), vec2(380., 240.), vec2(430., 240.)],
    &[vec2(520., 100.), vec2(600., 100.), vec2(600., 250.), vec2(520., 250.)],
];
// #endregion
