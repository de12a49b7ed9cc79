//! The things in a level that can be taken hold of.

use crate::stealth::Area;
use crate::stealth::angle::heading;
use crate::stealth::heist::{OUTER_WALLS, Plan};
use macroquad::math::{Vec2, vec2};

/// How far from its post the handle of a look is.
const LOOK_ARM: f32 = 44.0;
/// How much farther out the handle of a look is, for each like it before it.
const LOOK_STEP: f32 = 16.0;

/// A kind of rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// It stops bodies and sight.
    Wall,
    /// So does this.
    Crate,
    /// It is only for show.
    Rug,
}

impl Block {
    /// All of that kind in a level.
    pub fn list(self, plan: &Plan) -> &[Area] {
        match self {
            Self::Wall => &plan.level.walls,
            Self::Crate => &plan.level.crates,
            Self::Rug => &plan.setting.rugs,
        }
    }

    pub(super) fn list_mut(self, plan: &mut Plan) -> &mut Vec<Area> {
        match self {
            Self::Wall => &mut plan.level.walls,
            Self::Crate => &mut plan.level.crates,
            Self::Rug => &mut plan.setting.rugs,
        }
    }
}

/// One thing in a level, by its position in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Where the player starts.
    Start,
    /// The gem.
    Gem,
    /// The way out.
    Exit,
    /// A wall, a crate or a rug.
    Block(Block, usize),
    /// A lamp.
    Lamp(usize),
    /// A guard's waypoint: which guard, and which of his. The first is the guard.
    Stop(usize, usize),
    /// One of the ways that a guard at a post looks: which guard, and which way.
    Look(usize, usize),
}

impl Part {
    /// Every part of a level, in the order in which they are drawn.
    pub fn all(plan: &Plan) -> Vec<Self> {
        let mut parts = Vec::new();
        for (block, first) in [
            (Block::Rug, 0),
            (Block::Wall, OUTER_WALLS.len()),
            (Block::Crate, 0),
        ] {
            let places = first..block.list(plan).len();
            parts.extend(places.map(|index| Self::Block(block, index)));
        }
        parts.push(Self::Exit);
        parts.extend((0..plan.lighting.lamps.len()).map(Self::Lamp));
        for (guard, route) in plan.level.routes.iter().enumerate() {
            let looks = 0..plan.looks[guard].len();
            parts.extend(looks.map(|look| Self::Look(guard, look)));
            parts.extend((0..route.len()).map(|stop| Self::Stop(guard, stop)));
        }
        parts.extend([Self::Gem, Self::Start]);
        parts
    }

    /// Where it is: a point, or the middle of a rectangle.
    pub fn place(self, plan: &Plan) -> Vec2 {
        let middle = |area: Area| area.min.midpoint(area.max);
        match self {
            Self::Start => plan.level.start,
            Self::Gem => plan.level.gem,
            Self::Exit => middle(plan.level.exit),
            Self::Block(block, index) => middle(block.list(plan)[index]),
            Self::Lamp(index) => plan.lighting.lamps[index].at,
            Self::Stop(guard, stop) => plan.level.routes[guard][stop],
            Self::Look(guard, look) => handle_of_look(guard, look, plan),
        }
    }

    /// Its rectangle, if it is one.
    pub fn area(self, plan: &Plan) -> Option<Area> {
        match self {
            Self::Exit => Some(plan.level.exit),
            Self::Block(block, index) => Some(block.list(plan)[index]),
            _ => None,
        }
    }

    /// The guard that it belongs to, if any.
    pub fn guard(self) -> Option<usize> {
        match self {
            Self::Stop(guard, _) | Self::Look(guard, _) => Some(guard),
            _ => None,
        }
    }

    /// Every level has a start, a gem and an exit.
    pub fn can_be_removed(self) -> bool {
        !matches!(self, Self::Start | Self::Gem | Self::Exit)
    }

    // #region pick
    /// The part that a press at a place means, if one is within reach.
    pub fn pick(at: Vec2, reach: f32, plan: &Plan) -> Option<Self> {
        let mut best = None;
        let mut least = f32::INFINITY;
        for part in Self::all(plan) {
            let (distance, handicap) = match part.area(plan) {
                None => (part.place(plan).distance(at), 0.0),
                Some(area) => (area.nearest(at).distance(at), part.bulk(reach)),
            };
            // Of two that tie, the later is drawn on top.
            if distance <= reach && distance + handicap <= least {
                best = Some(part);
                least = distance + handicap;
            }
        }
        best
    }
    // #endregion

    /// How much farther away than it is a rectangle counts as. A large thing can
    /// be pressed somewhere else, so it gives way to a small one.
    fn bulk(self, reach: f32) -> f32 {
        match self {
            Self::Block(Block::Rug, _) => 2.0 * reach,
            _ => reach,
        }
    }
}

fn handle_of_look(guard: usize, look: usize, plan: &Plan) -> Vec2 {
    let ahead = heading(plan.looks[guard][look]);
    let is_alike = |other: &&f32| heading(**other).dot(ahead) > 0.96;
    let alike = plan.looks[guard][..look].iter().filter(is_alike).count();
    let arm = LOOK_ARM + LOOK_STEP * alike as f32;
    inside(plan.level.routes[guard][0] + ahead * arm, plan)
}

/// The handle for a lamp's reach: on its rim, towards the middle of the level.
pub fn rim_of(lamp: usize, plan: &Plan) -> Vec2 {
    let lamp = plan.lighting.lamps[lamp];
    let side = (plan.size.x / 2.0 - lamp.at.x).signum();
    inside(lamp.at + vec2(side * lamp.reach, 0.0), plan)
}

/// A handle that would be beyond the walls stays where it can be reached.
fn inside(handle: Vec2, plan: &Plan) -> Vec2 {
    handle.clamp(Vec2::ZERO, plan.floor().max + 12.0)
}

/// The middle of each leg of a route, with the position of the stop after it.
pub fn legs(route: &[Vec2]) -> Vec<(usize, Vec2)> {
    // With two stops, the way back is the way there.
    let count = if route.len() > 2 { route.len() } else { route.len() - 1 };
    let leg = |stop: usize| {
        (stop + 1, route[stop].midpoint(route[(stop + 1) % route.len()]))
    };
    (0..count).map(leg).collect()
}
