// Feed in bridges and mistakes, and watch the level and its aids follow.

use games_inside_out::bridge::layout::{chosen_block, slot};
use games_inside_out::bridge::view::{self, palette};
use games_inside_out::bridge::{Aids, Feedback, Ladder, Shift, Tuning, words};
use games_inside_out::lab::{self, Knob, Timeline, counter, switch};
use games_inside_out::say;
use games_inside_out::shell::shapes::{disc, rounded};
use games_inside_out::shell::{
    self, Dice, Frame, Input, Phrase, Program, Upright,
};
use games_inside_out::shell::{Style, say};
use macroquad::prelude::*;

const CHART: Rect = Rect::new(186.0, 44.0, 446.0, 228.0);
const ROBOT_PACE: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Crossed,
    Slipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    tuning: Tuning,
    pub ladder: Ladder,
    news: Option<Shift>,
    /// Each deed, and whether its bridge had a mistake already.
    timeline: Timeline<(Deed, bool)>,
    robot: bool,
    /// The highest level, from 1, that the robot finds easy.
    pub skill: u32,
    dice: Dice,
    ticks: u32,
}

impl Climb {
    pub fn feed(&mut self, deed: Deed) {
        self.timeline.push(self.ladder.level, (deed, self.ladder.slips > 0));
        self.news = match deed {
            Deed::Crossed => self.ladder.crossed(&self.tuning),
            Deed::Slipped => self.ladder.slipped(&self.tuning),
        };
    }

    // #region robot
    /// Not a child: a coin that is bent one way or the other by the level.
    pub fn robot_deed(&mut self) -> Deed {
        let easy = self.ladder.level < self.skill as usize;
        let slips_in_ten = if easy { 1 } else { 7 };
        match self.dice.roll(1..=10) <= slips_in_ten {
            true => Deed::Slipped,
            false => Deed::Crossed,
        }
    }
    // #endregion

    fn draw_levels(&self, frame: &Frame) {
        let chart = frame.either(CHART, Rect::new(128.0, 54.0, 228.0, 240.0));
        let rows = self.tuning.levels.len();
        for (row, level) in self.tuning.levels.iter().enumerate() {
            let y = Timeline::<Deed>::row_y(chart, rows, row);
            let number = row + 1;
            let (face, ink) = match row == self.ladder.level {
                true => (palette::GOLD, palette::TRAY),
                false => (palette::TRAY, lab::SOFT_INK),
            };
            let wide = Rect::new(8.0, y - 22.0, 172.0, 44.0);
            let card =
                frame.either(wide, Rect::new(4.0, y - 28.0, 120.0, 56.0));
            rounded(card, 8.0, face);
            let name = say!("Level {number}", "Nivel {number}");
            frame.write(
                name,
                card.point() + vec2(10.0, 13.0),
                Style::left(14.0, ink),
            );
            let room = Rect::new(
                card.x + 10.0,
                card.y + 22.0,
                card.w - 12.0,
                card.h - 24.0,
            );
            frame.write_in(list(level.aids), room, Style::left(11.0, ink));
        }
        self.timeline.draw(
            chart,
            rows,
            self.ladder.level,
            |&(deed, is_spoiled), at| {
                view::draw_mark(sign(deed), at, 7.5);
                // Only a clean bridge counts, so any other is dimmed.
                if deed == Deed::Crossed && is_spoiled {
                    disc(at, 8.0, palette::TRAY.with_alpha(0.6));
                }
            },
        );
    }

