//! A change to a level, as a value.

use super::{Block, Part};
use crate::basics::{Lang, Phrase, say};
use crate::stealth::Area;
use crate::stealth::angle::bearing;
use crate::stealth::heist::limits::{Flaw, LONGEST_HINT, LONGEST_NAME};
use crate::stealth::heist::plan::{outer_walls, tidy};
use crate::stealth::heist::{Lamp, OUTER_WALLS, Place, Plan};
use macroquad::math::Vec2;

/// What the light falls to when a level in broad daylight gets its first lamp.
const DUSK: f32 = 0.3;
/// Looks are so many degrees apart, at the least.
const DEGREES: f32 = 5.0;

// #region edit
/// Something that can be done to a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Puts a point somewhere else, or turns a look towards a place.
    Move(Part, Vec2),
    /// Gives a rectangle another place or size.
    Reshape(Part, Area),
    /// Takes something away.
    Remove(Part),
    /// Adds a wall, a crate or a rug.
    AddBlock(Block, Area),
    // #endregion
    /// Adds a lamp, with its reach.
    AddLamp(Vec2, f32),
    /// Adds a guard, with his route.
    AddGuard(Vec<Vec2>),
    /// Gives a guard a waypoint, at a position in his route.
    AddStop(usize, usize, Vec2),
    /// Gives a guard at a post one more way to look.
    AddLook(usize),
    /// Sets a lamp's reach.
    Reach(usize, f32),
    /// Sets the light that is everywhere.
    Light(f32),
    /// Sets how many pebbles the player has.
    Pebbles(u32),
    /// Sets how many knock-outs.
    Knockouts(u32),
    /// Moves the right and the bottom wall.
    Size(Vec2),
    /// Sets the kind of building.
    Place(Place),
    /// Sets some words, in one language or else in both.
    Words(Text, Option<Lang>, String),
}

/// Which of a level's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    /// What it is called.
    Name,
    /// What the player is told before starting.
    Hint,
    /// What the player is told after an escape.
    Ending,
}

impl Text {
    /// The words as a level has them.
    pub fn of(self, plan: &Plan) -> Phrase {
        match self {
            Self::Name => plan.name.clone(),
            Self::Hint => plan.hint.clone(),
            Self::Ending => plan.setting.ending.clone().unwrap_or("".into()),
        }
    }

    /// How many characters they may have.
    pub fn longest(self) -> usize {
        if self == Self::Name { LONGEST_NAME } else { LONGEST_HINT }
    }
}

impl Edit {
    // #region applied-to
    /// The level that it makes of another. That one stays as it is.
    pub fn applied_to(&self, plan: &Plan) -> Plan {
        let mut plan = plan.clone();
        match *self {
            Self::Move(part, to) => put(part, to, &mut plan),
            Self::Reshape(part, area) => reshape(part, area, &mut plan),
            Self::Remove(part) => remove(part, &mut plan),
            Self::AddBlock(block, area) => block.list_mut(&mut plan).push(area),
            // #endregion
            Self::AddLamp(at, reach) => add_lamp(at, reach, &mut plan),
            Self::AddGuard(ref route) => add_guard(route, &mut plan),
            Self::AddStop(guard, stop, at) => {
                plan.level.routes[guard].insert(stop, at);
                plan.looks[guard].clear();
            }
            Self::AddLook(guard) => add_look(guard, &mut plan),
            Self::Reach(lamp, reach) => plan.lighting.lamps[lamp].reach = reach,
            Self::Light(light) => plan.lighting.ambient = light,
            Self::Pebbles(count) => plan.pebbles = count,
            Self::Knockouts(count) => plan.knockouts = count,
            Self::Size(size) => resize(size, &mut plan),
            Self::Place(place) => plan.setting.place = place,
            Self::Words(text, lang, ref words) => {
                write(text, lang, words, &mut plan);
            }
        }
        plan
    }

    /// The part that it would add to a level, if it would add one.
    pub fn adds(&self, plan: &Plan) -> Option<Part> {
        Some(match *self {
            Self::AddBlock(it, _) => Part::Block(it, it.list(plan).len()),
            Self::AddLamp(..) => Part::Lamp(plan.lighting.lamps.len()),
            Self::AddGuard(_) => Part::Stop(plan.level.routes.len(), 0),
            Self::AddStop(guard, stop, _) => Part::Stop(guard, stop),
            Self::AddLook(guard) => Part::Look(guard, plan.looks[guard].len()),
            _ => return None,
        })
    }
}

