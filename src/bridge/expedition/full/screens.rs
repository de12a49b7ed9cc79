//! The `bridges` program: one title screen, and both games behind it.

use crate::basics::{Button, Checked, Edition, Effect, Input, Phrase};
use crate::basics::{Sound, say};
use crate::bridge::expedition::screens::{BACK, draw_back};
use crate::bridge::expedition::speech::{gap_is, spoken};
use crate::bridge::expedition::{Class, Expedition};
use crate::bridge::view::palette::{SUCCESS, TRAY};
use crate::bridge::view::{column, draw_start};
use crate::bridge::{Classic, Feedback, Scene, Tuning, words};
use crate::shell::Program;
use crate::ui::shapes::{Grow, rounded};
use crate::ui::{Frame, Style, Upright, question};
use macroquad::math::{Rect, Vec2};
use macroquad::shapes::draw_rectangle;
use serde::{Deserialize, Serialize};

/// The title screen's way to the expedition, over the far cliff.
const OFFER: Rect = Rect::new(428.0, 196.0, 184.0, 72.0);
/// Its way to the classic game, which saves nothing.
const QUICK: Rect = Rect::new(428.0, 288.0, 184.0, 58.0);

/// One of the two games.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The classic game, whose title screen offers both.
    #[default]
    Classic,
    /// The expedition.
    Expedition,
}

/// All that both games start from. A [`Classic`]'s setup reads as one too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullSetup {
    /// The classic game's numbers.
    #[serde(flatten)]
    pub tuning: Tuning,
    /// The expedition's children.
    #[serde(default)]
    pub class: Class,
    /// The game that shows first.
    #[serde(default)]
    pub opens: Mode,
}

impl FullSetup {
    /// For a class. With the work set, it opens on the expedition.
    pub(crate) fn of(class: Class) -> Self {
        let opens =
            if class.is_set_work() { Mode::Expedition } else { Mode::Classic };
        Self { tuning: Tuning::default(), class, opens }
    }
}

impl Checked for FullSetup {
    fn check(&self) -> Result<(), Phrase> {
        self.tuning.check()?;
        self.class.check()
    }
}

/// Both games. Run through [`run`](crate::bridge::run) it keeps progress, and otherwise it does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Full {
    /// The one that is showing.
    pub mode: Mode,
    /// The classic game.
    pub classic: Classic,
    /// The expedition.
    pub expedition: Expedition,
    /// Whether the player is being asked about leaving the classic game.
    pub is_asking: bool,
    /// The classic game's bridge and feedback that were last spoken of.
    said: Option<(u32, Feedback)>,
}

impl Full {
    /// Whether the title screen is showing.
    pub(crate) fn is_at_the_title(&self) -> bool {
        self.mode == Mode::Classic
            && matches!(self.classic.scene, Scene::Title(_))
    }

    fn tick_title(&mut self, input: &Input) {
        let starts_anywhere = self.expedition.class.edition == Edition::First;
        if input.taps(OFFER) || input.pressed == Some(Button::Two) {
            self.mode = Mode::Expedition;
        } else if input.taps(QUICK) || input.pressed == Some(Button::One) {
            self.classic.tick(&Input::pressing(Button::Confirm));
        } else if input.click().is_some() && !starts_anywhere {
            self.classic.tick(&Input::default());
        } else {
            self.classic.tick(input);
        }
    }

    fn tick_classic(&mut self, input: &Input) {
        let has_way_back = self.expedition.class.edition != Edition::First;
        let asks_back = |key| input.taps(BACK) || input.pressed == Some(key);
        match self.classic.scene {
            Scene::Title(_) => self.tick_title(input),
            Scene::Playing if has_way_back && asks_back(Button::Nine) => {
                match self.classic.game.crossed {
                    0 => self.leave_classic(),
                    _ => self.is_asking = true,
                }
            }
            Scene::End { .. } if asks_back(Button::Undo) => {
                self.classic.scene = Scene::Title(Default::default());
            }
            _ => self.classic.tick(input),
        }
    }

    /// What the classic game has to say, if that has changed.
    fn classic_speech(&mut self) -> Option<Phrase> {
        let game = &self.classic.game;
        let now = Some((game.crossed, game.round.feedback));
        let now = now.filter(|_| self.classic.scene == Scene::Playing);
        let before = std::mem::replace(&mut self.said, now);
        let (_, feedback) = now.filter(|_| now != before)?;
        let gap = game.round.bridge.puzzle.gap;
        let mut lines = words::message(&game.round);
        if feedback == Feedback::Empty {
            lines.insert(0, gap_is(&gap.to_string()));
        }
        lines.extend(game.news.map(|shift| words::news(shift, &game.tuning)));
        lines.into_iter().reduce(|all, one| all.join(" ", &one))
    }

