//! The `bridges` program: one title screen, both games behind it, and the
//! keeping of progress, which nothing else in this crate does.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
#[cfg(target_arch = "wasm32")]
mod desk;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod scribe;
#[cfg(target_arch = "wasm32")]
mod tablet;

use super::expedition::view::{BACK, draw_back};
use super::expedition::{Class, Expedition};
use super::layout::slot;
use super::view::palette::{GOLD, SUCCESS, TRAY};
use super::{Classic, Scene, Tuning};
use crate::shell::shapes::{Grow, rounded};
use crate::shell::{
    Button, Checked, Frame, Input, Phrase, Program, Style, prompt, say,
};
use macroquad::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The title screen's way to the expedition, over the far cliff.
const OFFER: Rect = Rect::new(428.0, 196.0, 184.0, 72.0);

/// Does what the command line, or the page, asks.
// Being inline, it is compiled with its program, and no chapter waits for it.
#[inline]
pub fn run() {
    #[cfg(not(target_arch = "wasm32"))]
    commands::run();
    #[cfg(target_arch = "wasm32")]
    tablet::run();
}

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
    /// For a class. With a topic fixed, it opens on the expedition.
    fn of(class: Class) -> Self {
        let opens = if class.topic.is_some() {
            Mode::Expedition
        } else {
            Mode::Classic
        };
        Self { tuning: Tuning::default(), class, opens }
    }
}

impl Checked for FullSetup {
    fn check(&self) -> Result<(), Phrase> {
        self.tuning.check()?;
        self.class.check()
    }
}

/// Both games. Run through [`run`] it keeps progress, and otherwise it does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Full {
    /// The one that is showing.
    pub mode: Mode,
    /// The classic game.
    pub classic: Classic,
    /// The expedition.
    pub expedition: Expedition,
}

impl Full {
    fn tick_classic(&mut self, input: &Input) {
        match (&self.classic.scene, input.pressed) {
            (Scene::Title(_), key)
                if input.taps(OFFER) || key == Some(Button::Two) =>
            {
                self.mode = Mode::Expedition;
            }
            (Scene::Title(_), Some(Button::One)) => {
                self.classic.tick(&Input::pressing(Button::Confirm));
            }
            (Scene::End { .. }, key)
                if input.taps(BACK) || key == Some(Button::Undo) =>
            {
                self.classic.scene = Scene::Title(Default::default());
            }
            _ => self.classic.tick(input),
        }
    }
}

/// Names both games. The classic title's own button says only "start".
fn draw_offer(frame: &Frame) {
    let quick = say(
        "Quick game\nTap, or Space",
        "Partida rápida\nToca o pulsa Espacio",
    );
    prompt::draw(quick, Rect { w: OFFER.w, ..slot(4) }, GOLD, frame);
    rounded(OFFER.grow(2.0), 17.0, TRAY);
    rounded(OFFER, 15.0, SUCCESS);
    let at = |y| OFFER.center() + Vec2::Y * y;
    frame.write(Expedition::TITLE, at(-19.0), Style::center(19.0, TRAY));
    frame.write("+   −   ×   ½".to_owned(), at(3.0), Style::center(19.0, TRAY));
    frame.write(
        say("Tap here, or press 2", "Toca aquí o pulsa 2"),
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
         expedition, Space crosses.",
        "En la portada, Espacio o 1 abre el juego clásico, y 2, la expedición.\n\
         Toca un bloque o pulsa su tecla; Z deshace. En la expedición, Espacio \
         cruza.",
    );
    const PANEL: bool = false;
    const NAMES: bool = true;

    type Setup = FullSetup;

    fn start(FullSetup { tuning, class, opens }: FullSetup, seed: u64) -> Self {
        let classic = Classic::start(tuning, seed);
        Self {
            mode: opens,
            classic,
            expedition: Expedition::start(class, seed),
        }
    }

    fn tick(&mut self, input: &Input) {
        match self.mode {
            Mode::Classic => self.tick_classic(input),
            Mode::Expedition if self.expedition.leaves(input) => {
                self.mode = Mode::Classic
            }
            Mode::Expedition => self.expedition.tick(input),
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let back = || draw_back(say("Title", "Portada"), "Z", frame);
        match self.mode {
            Mode::Classic => self.classic.draw(&before.classic, frame),
            Mode::Expedition => self.expedition.draw(&before.expedition, frame),
        }
        match (self.mode, &self.classic.scene) {
            (Mode::Classic, Scene::Title(_)) => draw_offer(frame),
            (Mode::Classic, Scene::End { .. }) => back(),
            (Mode::Expedition, _) if self.expedition.is_at_the_door() => back(),
            _ => {}
        }
    }

    fn state(&self) -> String {
        match self.mode {
            Mode::Classic => self.classic.state(),
            Mode::Expedition => self.expedition.state(),
        }
    }
}
