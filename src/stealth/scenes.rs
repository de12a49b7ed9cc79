//! Title, game, end: the state machine that the player lives in.

use super::{Event, Game, Outcome};
use crate::basics::Input;
use macroquad::math::Vec2;

// #region scene
/// Which screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The goal and the controls, with the guards at work behind them.
    Title,
    /// The game itself.
    Playing,
    /// The result, over the last moment of the game.
    End(Outcome),
}
// #endregion

/// A game, and the screens before and after it.
#[derive(Clone, Debug, PartialEq)]
// #region scenes
pub struct Scenes {
    /// The screen that is showing.
    pub scene: Scene,
    /// The ticks that it has been showing for.
    pub age: u32,
    /// The game on it, or behind it.
    pub game: Game,
}
// #endregion

impl Scenes {
    // #region tick
    /// Plays one tick of whichever screen is showing.
    pub fn tick(&mut self, input: &Input) -> Vec<Event> {
        self.age = self.age.saturating_add(1);
        match self.scene {
            Scene::Playing => return self.play(input),
            _ if input.confirmed() => {
                self.game = Game::new(self.game.setup.clone());
                self.show(Scene::Playing);
            }
            Scene::Title => return self.game.tick(Vec2::ZERO),
            Scene::End(_) => {}
        }
        Vec::new()
    }

    fn play(&mut self, input: &Input) -> Vec<Event> {
        let events = self.game.tick(input.direction());
        if let Some(outcome) = self.game.outcome {
            self.show(Scene::End(outcome));
        }
        events
    }

    fn show(&mut self, scene: Scene) {
        self.scene = scene;
        self.age = 0;
    }
    // #endregion
}
