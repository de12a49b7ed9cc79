//! The `stealth` program: one title screen, and both games behind it.

mod marks;
mod title;

use crate::basics::{Button, Checked, Edition, Effect, Input, Phrase};
use crate::basics::{Sound, say};
use crate::shell::{Binding, GamepadButton, Program, Saved};
use crate::stealth::heist::{Campaign, Jobs, Screen};
use crate::stealth::{Classic, Level, Scene, Setup, Tuning};
use crate::ui::{Frame, question};
use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};

/// A gamepad has no 2 to open the heist with, so the button that throws does both.
const TOP_BUTTON: Button = Button::Own(0);

/// One of the two games.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The classic game, whose title screen offers both.
    #[default]
    Classic,
    /// The heist.
    Heist,
}

/// All that both games start from. A [`Classic`]'s setup reads as one too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullSetup {
    /// The classic game's level.
    pub level: Level,
    /// The classic game's numbers.
    pub tuning: Tuning,
    /// The heist's levels and numbers.
    #[serde(default)]
    pub heist: Jobs,
    /// The game that shows first.
    #[serde(default)]
    pub opens: Mode,
}

impl Default for FullSetup {
    fn default() -> Self {
        let Setup { level, tuning } = Setup::default();
        Self { level, tuning, heist: Jobs::default(), opens: Mode::Classic }
    }
}

impl Checked for FullSetup {
    fn check(&self) -> Result<(), Phrase> {
        self.tuning.check()?;
        self.level.check()?;
        self.heist.check()
    }
}

/// Both games, ready for [`run`](crate::shell::run).
#[derive(Clone, Debug, PartialEq)]
pub struct Full {
    /// The one that is showing.
    pub mode: Mode,
    /// The classic game.
    pub classic: Classic,
    /// The heist.
    pub campaign: Campaign,
    /// Whether the player is being asked about leaving the classic game.
    pub is_asking: bool,
    effects: Vec<Effect>,
}

impl Full {
    fn tick_classic(&mut self, input: &Input) {
        let key = input.pressed;
        let scenes = &self.classic.scenes;
        let is_first_edition = self.campaign.jobs.edition == Edition::First;
        let goes_back = key == Some(Button::Undo) || input.taps(title::LEAVE);
        match scenes.scene {
            Scene::Title
                if input.taps(title::HEIST) || key == Some(Button::Two) =>
            {
                self.mode = Mode::Heist;
            }
            Scene::Title if key == Some(Button::One) => {
                self.classic.tick(&Input::pressing(Button::Confirm));
            }
            Scene::Playing if goes_back && !is_first_edition => self.leave(),
            Scene::End(_) if input.taps(title::MENU) => self.show_title(),
            _ if key == Some(Button::Undo) => self.show_title(),
            _ => self.classic.tick(input),
        }
    }

    fn tick_heist(&mut self, input: &Input) {
        let before = self.campaign.ratings.clone();
        self.campaign.tick(input);
        let Campaign { jobs, ratings, .. } = &self.campaign;
        if *ratings != before {
            self.effects.push(Effect::save(&marks::won(jobs, ratings)));
        }
    }

    fn leave(&mut self) {
        if self.classic.scenes.age >= Campaign::LONG_ATTEMPT {
            self.is_asking = true;
        } else {
            self.show_title();
        }
    }

    fn hear_answer(&mut self, input: &Input) {
        let Some(is_sure) = question::answer(input, Button::Undo) else {
            return;
        };
        self.is_asking = false;
        if is_sure {
            self.show_title();
        }
    }

    fn show_title(&mut self) {
        let setup = self.classic.scenes.game.setup.clone();
        self.mode = Mode::Classic;
        self.classic = Classic::start(setup, 0);
    }
}

impl Program for Full {
    const NAME: &str = Classic::NAME;
    const TITLE: Phrase = Classic::TITLE;
    const KEYS: Phrase = say(
        "On the title screen, Space or 1 starts the classic game, and 2 the \
         heist.\nArrows or WASD move, and Z goes back. In the heist, Shift \
         runs, E or X uses,\nQ, C or a click throws, and T tries again.",
        "En la portada, Espacio o 1 abre el juego clásico, y 2, el golpe.\n\
         Muévete con las flechas o WASD, y vuelve con Z. En el golpe, Mayús \
         corre,\nE o X usa, Q, C o un clic lanza, y T repite.",
    );
    const PAD: bool = true;
    const ACTIONS: &[Button] = Campaign::ACTIONS;
    const BINDINGS: &[Binding] = &[Binding {
        button: TOP_BUTTON,
        name: say("Throw", "Lanzar"),
        keys: &[],
        gamepad: &[GamepadButton::North],
    }];
    const PANEL: bool = false;
    const SINGLE_TAPS: bool = true;
    const SAVES: bool = true;
    const SOUNDS: &[Sound] = Campaign::SOUNDS;

    type Setup = FullSetup;

    fn start(setup: FullSetup, seed: u64) -> Self {
        let FullSetup { level, tuning, heist, opens } = setup;
        let classic = Classic::start(Setup { level, tuning }, seed);
        Self {
            mode: opens,
            classic,
            campaign: Campaign::start(heist, seed),
            is_asking: false,
            effects: Vec::new(),
        }
    }

    fn tick(&mut self, input: &Input) {
        let pressed = match (input.pressed, self.mode) {
            (Some(TOP_BUTTON), Mode::Classic) => Some(Button::Two),
            (Some(TOP_BUTTON), Mode::Heist) => Some(Button::Throw),
            (pressed, _) => pressed,
        };
        let input = &Input { pressed, ..*input };
        let leaves = self.campaign.screen == Screen::Board
            && self.campaign.goes_back(input);
        match self.mode {
            Mode::Classic if self.is_asking => self.hear_answer(input),
            Mode::Classic => self.tick_classic(input),
            Mode::Heist if leaves => self.show_title(),
            Mode::Heist => self.tick_heist(input),
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        match self.mode {
            Mode::Classic => self.classic.draw(&before.classic, frame),
            Mode::Heist => self.campaign.draw(&before.campaign, frame),
        }
        title::draw(self, frame);
    }

    fn effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(match self.mode {
            Mode::Classic => self.classic.effects(),
            Mode::Heist => self.campaign.effects(),
        });
        effects
    }

    fn menu_button(&self) -> Option<Vec2> {
        match self.mode {
            Mode::Classic if self.classic.scenes.scene == Scene::Title => {
                Some(title::MENU_BUTTON)
            }
            Mode::Classic => self.classic.menu_button(),
            Mode::Heist => self.campaign.menu_button(),
        }
    }

    fn is_urgent(&self) -> bool {
        match self.mode {
            Mode::Classic => self.classic.is_urgent() && !self.is_asking,
            Mode::Heist => self.campaign.is_urgent(),
        }
    }

    fn listens_to(&self, button: Button) -> bool {
        match self.mode {
            Mode::Classic => self.classic.listens_to(button) && !self.is_asking,
            Mode::Heist => self.campaign.listens_to(button),
        }
    }

    fn restore(setup: &mut FullSetup, saved: &Saved) -> Result<(), Phrase> {
        marks::add(&mut setup.heist, &saved.read()?);
        Ok(())
    }

    fn state(&self) -> String {
        match self.mode {
            Mode::Classic => self.classic.state(),
            Mode::Heist => self.campaign.state(),
        }
    }
}