    fn hear_answer(&mut self, input: &Input) {
        let Some(is_sure) = question::answer(input, Button::Nine) else {
            return;
        };
        self.is_asking = false;
        if is_sure {
            self.leave_classic();
        }
    }

    fn leave_classic(&mut self) {
        let dice = self.classic.game.dice.clone();
        self.classic = Classic::start(self.classic.game.tuning.clone(), 0);
        self.classic.game.dice = dice;
    }
}

/// Names both games. The classic title's own button says only "start".
fn draw_offer(frame: &Frame) {
    let quick = frame.keys_or(
        say(
            "Quick game\nTap here, or Space",
            "Partida rápida\nToca aquí, o Espacio",
        ),
        say("Quick game", "Partida rápida"),
    );
    draw_start(quick, frame);
    let narrow = Rect { w: 170.0, ..column::cell(6, frame) };
    let offer = frame.button(OFFER, narrow);
    rounded(offer.grow(2.0), 17.0, TRAY);
    rounded(offer, 15.0, SUCCESS);
    let at = |y: f32| offer.center() + Vec2::Y * (y + frame.either(0.0, 8.0));
    frame.write(Expedition::TITLE, at(-19.0), Style::center(19.0, TRAY));
    frame.write("+   −   ×   ½".to_owned(), at(3.0), Style::center(19.0, TRAY));
    if frame.is_upright() {
        return;
    }
    frame.write(
        frame.keys_or(
            say("Tap here, or press 2", "Toca aquí o pulsa 2"),
            say("Tap here", "Toca aquí"),
        ),
        at(23.0),
        Style::center(11.0, TRAY),
    );
}

impl Program for Full {
    const NAME: &str = Classic::NAME;
    const TITLE: Phrase = Classic::TITLE;
    const KEYS: Phrase = say(
        "On the title screen, Space or 1 starts the classic game, and 2 the \
         expedition.\nTap a block, or press its key; Z undoes. In the \
         expedition, Space crosses. 9 leaves a game.",
        "En la portada, Espacio o 1 abre el juego clásico, y 2, la expedición.\n\
         Toca un bloque o pulsa su tecla; Z deshace. En la expedición, Espacio \
         cruza. Con 9 sales de una partida.",
    );
    const UPRIGHT: Option<Upright> = Expedition::UPRIGHT;
    const PANEL: bool = false;
    const SPEAKS: bool = true;
    const NAMES: bool = true;
    const SINGLE_TAPS: bool = true;
    const SOUNDS: &[Sound] = Classic::SOUNDS;

    type Setup = FullSetup;

    fn start(FullSetup { tuning, class, opens }: FullSetup, seed: u64) -> Self {
        let classic = Classic::start(tuning, seed);
        Self {
            mode: opens,
            classic,
            expedition: Expedition::start(class, seed),
            is_asking: false,
            said: None,
        }
    }

    fn tick(&mut self, input: &Input) {
        match self.mode {
            Mode::Classic if self.is_asking => self.hear_answer(input),
            Mode::Classic => self.tick_classic(input),
            Mode::Expedition if self.expedition.leaves(input) => {
                self.mode = Mode::Classic
            }
            Mode::Expedition => self.expedition.tick(input),
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let back = |key| draw_back(say("Title", "Portada"), key, frame);
        match self.mode {
            Mode::Classic => self.classic.draw(&before.classic, frame),
            Mode::Expedition => self.expedition.draw(&before.expedition, frame),
        }
        match (self.mode, &self.classic.scene) {
            (Mode::Classic, Scene::Title(_)) => draw_offer(frame),
            (Mode::Classic, Scene::Playing) => {
                // The dots beside it still count the bridges.
                draw_rectangle(0.0, 0.0, BACK.w, 28.0, TRAY);
                back("9");
            }
            (Mode::Classic, Scene::End { .. }) => back("Z"),
            (Mode::Expedition, _) if self.expedition.is_at_the_door() => {
                back("Z")
            }
            _ => {}
        }
        if self.is_asking {
            let leave = say("Leave this game?", "¿Salir de esta partida?");
            question::draw(leave, Button::Nine, frame);
        }
    }

    fn effects(&mut self) -> Vec<Effect> {
        match self.mode {
            Mode::Classic => {
                let mut effects = self.classic.effects();
                effects.extend(
                    self.classic_speech().map(|it| Effect::Say(spoken(&it))),
                );
                effects
            }
            Mode::Expedition => self.expedition.effects(),
        }
    }

    fn menu_button(&self) -> Option<Vec2> {
        match self.mode {
            Mode::Classic => self.classic.menu_button(),
            Mode::Expedition => self.expedition.menu_button(),
        }
    }

    fn counts_taps(&self, at: Vec2) -> bool {
        self.mode == Mode::Expedition && self.expedition.counts_taps(at)
    }

    fn state(&self) -> String {
        match self.mode {
            Mode::Classic => self.classic.state(),
            Mode::Expedition => self.expedition.state(),
        }
    }
}
