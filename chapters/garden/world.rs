//! The garden: where the hedges are, and where everything starts.

use games_inside_out::asset;
use games_inside_out::media::{Asset, Map};
use games_inside_out::shell::{Dice, Frame, Phrase, say};
use macroquad::prelude::*;
use std::collections::HashSet;
use std::sync::LazyLock;

// #region files
const MAP: Asset = asset!("garden.tmx");
/// Every file that the map names: its pictures, and any `.tsx` tilesets.
const OTHERS: &[Asset] = &[asset!("tiles.png")];
// #endregion

/// It never changes, so it is read once, when it is first wanted.
pub static WORLD: LazyLock<World> = LazyLock::new(World::load);

// #region cell-at
/// The side of a tile, in the world's pixels.
pub const TILE: f32 = 32.0;

pub fn cell_at(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}
// #endregion

/// Half the side of the square that a body takes up.
const BODY: f32 = 10.0;

// #region slide
/// Where a body gets to with a stride, among walls.
pub fn slide(
    from: Vec2,
    stride: Vec2,
    is_wall: impl Fn(IVec2) -> bool,
) -> Vec2 {
    let mut place = from;
    for part in [vec2(stride.x, 0.0), vec2(0.0, stride.y)] {
        if fits(place + part, &is_wall) {
            place += part;
        }
    }
    place
}
// #endregion

/// Whether a body has none of its four corners in a wall.
pub fn fits(place: Vec2, is_wall: impl Fn(IVec2) -> bool) -> bool {
    let ways = [Vec2::ONE, -Vec2::ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()];
    ways.iter().all(|&way| !is_wall(cell_at(place + way * BODY)))
}

pub struct World {
    pub size: Vec2,
    pub start: Vec2,
    pub trees: Vec<Vec2>,
    /// The cells that can be walked to from the start.
    open: Vec<IVec2>,
    walls: HashSet<IVec2>,
    map: Map,
}

impl World {
    fn load() -> Self {
        // #region load
        let map = Map::load(MAP, OTHERS);
        let Some(walls) = map.cells("walls") else { MAP.refuse(NO_WALLS) };
        let [start] = map.places("start")[..] else { MAP.refuse(NO_START) };
        let trees = map.places("tree").iter().map(|&at| at * TILE).collect();
        // #endregion
        let mut world = Self {
            size: map.size.as_vec2() * TILE,
            start: middle_of(cell_at(start * TILE)),
            trees,
            open: Vec::new(),
            walls: walls.into_iter().collect(),
            map,
        };
        world.open = world.explore();
        if world.open.len() < 2 {
            MAP.refuse(NO_ROOM);
        }
        world
    }

    /// Beyond the map's edge, everything is.
    fn is_wall(&self, cell: IVec2) -> bool {
        let is_inside = cell == cell.clamp(IVec2::ZERO, self.map.size - 1);
        !is_inside || self.walls.contains(&cell)
    }

    fn explore(&self) -> Vec<IVec2> {
        let mut open = Vec::new();
        let mut seen = HashSet::new();
        let mut waiting = vec![cell_at(self.start)];
        while let Some(cell) = waiting.pop() {
            if !self.is_wall(cell) && seen.insert(cell) {
                open.push(cell);
                let ways = [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y];
                waiting.extend(ways.map(|way| cell + way));
            }
        }
        open
    }

    pub fn slide(&self, from: Vec2, stride: Vec2) -> Vec2 {
        slide(from, stride, |cell| self.is_wall(cell))
    }

    /// A place that the player can get to.
    pub fn anywhere(&self, dice: &mut Dice) -> Vec2 {
        let last = self.open.len() as u32 - 1;
        middle_of(self.open[dice.roll(0..=last) as usize])
    }

    pub fn draw(&self, frame: &Frame) {
        let picture = frame.loaded(|| WORLD.map.texture());
        let params = DrawTextureParams {
            dest_size: Some(self.size),
            ..DrawTextureParams::default()
        };
        draw_texture_ex(&picture, 0.0, 0.0, WHITE, params);
    }
}

fn middle_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

const NO_WALLS: Phrase = say(
    "it needs a tile layer called walls",
    "necesita una capa de baldosas llamada walls",
);
const NO_START: Phrase = say(
    "it needs one object called start, and only one",
    "necesita un objeto llamado start, y solo uno",
);
const NO_ROOM: Phrase = say(
    "its start is in a wall, or walled in",
    "su start está dentro de una pared, o encerrado",
);
