//! The `stealth` program: one title screen, and both games and the editor behind it.

mod kept;
mod marks;
mod title;

use crate::basics::{Button, Checked, Edition, Effect, Input, Phrase};
use crate::basics::{Sound, say};
use crate::shell::{Binding, GamepadButton, Program, Saved};
use crate::stealth::heist::screens::workshop::{
    self, Message, Stock, Workshop,
};
use crate::stealth::heist::{Campaign, Jobs, Screen};
use crate::stealth::view::column::UPRIGHT;
use crate::stealth::{Classic, Level, Scene, Setup, Tuning};
use crate::ui::column::ALL_THE_FIELD;
use crate::ui::{Frame, Upright, question};
use kept::Kept;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A gamepad has no 2 to open the heist with, so the button that throws does both.
const TOP_BUTTON: Button = Button::Own(0);

/// A key of the editor's.
const fn key(button: Button, keys: &'static [KeyCode]) -> Binding {
    Binding { button, name: say("", ""), keys, gamepad: &[] }
}

/// One of the two games, or the editor.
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
    /// The editor, and the screens round it.
    Workshop,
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
    /// With none there is no editor, and a tap on its button starts the heist.
    #[serde(default)]
    pub workshop: Option<Stock>,
}

impl Default for FullSetup {
    fn default() -> Self {
        let Setup { level, tuning } = Setup::default();
        Self {
            level,
            tuning,
            heist: Jobs::default(),
            opens: Mode::Classic,
            workshop: Some(Stock::default()),
        }
    }
}

