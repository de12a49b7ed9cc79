//! The classic game as a program: its rules joined to its view.

use super::Scene;
use crate::basics::{Dice, Input, Phrase};
use crate::bridge::view::{self, Motion};
use crate::bridge::{Demonstration, Game, Tuning};
use crate::shell::Program;
use crate::ui::Frame;

/// Classic Bridge, ready for [`run`](crate::shell::run).
#[derive(Clone, Debug, PartialEq)]
pub struct Classic {
    /// The screen that is showing.
    pub scene: Scene,
    /// The game on it, or the last one played.
    pub game: Game,
    motion: Motion,
}

impl Program for Classic {
    const NAME: &str = "bridges";
    const TITLE: Phrase = view::TITLE;
    const KEYS: Phrase = view::KEYS;
    const PANEL: bool = false;
    const SINGLE_TAPS: bool = true;

    type Setup = Tuning;

    // #region program
    fn start(tuning: Tuning, seed: u64) -> Self {
        let show = Demonstration::default();
        let motion = Motion::new(&show.round.bridge);
        let game = Game::new(tuning, 0, Dice::new(seed));
        Self { scene: Scene::Title(show), game, motion }
    }

    fn tick(&mut self, input: &Input) {
        let event = self.scene.tick(&mut self.game, input);
        let round = self.scene.round(&self.game);
        self.motion.tick(round, self.game.aids(), event);
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let game = &self.game;
        let motion = self.motion.at(&before.motion, frame);
        match &self.scene {
            Scene::Title(show) => view::draw_title(show, game, &motion, frame),
            Scene::Playing => view::draw_game(game, &motion, frame),
            Scene::End { ticks } => {
                view::draw_end(game, *ticks, &motion, frame)
            }
        }
    }

    fn state(&self) -> String {
        format!("{:?} {:?}", self.scene, self.game)
    }
    // #endregion
}