    fn draw_buttons(&self, frame: &Frame) {
        if !frame.is_upright() {
            view::draw_tray_bed();
        }
        for (index, deed, name) in [
            (0, Deed::Crossed, say("Bridge", "Puente")),
            (1, Deed::Slipped, say("Mistake", "Error")),
        ] {
            let narrow =
                Rect::new(8.0 + 176.0 * index as f32, 304.0, 168.0, 58.0);
            let button = frame.button(slot(index), narrow);
            let middle = button.center();
            rounded(button, 8.0, palette::BLOCK);
            view::draw_mark(sign(deed), middle - vec2(0.0, 9.0), 13.0);
            let style = Style::center(13.0, WHITE);
            frame.write(name, middle + vec2(0.0, 17.0), style);
            if !frame.is_upright() {
                view::draw_key(index, frame);
            }
        }
        let Ladder { streak, slips, .. } = self.ladder;
        let counts = say!(
            "Clean bridges in a row: {streak}\nMistakes on this bridge: {slips}",
            "Puentes seguidos sin error: {streak}\nErrores en este puente: {slips}",
        );
        let wide = Rect::new(236.0, 288.0, 390.0, 58.0);
        let room = frame.either(wide, Rect::new(12.0, 366.0, 340.0, 52.0));
        frame.write_in(counts, room, Style::left(15.0, lab::INK));
    }
}

fn sign(deed: Deed) -> Feedback {
    match deed {
        Deed::Crossed => Feedback::Exact,
        Deed::Slipped => Feedback::Over { block: 0, by: 0 },
    }
}

fn list(Aids { ruler, sum, clear }: Aids) -> Phrase {
    let names = [
        (ruler, say("ruler", "regla")),
        (sum, say("sum", "suma")),
        (clear, say("clear view", "vista despejada")),
    ];
    let present = names.into_iter().filter(|(on, _)| *on).map(|(_, name)| name);
    let listed = present.reduce(|list, name| list.join(", ", &name));
    listed.unwrap_or(say("no aids", "sin ayudas"))
}

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// Like `Ladder::crossed`, but quicker to promote until the first mistake.
fn crossed_eagerly(
    ladder: &mut Ladder,
    mistakes: u32,
    tuning: &Tuning,
) -> Option<Shift> {
    let eager = Tuning { streak_to_rise: 1, ..tuning.clone() };
    ladder.crossed(if mistakes == 0 { &eager } else { tuning })
}
// #endregion

impl Program for Climb {
    const NAME: &str = "bridge_06_adaptive";
    const KEYS: Phrase = say(
        "Tap either button, or press 1 or 2.",
        "Toca uno de los dos botones, o pulsa 1 o 2.",
    );
    const TAPS: Phrase =
        say("Tap either button.", "Toca uno de los dos botones.");
    const UPRIGHT: Option<Upright> = Some(Upright {
        height: 420.0,
        shows: None,
        top: 0.0,
        color: palette::SKY,
    });

    type Setup = Tuning;

    fn start(tuning: Tuning, seed: u64) -> Self {
        Self {
            tuning,
            ladder: Ladder::default(),
            news: None,
            timeline: Timeline::new(26),
            robot: false,
            skill: 2,
            dice: Dice::new(seed),
            ticks: 0,
        }
    }

    fn tick(&mut self, input: &Input) {
        self.ticks = (self.ticks + 1) % ROBOT_PACE;
        if let Some(button) = chosen_block(input, 2) {
            self.feed([Deed::Crossed, Deed::Slipped][button]);
        } else if self.robot && self.ticks == 0 {
            let deed = self.robot_deed();
            self.feed(deed);
        }
    }

    fn draw(&self, _before: &Self, frame: &Frame) {
        clear_background(palette::SKY);
        if let Some(shift) = self.news {
            let news = words::news(shift, &self.tuning);
            let room = Rect::new(12.0, 0.0, frame.page().w - 20.0, 44.0);
            frame.write_in(news, room, Style::left(17.0, palette::GOLD));
        }
        self.draw_levels(frame);
        self.draw_buttons(frame);
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        let Tuning { streak_to_rise, mistakes_to_drop, .. } = &mut self.tuning;
        vec![
            switch(say("Robot", "Robot"), &mut self.robot),
            counter(
                say("Robot's level", "Nivel del robot"),
                &mut self.skill,
                1..=4,
            ),
            counter(say("To rise", "Para subir"), streak_to_rise, 1..=6),
            counter(say("To drop", "Para bajar"), mistakes_to_drop, 1..=6),
        ]
    }
}

fn main() {
    shell::run::<Climb>();
}
