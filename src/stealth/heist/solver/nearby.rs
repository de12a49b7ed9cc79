//! Which solids are near which part of the floor. The solver takes millions of
//! steps, and each would otherwise ask every wall in the building.

use crate::stealth::heist::cutout::cutout;
use crate::stealth::{Area, Level, Setup};
use macroquad::math::{Vec2, vec2};

/// The side of a tile.
const SIDE: f32 = 32.0;

/// For each tile of the floor, the level with only the solids round that tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Nearby {
    size: Vec2,
    columns: usize,
    tiles: Vec<Level>,
}

impl Nearby {
    pub fn new(Setup { level, tuning }: &Setup, size: Vec2) -> Self {
        let columns = (size.x / SIDE) as usize + 1;
        let rows = (size.y / SIDE) as usize + 1;
        // Room for a body, for its stride, and for being pushed.
        let margin = 3.0 * tuning.player_radius;
        let mut tiles = Vec::new();
        for index in 0..columns * rows {
            let place =
                vec2((index % columns) as f32, (index / columns) as f32);
            let min = place * SIDE - margin;
            let max = place * SIDE + SIDE + margin;
            let is_near = |solid: &&Area| {
                solid.min.cmple(max).all() && solid.max.cmpge(min).all()
            };
            tiles.push(cutout(level, is_near));
        }
        Self { size, columns, tiles }
    }

    pub fn at(&self, pos: Vec2) -> &Level {
        let tile = pos.clamp(Vec2::ZERO, self.size) / SIDE;
        &self.tiles[tile.y as usize * self.columns + tile.x as usize]
    }
}
