//! The classic game as a program: its rules joined to its view.

use crate::basics::{Input, Phrase, say};
use crate::shell::Program;
use crate::stealth::view::{self, Ripples};
use crate::stealth::{Game, Scene, Scenes, Setup};
use crate::ui::Frame;

/// Classic Stealth, ready for [`run`](crate::shell::run).
#[derive(Clone, Debug, PartialEq)]
pub struct Classic {
    /// All that the rules know.
    pub scenes: Scenes,
    ripples: Ripples,
}

impl Program for Classic {
    const NAME: &str = "stealth";
    const TITLE: Phrase = view::TITLE;
    const KEYS: Phrase = say(
        "Arrows or WASD move. Space, a click or a tap starts.",
        "Muévete con las flechas o WASD. Empieza con Espacio, un clic o un \
         toque.",
    );
    const PAD: bool = true;
    const PANEL: bool = false;

    type Setup = Setup;

    // #region program
    fn start(setup: Setup, _seed: u64) -> Self {
        let game = Game::new(setup);
        let scenes = Scenes { scene: Scene::Title, age: 0, game };
        Self { scenes, ripples: Ripples::default() }
    }

    fn tick(&mut self, input: &Input) {
        let events = self.scenes.tick(input);
        self.ripples.tick(&events, &self.scenes.game);
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        view::draw_game(&self.scenes.game, &before.scenes.game, frame);
        self.ripples.draw(frame);
        view::draw_screen(&self.scenes, frame);
    }

    fn state(&self) -> String {
        format!("{:?}", self.scenes)
    }
    // #endregion
}
