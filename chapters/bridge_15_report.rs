// One child, two tablets, and three ways of putting their progress together.

use games_inside_out::bridge::expedition::{
    Attempt, Help, Outcome, Progress, Record, Skill, Sum,
};
use games_inside_out::bridge::view::palette::{
    BLOCK, FALLING, GOLD, SKY, SUCCESS, TRAY,
};
use games_inside_out::lab::{ACCENT, INK, Knob, SOFT_INK, switch};
use games_inside_out::say;
use games_inside_out::shell::shapes::{Grow, rounded};
use games_inside_out::shell::{
    self, Frame, Input, Phrase, Program, Style, Upright, say,
};
use macroquad::prelude::*;

const NAMES: [&str; 2] = ["A", "B"];
/// As many as a tablet has room to show.
const MOST_BRIDGES: u32 = 24;

/// What one tablet would hold, kept in each of the three ways at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tablet {
    pub built_here: u32,
    pub replaced: u32,
    pub added: u32,
    pub log: Progress,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Classroom {
    tablets: [Tablet; 2],
    shows_ids: bool,
}

impl Tablet {
    fn build(&mut self, name: &str) {
        self.built_here += 1;
        self.replaced += 1;
        self.added = self.added.saturating_add(1);
        let outcome = Outcome {
            sum: Sum::new(Skill::AddToTen, &[4, 3]),
            help: Help::None,
            mistakes: 0,
        };
        let attempt = (
            format!("{name}{:02}", self.built_here),
            Attempt { at: 0, outcome },
        );
        self.log
            .add(Record { attempts: [attempt].into(), ..Record::default() });
    }

    // #region import
    pub fn import(&mut self, file: Tablet) {
        self.replaced = file.replaced;
        self.added = self.added.saturating_add(file.added);
        self.log.merge(file.log);
    }
    // #endregion

    pub fn counts(&self) -> [u32; 3] {
        [self.replaced, self.added, self.log.bridges() as u32]
    }
}

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// The bridges that were right first time, of those since a given second.
fn clean_since(record: &Record, since: u64) -> usize {
    let attempts = record.attempts.values();
    attempts.filter(|it| it.at >= since && it.outcome.mistakes == 0).count()
}
// #endregion

fn screen(tablet: usize) -> Rect {
    Rect::new(12.0 + 316.0 * tablet as f32, 40.0, 300.0, 246.0)
}

/// Each tablet has two: one that builds, and one that imports.
fn button(index: usize) -> Rect {
    Rect::new(
        screen(index / 2).x + 153.0 * (index % 2) as f32,
        294.0,
        147.0,
        58.0,
    )
}

impl Classroom {
    fn truth(&self) -> u32 {
        self.tablets.iter().map(|tablet| tablet.built_here).sum()
    }

