//! Reads a level file. The book's appendix on levels describes the format.

use super::entry::{Entry, KEYS, on_line};
use crate::basics::limits::{known_format, size};
use crate::basics::{FIELD, Phrase, say};
use crate::say;
use crate::stealth::heist::limits::{self, Survey};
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
            let (at, cause) =
                (error.span().unwrap_or_default(), error.message());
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
        read(root)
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
    let format = entry.whole(u32::MAX)?;
    known_format(format, FORMAT).map_err(|why| entry.fault(&why))
}

fn read(root: Entry) -> Result<Plan, Phrase> {
    let areas = |name| {
        each(root, name, "[[x, y, width, height], …]", limits::MOST_AREAS, area)
    };
    let level = Level {
        walls: [OUTER_WALLS.to_vec(), areas("walls")?].concat(),
        crates: areas("crates")?,
        shadows: Vec::new(),
        start: point(root.needs("start")?)?,
        exit: area(root.needs("exit")?)?,
        gem: point(root.needs("gem")?)?,
        routes: Vec::new(),
    };
    let survey = Survey::new(&level, &Tuning::CLASSIC);
    for (name, at) in [("start", level.start), ("gem", level.gem)] {
        let entry = root.needs(name)?;
        survey.player_fits(name, at).map_err(|why| entry.fault(&why))?;
    }
    let exit = root.needs("exit")?;
    survey.exit_is_open().map_err(|why| exit.fault(&why))?;
    let lamps = each(root, "lamps", "[[lamps]]", limits::MOST_LAMPS, |e| {
        lamp(e, &survey)
    })?;
    let guards =
        each(root, "guards", "[[guards]]", limits::MOST_GUARDS, |e| {
            guard(e, &survey)
        })?;
    let (routes, looks) = guards.into_iter().unzip();

    let words =
        |name, longest| root.get(name).map(|e| e.phrase(longest)).transpose();
    let tally =
        |name| root.get(name).map_or(Ok(0), |e| e.whole(limits::MOST_TRICKS));
    let ambient = root.get("light").map_or(Ok(1.0), |e| e.number(0.0..=1.0))?;
    Ok(Plan {
        name: words("name", limits::LONGEST_NAME)?
            .unwrap_or(say("Your level", "Tu nivel")),
        hint: words("hint", limits::LONGEST_HINT)?.unwrap_or(say("", "")),
        level: Level { routes, ..level },
        looks,
        lighting: Lighting { ambient, lamps },
        pebbles: tally("pebbles")?,
        knockouts: tally("knockouts")?,
    })
}

/// The items of a list that may be left out.
fn each<'a, T>(
    table: Entry<'a>,
    name: &'a str,
    shape: &str,
    most: usize,
    read: impl Fn(Entry<'a>) -> Result<T, Phrase>,
) -> Result<Vec<T>, Phrase> {
    let items = table.get(name).map(|list| list.list(shape, 0..=most));
    items.transpose()?.into_iter().flatten().map(read).collect()
}

fn point(entry: Entry) -> Result<Vec2, Phrase> {
    let [x, y] = entry.named(["x", "y"])?;
    Ok(vec2(x.number(0.0..=FIELD.x)?, y.number(0.0..=FIELD.y)?))
}

fn area(entry: Entry) -> Result<Area, Phrase> {
    let [x, y, width, height] = entry.named(["x", "y", "width", "height"])?;
    let min = vec2(x.number(0.0..=FIELD.x)?, y.number(0.0..=FIELD.y)?);
    let side = |side: Entry, most: f32| match side.number(f32::MIN..=f32::MAX) {
        Ok(..0.0) => Err(side.must_be(&say(
            "positive: a size cannot be negative",
            "positivo: un tamaño no puede ser negativo",
        ))),
        _ => side.number(1.0..=most),
    };
    Ok(Area {
        min,
        max: min + vec2(side(width, FIELD.x)?, side(height, FIELD.y)?),
    })
}

fn lamp(entry: Entry, survey: &Survey) -> Result<Lamp, Phrase> {
    let place = entry.table_of(&["at", "reach"])?.needs("at")?;
    let at = point(place)?;
    survey.lamp_fits(at).map_err(|why| place.fault(&why))?;
    let reach = entry.needs("reach")?.number(limits::LAMP_REACHES)?;
    Ok(Lamp { at, reach, lit: true })
}

/// A guard's route, and the angles that it looks along.
fn guard(
    entry: Entry,
    survey: &Survey,
) -> Result<(Vec<Vec2>, Vec<f32>), Phrase> {
    let stops = entry.table_of(&["route", "looks"])?.needs("route")?;
    let stops = stops.list("[[x, y], …]", 1..=limits::MOST_WAYPOINTS)?;
    let route: Vec<_> =
        stops.iter().map(|&stop| point(stop)).collect::<Result<_, _>>()?;
    survey
        .guard_walks(&route)
        .map_err(|(stop, why)| stops[stop].fault(&why))?;

    let degrees =
        |look: Entry| look.number(-360.0..=360.0).map(f32::to_radians);
    let looks =
        each(entry, "looks", "[0, 90, …]", limits::MOST_WAYPOINTS, degrees)?;
    if !looks.is_empty() && route.len() > 1 {
        return Err(entry.needs("looks")?.fault(&say(
            "looks is for a guard at a post, whose route has one waypoint",
            "looks es para un guardia en un puesto, con un solo punto de ruta",
        )));
    }
    Ok((route, looks))
}