fn put(part: Part, to: Vec2, plan: &mut Plan) {
    match part {
        Part::Start => plan.level.start = to,
        Part::Gem => plan.level.gem = to,
        Part::Lamp(index) => plan.lighting.lamps[index].at = to,
        Part::Stop(guard, stop) => plan.level.routes[guard][stop] = to,
        Part::Look(guard, look) => {
            let angle = bearing(plan.level.routes[guard][0], to);
            plan.looks[guard][look] = round(angle);
        }
        Part::Exit | Part::Block(..) => {}
    }
}

/// The nearest angle that is a round number of degrees, from 0 up.
fn round(angle: f32) -> f32 {
    let steps = (angle.to_degrees() / DEGREES).round() as i32;
    let turn = (360.0 / DEGREES) as i32;
    (steps.rem_euclid(turn) as f32 * DEGREES).to_radians()
}

fn reshape(part: Part, area: Area, plan: &mut Plan) {
    match part {
        Part::Exit => plan.level.exit = area,
        Part::Block(block, index) => block.list_mut(plan)[index] = area,
        _ => {}
    }
}

fn remove(part: Part, plan: &mut Plan) {
    match part {
        Part::Block(block, index) => _ = block.list_mut(plan).remove(index),
        Part::Lamp(index) => _ = plan.lighting.lamps.remove(index),
        Part::Stop(guard, 0) => {
            plan.level.routes.remove(guard);
            plan.looks.remove(guard);
        }
        Part::Stop(guard, stop) => _ = plan.level.routes[guard].remove(stop),
        Part::Look(guard, look) => _ = plan.looks[guard].remove(look),
        Part::Start | Part::Gem | Part::Exit => {}
    }
}

fn add_lamp(at: Vec2, reach: f32, plan: &mut Plan) {
    let lighting = &mut plan.lighting;
    if lighting.lamps.is_empty() && lighting.ambient == 1.0 {
        lighting.ambient = DUSK;
    }
    lighting.lamps.push(Lamp { at, reach, lit: true });
}

/// One who stands still begins by looking at where the player starts.
fn add_guard(route: &[Vec2], plan: &mut Plan) {
    let looks = match *route {
        [post] => vec![round(bearing(post, plan.level.start))],
        _ => Vec::new(),
    };
    plan.level.routes.push(route.to_vec());
    plan.looks.push(looks);
}

fn add_look(guard: usize, plan: &mut Plan) {
    let last = plan.looks[guard].last().copied().unwrap_or(0.0);
    if plan.level.routes[guard].len() == 1 {
        plan.looks[guard].push(round(last + 90_f32.to_radians()));
    }
}

/// Whatever crosses a wall that has moved in is cut short there.
fn resize(size: Vec2, plan: &mut Plan) {
    plan.size = size;
    plan.level.walls[..OUTER_WALLS.len()].copy_from_slice(&outer_walls(size));
    for part in Part::all(plan) {
        if let Some(Area { min, max }) = part.area(plan) {
            reshape(part, Area { min, max: max.min(size) }, plan);
        }
    }
}

fn write(text: Text, lang: Option<Lang>, words: &str, plan: &mut Plan) {
    let old = text.of(plan);
    let [en, es] = [Lang::En, Lang::Es].map(|this| match lang {
        Some(other) if other != this => old.text(this).to_owned(),
        _ => tidy(words),
    });
    let is_empty = en.is_empty() && es.is_empty();
    let words = Phrase::new(en, es);
    match text {
        Text::Name => plan.name = words,
        Text::Hint => plan.hint = words,
        Text::Ending if is_empty => plan.setting.ending = None,
        Text::Ending => plan.setting.ending = Some(words),
    }
}

/// Refuses what a level file could not hold, in words for someone who has none.
pub fn check(plan: &Plan) -> Result<(), Phrase> {
    plan.check_whole().map_err(explain)
}

fn explain(flaw: Flaw) -> Phrase {
    let steps: Vec<&str> = flaw.place.split('.').collect();
    match steps[..] {
        ["start"] => say(
            "That leaves the thief no room to stand.",
            "Así el ladrón se queda sin sitio.",
        ),
        ["gem"] => say(
            "That leaves no room round the gem.",
            "Así no queda sitio alrededor de la gema.",
        ),
        ["exit"] => say("That covers the exit.", "Así se tapa la salida."),
        ["lamps", _, "at"] => say(
            "That buries a lamp in something solid.",
            "Así una lámpara queda dentro de algo sólido.",
        ),
        ["guards", _, "route", _] => say(
            "That leaves a guard no room, or cuts his round in two.",
            "Así un guardia se queda sin sitio, o se le corta la ronda.",
        ),
        ["walls" | "crates" | "rugs", _] | ["exit", _] => say(
            "That leaves something outside the building. Move it first.",
            "Así algo queda fuera del edificio. Muévelo antes.",
        ),
        _ => flaw.why,
    }
}
