//! Title, game, end.

use crate::basics::Input;
use crate::bridge::{Demonstration, Event, Game, Move, Round};

/// Taps do nothing for this long on the end screen, since a child who is
/// tapping away would never see it.
const END_HOLDS: u32 = 45;

// #region scene
/// Which screen is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The goal and the controls, over a bridge that builds itself.
    Title(Demonstration),
    /// The game itself.
    Playing,
    /// The result.
    End {
        /// How long it has been showing.
        ticks: u32,
    },
}
// #endregion

impl Scene {
    // #region tick
    /// Plays one tick of whichever screen is showing.
    pub fn tick(&mut self, game: &mut Game, input: &Input) -> Option<Event> {
        match self {
            Self::Title(_) | Self::End { ticks: END_HOLDS.. }
                if input.confirmed() =>
            {
                *game = Game::new(game.tuning.clone(), 0, game.dice.clone());
                *self = Self::Playing;
            }
            Self::Title(show) => return show.tick(&game.tuning),
            Self::Playing if game.is_won() => *self = Self::End { ticks: 0 },
            Self::Playing => {
                let bridge = &game.round.bridge;
                let scale = game.round.scale();
                return game.tick(Move::read(input, bridge, scale));
            }
            Self::End { ticks } => *ticks = ticks.saturating_add(1),
        }
        None
    }

    /// The round that is on the screen.
    pub fn round<'a>(&'a self, game: &'a Game) -> &'a Round {
        match self {
            Self::Title(show) => &show.round,
            _ => &game.round,
        }
    }
    // #endregion
}
