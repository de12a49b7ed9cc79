//! A level of the heist.

use super::{Lamp, Lighting, Sentry, Setting};
use crate::basics::{FIELD, Phrase, say};
use crate::stealth::{Area, Level, area};
use macroquad::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The walls that a level file of the usual size gets.
pub const OUTER_WALLS: [Area; 4] = outer_walls(FIELD);

/// The lowest is thick, since the strip for the score lies over it.
pub(super) const fn outer_walls(size: Vec2) -> [Area; 4] {
    let width = size.x as i16;
    let height = size.y as i16;
    [
        area(0, 0, width, 12),
        area(0, height - 36, width, 36),
        area(0, 0, 12, height),
        area(width - 12, 0, 12, height),
    ]
}

/// A classic level, and what the heist adds to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Plan {
    /// What the list of jobs calls it.
    pub name: Phrase,
    /// What the player is told before starting.
    pub hint: Phrase,
    /// The building and the routes. A heist ignores its shadows.
    pub level: Level,
    /// For each route, the angles that its guard looks along at a post.
    pub looks: Vec<Vec<f32>>,
    /// The light.
    pub lighting: Lighting,
    /// How many pebbles the player starts with.
    pub pebbles: u32,
    /// How many times the player may knock a guard out.
    pub knockouts: u32,
    /// Its width and height. The camera follows the player round a large one.
    // A level's marks go by its JSON, so what is left as usual stays out of that.
    #[serde(default = "usual_size", skip_serializing_if = "is_usual")]
    pub size: Vec2,
    /// What it looks like. Only [`Jobs`](super::Jobs) writes this in a replay.
    #[serde(skip)]
    pub setting: Setting,
}

fn usual_size() -> Vec2 {
    FIELD
}

fn is_usual(size: &Vec2) -> bool {
    *size == FIELD
}

/// Line ends and runs of spaces in a level's words are only layout.
pub(super) fn tidy(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Plan {
    /// What a level is called until it is given a name.
    pub(super) const UNNAMED: Phrase = say("Your level", "Tu nivel");

    /// One empty room, with a start, a gem and an exit.
    pub fn empty() -> Self {
        Self {
            name: Self::UNNAMED,
            hint: say("", ""),
            level: Level {
                walls: OUTER_WALLS.to_vec(),
                crates: Vec::new(),
                shadows: Vec::new(),
                start: vec2(50.0, 170.0),
                exit: area(580, 150, 40, 40),
                gem: vec2(320.0, 60.0),
                routes: Vec::new(),
            },
            looks: Vec::new(),
            lighting: Lighting { ambient: 1.0, lamps: Vec::new() },
            pebbles: 0,
            knockouts: 0,
            size: FIELD,
            setting: Setting::default(),
        }
    }

    /// All that is inside its outer walls.
    pub fn floor(&self) -> Area {
        Area { min: vec2(12.0, 12.0), max: self.size - vec2(12.0, 36.0) }
    }

    /// The classic building at night, with a lamp in each room. It keeps its
    /// shadows, for the chapters that come before lamps.
    pub fn classic() -> Self {
        let level = Level::classic();
        let lamps = [
            (102., 238., 100.),
            (180., 110., 150.),
            (340., 190., 150.),
            (560., 138., 150.),
        ]
        .map(|(x, y, reach)| Lamp { at: vec2(x, y), reach, lit: true });
        Self {
            name: say("The classic building", "El edificio clásico"),
            hint: say("", ""),
            looks: vec![Vec::new(); level.routes.len()],
            level,
            lighting: Lighting { ambient: 0.0, lamps: lamps.into() },
            pebbles: 3,
            knockouts: 1,
            size: FIELD,
            setting: Setting::default(),
        }
    }

    /// The guards, in their places.
    pub fn sentries(&self) -> Vec<Sentry> {
        let posts = self.level.routes.iter().zip(&self.looks);
        posts.map(|(route, looks)| Sentry::looking(route, looks)).collect()
    }
}
