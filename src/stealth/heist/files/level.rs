//! Reads a level file. The book's appendix on levels describes the format.

use super::entry::{Entry, KEYS, on_line};
use crate::basics::limits::{known_format, size};
use crate::basics::{FIELD, Phrase, say};
use crate::say;
use crate::stealth::heist::limits::{Flaw, at};
use crate::stealth::heist::survey::Survey;
use crate::stealth::heist::{Lamp, Lighting, OUTER_WALLS, Plan};
use crate::stealth::{Area, Level, Tuning};
use macroquad::math::{Vec2, vec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest format.
const FORMAT: u32 = 1;
/// The largest level file.
pub const MOST_BYTES: usize = 256 << 10;

impl Plan {
    /// Reads a level file, or gives the line and the cause of its first fault.
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        size(text.len(), MOST_BYTES)?;
        let table = DeTable::parse(text).map_err(|error| {
            let at = error.span().unwrap_or_default();
            let cause = error.message();
            let why =
                say!("this is not TOML: {cause}", "esto no es TOML: {cause}");
            on_line(text, at.start, &likely_slip(text, at.start).unwrap_or(why))
        })?;
        let root =
            Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let root = Entry::root(text, &root);
        // A newer format may have keys that would be unknown here.
        root.get("format").map(check_format).transpose()?;
        root.table_of(KEYS)?.needs("format")?;
        let plan = read(root)?;
        check(&plan).map_err(|flaw| root.find(&flaw.place).fault(&flaw.why))?;
        Ok(plan)
    }
}

/// Words for the slips that TOML's own messages do not name.
fn likely_slip(text: &str, at: usize) -> Option<Phrase> {
    let (before, after) = text.split_at_checked(at)?;
    let is_pasted = |rest: &str| {
        rest.chars().take_while(|&c| c != '\n').any(|c| c == '\u{a0}')
    };
    if is_pasted(&text[before.rfind('\n').map_or(0, |end| end + 1)..]) {
        return Some(say(
            "this line has a no-break space, perhaps from pasting; type it again",
            "esta línea tiene un espacio de no separación, quizá por pegarla; escríbela de nuevo",
        ));
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    if before.ends_with(is_digit)
        && after
            .strip_prefix(',')
            .is_some_and(|rest| rest.starts_with(is_digit))
    {
        return Some(say(
            "write a decimal with a point, as in 0.5",
            "escribe los decimales con punto, como en 0.5",
        ));
    }
    let name = ["guards", "lamps"]
        .into_iter()
        .find(|name| after.starts_with(&format!("{name}]")))?;
    Some(say!(
        "write [[{name}]], with two brackets, above each one",
        "escribe [[{name}]], con doble corchete, encima de cada uno",
    ))
}

fn check_format(entry: Entry) -> Result<(), Phrase> {
    let format = entry.whole()?;
    known_format(format, FORMAT).map_err(|why| entry.fault(&why))
}

/// Beyond what any level keeps to, a reader's has a gem and an exit to reach.
fn check(plan: &Plan) -> Result<(), Flaw> {
    plan.check_numbers()?;
    let survey = Survey::new(&plan.level, &Tuning::CLASSIC);
    plan.check_places(&survey)?;
    at("gem", survey.player_fits("gem", plan.level.gem))?;
    at("exit", survey.exit_is_open())
}

fn read(root: Entry) -> Result<Plan, Phrase> {
    const AREAS: &str = "[[x, y, width, height], …]";
    let mut walls = OUTER_WALLS.to_vec();
    walls.extend(each(root, "walls", AREAS, area)?);
    let guards = each(root, "guards", "[[guards]]", guard)?;
    let (routes, looks) = guards.into_iter().unzip();
    Ok(Plan {
        name: root.or("name", say("Your level", "Tu nivel"), Entry::phrase)?,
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
            lamps: each(root, "lamps", "[[lamps]]", lamp)?,
        },
        pebbles: root.or("pebbles", 0, Entry::whole)?,
        knockouts: root.or("knockouts", 0, Entry::whole)?,
    })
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

fn point(entry: Entry) -> Result<Vec2, Phrase> {
    let [x, y] = entry.named(["x", "y"])?;
    Ok(vec2(x.between(0.0..=FIELD.x)?, y.between(0.0..=FIELD.y)?))
}

fn area(entry: Entry) -> Result<Area, Phrase> {
    let [x, y, width, height] = entry.named(["x", "y", "width", "height"])?;
    let min = vec2(x.between(0.0..=FIELD.x)?, y.between(0.0..=FIELD.y)?);
    let side = |side: Entry, most: f32| match side.number() {
        Ok(..0.0) => Err(side.must_be(&say(
            "positive: a size cannot be negative",
            "positivo: un tamaño no puede ser negativo",
        ))),
        _ => side.between(1.0..=most),
    };
    Ok(Area {
        min,
        max: min + vec2(side(width, FIELD.x)?, side(height, FIELD.y)?),
    })
}

fn lamp(entry: Entry) -> Result<Lamp, Phrase> {
    entry.table_of(&["at", "reach"])?;
    let at = point(entry.needs("at")?)?;
    Ok(Lamp { at, reach: entry.needs("reach")?.number()?, lit: true })
}

/// A guard's route, and the angles that it looks along.
fn guard(entry: Entry) -> Result<(Vec<Vec2>, Vec<f32>), Phrase> {
    entry.table_of(&["route", "looks"])?.needs("route")?;
    let route = each(entry, "route", "[[x, y], …]", point)?;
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