    fn draw_tablet(&self, index: usize, frame: &Frame) {
        let tablet = &self.tablets[index];
        let narrow = Rect::new(4.0, 32.0 + 251.0 * index as f32, 352.0, 200.0);
        let screen = frame.either(screen(index), narrow);
        // A phone has less height for it, and more width.
        let squeeze = frame.either(1.0, 0.78);
        let name = NAMES[index];
        rounded(screen, 14.0, TRAY);
        let write = |words, y, style| {
            frame.write(words, screen.point() + vec2(16.0, y * squeeze), style)
        };
        write(
            say!("Tablet {name}", "Tableta {name}"),
            22.0,
            Style::left(17.0, INK),
        );
        let ways = [
            say("Total, replaced", "Un total, que se sustituye"),
            say("Total, added to", "Un total, que se suma"),
            say("Log, merged", "Un registro, que se une"),
        ];
        for ((way, count), y) in
            ways.into_iter().zip(tablet.counts()).zip([58.0, 88.0, 118.0])
        {
            write(way, y, Style::left(14.0, SOFT_INK));
            let (sign, color) = if count == self.truth() {
                ("=", SUCCESS)
            } else {
                ("≠", FALLING)
            };
            let text = format!("{count} {sign} {}", self.truth());
            frame.write_in(
                text,
                Rect::new(
                    screen.right() - 104.0,
                    screen.y + y * squeeze - 12.0,
                    90.0,
                    24.0,
                ),
                Style::right(18.0, color),
            );
        }
        let ids =
            tablet.log.records().flat_map(|record| record.attempts.keys());
        for (place, id) in (0_u8..).zip(ids) {
            let corner = screen.point()
                + vec2(
                    14.0 + 34.5 * f32::from(place % 8),
                    (144.0 * squeeze)
                        + frame.either(32.0, 29.0) * f32::from(place / 8),
                );
            let chip = Rect::new(corner.x, corner.y, 31.0, 27.0);
            rounded(
                chip,
                5.0,
                if id.starts_with(NAMES[0]) { GOLD } else { ACCENT },
            );
            if self.shows_ids {
                frame.write(
                    id.clone(),
                    chip.center(),
                    Style::center(12.0, TRAY),
                );
            }
        }
    }
}

impl Program for Classroom {
    const NAME: &str = "bridge_15_report";
    const KEYS: Phrase = say(
        "Tap a button, or press its key.",
        "Toca un botón o pulsa su tecla.",
    );
    const TAPS: Phrase = say("Tap a button.", "Toca un botón.");
    const UPRIGHT: Option<Upright> =
        Some(Upright { height: 534.0, shows: None, top: 0.0, color: SKY });

    type Setup = ();

    fn start((): (), _seed: u64) -> Self {
        Self { shows_ids: true, ..Self::default() }
    }

    fn tick(&mut self, input: &Input) {
        let tapped = input
            .click()
            .and_then(|at| (0..4).find(|&index| button(index).contains(at)));
        let Some(index) = tapped.or(input.digit()).filter(|&index| index < 4)
        else {
            return;
        };
        let tablet = index / 2;
        let other = self.tablets[1 - index / 2].clone();
        if index % 2 == 1 {
            self.tablets[tablet].import(other);
        } else if self.truth() < MOST_BRIDGES {
            self.tablets[tablet].build(NAMES[tablet]);
        }
    }

    fn draw(&self, _before: &Self, frame: &Frame) {
        clear_background(SKY);
        let truth = self.truth();
        let words = say!(
            "Bridges that she has really built: {truth}",
            "Puentes que ha construido de verdad: {truth}"
        );
        let room = Rect::new(4.0, 6.0, frame.page().w - 8.0, 28.0);
        frame.write_in(words, room, Style::center(18.0, GOLD));
        for tablet in 0..2 {
            self.draw_tablet(tablet, frame);
        }
        for index in 0..4 {
            let x = 4.0 + 178.0 * (index % 2) as f32;
            let y = 235.0 + 251.0 * (index / 2) as f32;
            let place =
                frame.button(button(index), Rect::new(x, y, 174.0, 46.0));
            let key = index + 1;
            let other = NAMES[1 - index / 2];
            let words = match index % 2 {
                0 => say("Build a bridge", "Construir un puente"),
                _ => say!("Import {other}'s file", "Importar el de {other}"),
            };
            rounded(place, 10.0, BLOCK);
            frame.write_in(
                words,
                Rect { h: 46.0, ..place }.grow(-6.0),
                Style::center(15.0, WHITE),
            );
            if frame.hands == shell::Hands::Keys && !frame.is_upright() {
                let at = place.center() + Vec2::Y * 18.0;
                frame.write(
                    say!("key {key}", "tecla {key}"),
                    at,
                    Style::center(10.0, INK),
                );
            }
        }
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        vec![switch(say("Ids", "Identificadores"), &mut self.shows_ids)]
    }
}

fn main() {
    shell::run::<Classroom>();
}
