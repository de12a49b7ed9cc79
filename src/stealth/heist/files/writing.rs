//! Writes a level file that reads back as the very same level.

use crate::basics::{FIELD, Lang, Phrase};
use crate::stealth::Area;
use crate::stealth::heist::{OUTER_WALLS, Place, Plan, Setting};
use macroquad::math::Vec2;
use toml_writer::ToTomlValue;

impl Plan {
    /// The level as a file. Whatever is as usual is left out.
    pub fn to_toml(&self) -> String {
        let Self { level, lighting, setting, .. } = self;
        let is_plain = self.size == FIELD && *setting == Setting::default();
        let mut file = File::default();
        file.key("format", if is_plain { 1 } else { 2 });
        file.key("name", phrase(&self.name));
        file.unless("hint", phrase(&self.hint), "\"\"");
        if let Some(ending) = &setting.ending {
            file.key("ending", phrase(ending));
        }
        file.unless("size", point(self.size), &point(FIELD));
        file.unless("place", word(setting.place), &word(Place::default()));
        file.line("");
        file.key("start", point(level.start));
        file.key("exit", rectangle(&level.exit));
        file.key("gem", point(level.gem));
        file.unless("light", lighting.ambient.to_string(), "1");
        file.unless("pebbles", self.pebbles.to_string(), "0");
        file.unless("knockouts", self.knockouts.to_string(), "0");
        file.rectangles("walls", &level.walls[OUTER_WALLS.len()..]);
        file.rectangles("crates", &level.crates);
        file.rectangles("rugs", &setting.rugs);
        for lamp in &lighting.lamps {
            file.line("\n[[lamps]]");
            file.key("at", point(lamp.at));
            file.key("reach", lamp.reach);
        }
        for (route, looks) in level.routes.iter().zip(&self.looks) {
            file.line("\n[[guards]]");
            file.key("route", list(route.iter().copied().map(point)));
            file.unless(
                "looks",
                list(looks.iter().copied().map(degrees)),
                "[]",
            );
        }
        file.0
    }

    /// A name for its file, with nothing in it that a system could misread.
    pub fn file_name(&self, lang: Lang) -> String {
        let name = self.name.text(lang).to_lowercase();
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|it| !it.is_empty()).collect();
        // Windows keeps some names of three or four letters for its devices.
        match words.join("-") {
            stem if stem.len() > 4 => format!("{stem}.toml"),
            stem if stem.is_empty() => "level.toml".to_owned(),
            stem => format!("level-{stem}.toml"),
        }
    }
}

#[derive(Default)]
struct File(String);

impl File {
    fn line(&mut self, line: &str) {
        self.0.push_str(line);
        self.0.push('\n');
    }

    fn key(&mut self, key: &str, value: impl std::fmt::Display) {
        self.line(&format!("{key} = {value}"));
    }

    fn unless(&mut self, key: &str, value: String, usual: &str) {
        if value != usual {
            self.key(key, value);
        }
    }

    fn rectangles(&mut self, key: &str, areas: &[Area]) {
        if areas.is_empty() {
            return;
        }
        self.line(&format!("\n{key} = ["));
        for area in areas {
            self.line(&format!("  {},", rectangle(area)));
        }
        self.line("]");
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn phrase(words: &Phrase) -> String {
    let [en, es] =
        [Lang::En, Lang::Es].map(|it| words.text(it).to_toml_value());
    if en == es { en } else { format!("{{ en = {en}, es = {es} }}") }
}

fn word(place: Place) -> String {
    let named = Place::NAMED.iter().find(|(_, it)| *it == place);
    named.expect("every place has a word").0.to_toml_value()
}

fn point(Vec2 { x, y }: Vec2) -> String {
    format!("[{x}, {y}]")
}

fn rectangle(&Area { min, max }: &Area) -> String {
    let width = shortest(max.x - min.x, |width| min.x + width == max.x);
    let height = shortest(max.y - min.y, |height| min.y + height == max.y);
    format!("[{}, {}, {width}, {height}]", min.x, min.y)
}

fn degrees(angle: f32) -> String {
    shortest(angle.to_degrees(), |it| it.to_radians() == angle).to_string()
}

/// The number near a guess that has the fewest digits, and is still right.
/// Going back from what the reader worked out is seldom exact.
fn shortest(guess: f32, is_right: impl Fn(f32) -> bool) -> f32 {
    let rounded = [1.0, 10.0, 100.0, 1e3].map(|it| (guess * it).round() / it);
    let near = [guess, guess.next_up(), guess.next_down()];
    rounded.into_iter().chain(near).find(|&it| is_right(it)).unwrap_or(guess)
}
