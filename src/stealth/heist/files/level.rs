//! Reads a level file. The book's appendix on levels describes the format.

use super::entry::{Entry, KEYS};
use super::syntax;
use crate::basics::limits::{known_format, size};
use crate::basics::{FIELD, Phrase, say};
use crate::say;
use crate::stealth::heist::limits::{LARGEST, MOST_BYTES};
use crate::stealth::heist::plan::outer_walls;
use crate::stealth::heist::{Lamp, Lighting, Place, Plan, Setting};
use crate::stealth::{Area, Level};
use macroquad::math::{Vec2, vec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest format.
const FORMAT: u32 = 2;
/// The keys that format 1 has not.
const NEW_KEYS: [&str; 4] = ["size", "place", "rugs", "ending"];

impl Plan {
    /// Reads a level file, or gives the line and the cause of its first fault.
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        size(text.len(), MOST_BYTES)?;
        let table = DeTable::parse(text)
            .map_err(|error| syntax::explain(text, &error))?;
        let root =
            Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let root = Entry::root(text, &root);
        // A newer format may have keys that would be unknown here.
        root.get("format").map(check_format).transpose()?;
        if root.table_of(KEYS)?.needs("format")?.whole()? == 1 {
            refuse_new_keys(root)?;
        }
        let plan = read(root)?;
        plan.check_whole()
            .map_err(|flaw| root.find(&flaw.place).fault(&flaw.why))?;
        Ok(plan)
    }
}

fn check_format(entry: Entry) -> Result<(), Phrase> {
    let format = entry.whole()?;
    known_format(format, FORMAT).map_err(|why| entry.fault(&why))
}

/// A file that says it is of format 1 must open in any version of the game.
fn refuse_new_keys(root: Entry) -> Result<(), Phrase> {
    for key in NEW_KEYS {
        if let Some(entry) = root.get(key) {
            return Err(entry.fault(&say!(
                "to use {key}, write format = 2",
                "para usar {key}, escribe format = 2",
            )));
        }
    }
    Ok(())
}

fn read(root: Entry) -> Result<Plan, Phrase> {
    const AREAS: &str = "[[x, y, width, height], …]";
    let size = root.or("size", FIELD, level_size)?;
    let point = |entry| point(entry, size);
    let area = |entry| area(entry, size);
    let mut walls = outer_walls(size).to_vec();
    walls.extend(each(root, "walls", AREAS, area)?);
    let guards = each(root, "guards", "[[guards]]", |it| guard(it, size))?;
    let (routes, looks) = guards.into_iter().unzip();
    Ok(Plan {
        name: root.or("name", Plan::UNNAMED, Entry::phrase)?,
        hint: root.or("hint", say("", ""), Entry::phrase)?,
        level: Level {
            walls,
            crates: each(root, "crates", AREAS, area)?,
            shadows: Vec::new(),
            start: point(root.needs("start")?)?,
            exit: area(root.needs("exit")?)?,
            gem: point(root.needs("gem")?)?,
            routes,
        },
        looks,
        lighting: Lighting {
            ambient: root.or("light", 1.0, Entry::number)?,
            lamps: each(root, "lamps", "[[lamps]]", |it| lamp(it, size))?,
        },
        pebbles: root.or("pebbles", 0, Entry::whole)?,
        knockouts: root.or("knockouts", 0, Entry::whole)?,
        size,
        setting: Setting {
            place: root.or("place", Place::default(), place)?,
            rugs: each(root, "rugs", AREAS, area)?,
            ending: root.or("ending", None, |it| it.phrase().map(Some))?,
        },
    })
}

fn level_size(entry: &Entry) -> Result<Vec2, Phrase> {
    let [width, height] = entry.named(["width", "height"])?;
    width.whole()?;
    height.whole()?;
    let width = width.between(FIELD.x..=LARGEST.x)?;
    Ok(vec2(width, height.between(FIELD.y..=LARGEST.y)?))
}

fn place(entry: &Entry) -> Result<Place, Phrase> {
    let word = entry.words()?;
    for (name, place) in Place::NAMED {
        if word.eq_ignore_ascii_case(name) {
            return Ok(place);
        }
    }
    let names = Place::NAMED.map(|(name, _)| name).join(", ");
    Err(entry.must_be(&say!("one of {names}", "uno de estos: {names}")))
}

/// The items of a list that may be left out.
fn each<'a, T>(
    table: Entry<'a>,
    name: &'a str,
    shape: &str,
    read: impl Fn(Entry<'a>) -> Result<T, Phrase>,
) -> Result<Vec<T>, Phrase> {
    let items = table.or(name, Vec::new(), |list| list.list(shape))?;
    items.into_iter().map(read).collect()
}

fn point(entry: Entry, size: Vec2) -> Result<Vec2, Phrase> {
    let [x, y] = entry.named(["x", "y"])?;
    Ok(vec2(x.between(0.0..=size.x)?, y.between(0.0..=size.y)?))
}

fn area(entry: Entry, size: Vec2) -> Result<Area, Phrase> {
    let [x, y, width, height] = entry.named(["x", "y", "width", "height"])?;
    let min = vec2(x.between(0.0..=size.x)?, y.between(0.0..=size.y)?);
    let side = |side: Entry, most: f32| match side.number() {
        Ok(..0.0) => Err(side.must_be(&say(
            "positive: a size cannot be negative",
            "positivo: un tamaño no puede ser negativo",
        ))),
        _ => side.between(1.0..=most),
    };
    Ok(Area {
        min,
        max: min + vec2(side(width, size.x)?, side(height, size.y)?),
    })
}

fn lamp(entry: Entry, size: Vec2) -> Result<Lamp, Phrase> {
    entry.table_of(&["at", "reach"])?;
    let at = point(entry.needs("at")?, size)?;
    Ok(Lamp { at, reach: entry.needs("reach")?.number()?, lit: true })
}

/// A guard's route, and the angles that it looks along.
fn guard(entry: Entry, size: Vec2) -> Result<(Vec<Vec2>, Vec<f32>), Phrase> {
    entry.table_of(&["route", "looks"])?.needs("route")?;
    let route = each(entry, "route", "[[x, y], …]", |it| point(it, size))?;
    let radians = |degrees: Entry| Ok(degrees.number()?.to_radians());
    let looks = each(entry, "looks", "[0, 90, …]", radians)?;
    if !looks.is_empty() && route.len() > 1 {
        return Err(entry.needs("looks")?.fault(&say(
            "looks is for a guard at a post, whose route has one waypoint",
            "looks es para un guardia en un puesto, con un solo punto de ruta",
        )));
    }
    Ok((route, looks))
}