impl FullSetup {
    /// Opening in the workshop, with a link or a file if there is one.
    pub fn in_the_workshop(first: Option<Message>) -> Self {
        let workshop = Some(Stock { first, ..Stock::default() });
        Self { opens: Mode::Workshop, workshop, ..Self::default() }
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
    /// The editor.
    pub workshop: Option<Workshop>,
    effects: Vec<Effect>,
}

impl Full {
    fn tick_classic(&mut self, input: &Input) {
        let key = input.pressed;
        let scenes = &self.classic.scenes;
        let is_first_edition = self.campaign.jobs.edition == Edition::First;
        let goes_back = key == Some(Button::Undo) || input.taps(title::LEAVE);
        let makes = input.taps(title::MAKE)
            || matches!(key, Some(Button::Three | Button::Use));
        match scenes.scene {
            Scene::Title if makes && self.workshop.is_some() => {
                self.mode = Mode::Workshop;
            }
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
        if self.campaign.ratings != before {
            self.save();
        }
    }

    /// Lets the workshop do something, and saves whatever that has changed.
    fn work(&mut self, deed: impl FnOnce(&mut Workshop)) {
        let Some(workshop) = &mut self.workshop else {
            return self.show_title();
        };
        let before = workshop.own_drafts().to_vec();
        deed(workshop);
        self.effects.extend(workshop.effects());
        let has_changed = workshop.own_drafts() != before;
        if std::mem::take(&mut workshop.is_over) {
            self.show_title();
        }
        if has_changed {
            self.save();
        }
    }

    fn save(&mut self) {
        let Campaign { jobs, ratings, .. } = &self.campaign;
        let drafts = self.workshop.iter().flat_map(Workshop::own_drafts);
        let drafts = drafts.cloned().collect();
        let marks = marks::won(jobs, ratings);
        self.effects.push(Effect::save(&Kept { marks, drafts }));
    }

    /// The workshop, if that is what is showing.
    pub fn open_workshop(&self) -> Option<&Workshop> {
        self.workshop.as_ref().filter(|_| self.mode == Mode::Workshop)
    }

    /// The heist that is showing, whether it is a job or a level on trial.
    fn open_campaign(&self) -> Option<&Campaign> {
        match self.open_workshop() {
            Some(workshop) => Some(&workshop.trial.as_ref()?.campaign),
            None => Some(&self.campaign),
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
        "On the title screen, Space or 1 starts the classic game, 2 the heist \
         and 3 the editor.\nArrows or WASD move, and Z goes back. In the heist, \
         Shift runs, E or X uses,\nQ, C or a click throws, and T tries again.",
        "En la portada, Espacio o 1 abre el juego clásico; 2, el golpe, y 3, el \
         editor.\nMuévete con las flechas o WASD, y vuelve con Z. En el golpe, \
         Mayús corre,\nE o X usa, Q, C o un clic lanza, y T repite.",
    );
    const UPRIGHT: Option<Upright> =
        Some(Upright { height: 520.0, shows: None, ..UPRIGHT });
    const PAD: bool = true;
    const ACTIONS: &[Button] = Campaign::ACTIONS;
    const BINDINGS: &[Binding] = &[
        Binding {
            button: TOP_BUTTON,
            name: say("Throw", "Lanzar"),
            keys: &[],
            gamepad: &[GamepadButton::North],
        },
        key(workshop::REDO, &[KeyCode::Y]),
        key(workshop::DELETE, &[KeyCode::Delete]),
        key(workshop::BACKSPACE, &[KeyCode::Backspace]),
        key(workshop::HERE, &[KeyCode::H]),
        key(workshop::LEAVE, &[KeyCode::B]),
    ];
    const PANEL: bool = false;
    const SINGLE_TAPS: bool = true;
    const SAVES: bool = true;
    const SOUNDS: &[Sound] = Campaign::SOUNDS;

    type Setup = FullSetup;

    fn start(setup: FullSetup, seed: u64) -> Self {
        let FullSetup { level, tuning, heist, opens, workshop } = setup;
        let classic = Classic::start(Setup { level, tuning }, seed);
        Self {
            mode: opens,
            classic,
            workshop: workshop.map(|it| Workshop::new(it, &heist, seed)),
            campaign: Campaign::start(heist, seed),
            is_asking: false,
            effects: Vec::new(),
        }
    }

    fn tick(&mut self, input: &Input) {
        let pressed = match (input.pressed, self.mode) {
            (Some(TOP_BUTTON), Mode::Classic) => Some(Button::Two),
            (Some(TOP_BUTTON), _) => Some(Button::Throw),
            (Some(workshop::BACKSPACE), Mode::Classic | Mode::Heist) => {
                Some(Button::Undo)
            }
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
            Mode::Workshop => self.work(|workshop| workshop.tick(input)),
        }
    }

    fn receive(&mut self, message: &str) {
        let Ok(message) = serde_json::from_str(message) else { return };
        if matches!(message, Message::Link(_)) && self.mode != Mode::Workshop {
            self.effects.extend(Self::SOUNDS.iter().copied().map(Effect::Stop));
            self.is_asking = false;
            self.mode = Mode::Workshop;
        }
        if self.mode == Mode::Workshop {
            self.work(|workshop| workshop.receive(message));
        }
    }

    fn think(&self) -> bool {
        self.open_workshop().is_some_and(Workshop::think)
    }

    fn is_typing(&self) -> bool {
        self.open_workshop().is_some_and(|it| it.request.is_some())
    }

    fn shows_pad(&self) -> bool {
        self.open_campaign().is_some()
    }

    fn counts_taps(&self, _at: Vec2) -> bool {
        let workshop = self.open_workshop().filter(|it| it.trial.is_none());
        workshop.is_some_and(|it| it.desk.is_some())
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        match self.mode {
            Mode::Classic => {
                let room = Rect::new(
                    0.0,
                    UPRIGHT.top,
                    Upright::WIDTH,
                    Upright::WHOLE.height,
                );
                frame.moved(ALL_THE_FIELD, room, |frame| {
                    self.classic.draw(&before.classic, frame);
                });
                self.classic.draw_close_up(&before.classic, frame);
            }
            Mode::Heist => self.campaign.draw(&before.campaign, frame),
            Mode::Workshop => {
                if let (Some(now), Some(was)) =
                    (&self.workshop, &before.workshop)
                {
                    now.draw(was, frame);
                }
            }
        }
        title::draw(self, frame);
    }

    fn effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(match self.mode {
            Mode::Classic => self.classic.effects(),
            Mode::Heist => self.campaign.effects(),
            Mode::Workshop => Vec::new(),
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
            Mode::Workshop => self.open_workshop()?.menu_button(),
        }
    }

    fn is_urgent(&self) -> bool {
        match self.mode {
            Mode::Classic => self.classic.is_urgent() && !self.is_asking,
            _ => self.open_campaign().is_some_and(Campaign::is_urgent),
        }
    }

    fn listens_to(&self, button: Button) -> bool {
        match self.mode {
            Mode::Classic => self.classic.listens_to(button) && !self.is_asking,
            _ => self.open_campaign().is_some_and(|it| it.listens_to(button)),
        }
    }

    fn restore(setup: &mut FullSetup, saved: &Saved) -> Result<(), Phrase> {
        let Kept { marks, drafts } = Kept::read(saved)?;
        marks::add(&mut setup.heist, &marks);
        if let Some(stock) = &mut setup.workshop {
            stock.drafts.extend(drafts);
        }
        Ok(())
    }

    fn state(&self) -> String {
        match self.mode {
            Mode::Classic => self.classic.state(),
            Mode::Heist => self.campaign.state(),
            Mode::Workshop => {
                self.open_workshop().map(Workshop::state).unwrap_or_default()
            }
        }
    }
}
