//! A run of puzzles: joins one round after another to the ladder.

use super::{
    Aids, Event, Feedback, Ladder, Move, Puzzle, Round, Shift, Tuning,
};
use crate::basics::Dice;

// #region game
/// Everything from the first bridge to the last.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The levels and the other numbers.
    pub tuning: Tuning,
    /// Where puzzles come from.
    pub dice: Dice,
    /// The puzzle on the screen.
    pub round: Round,
    /// The level, and how near it is to changing.
    pub ladder: Ladder,
    /// A change of level, from when it happens until the next move.
    pub news: Option<Shift>,
    /// The bridges finished.
    pub crossed: u32,
    /// The mistakes in the whole game.
    pub mistakes: u32,
    /// The highest level at which a bridge has begun.
    pub highest: usize,
}
// #endregion

impl Game {
    // #region new
    /// A game whose first puzzle is of the given level.
    pub fn new(tuning: Tuning, level: usize, mut dice: Dice) -> Self {
        let puzzle = Puzzle::generate(&tuning.levels[level], &mut dice);
        Self {
            round: Round::new(puzzle),
            ladder: Ladder { level, ..Ladder::default() },
            news: None,
            crossed: 0,
            mistakes: 0,
            highest: level,
            tuning,
            dice,
        }
    }
    // #endregion

    // #region tick
    /// Plays one tick, and tells what happened in it.
    pub fn tick(&mut self, wanted: Option<Move>) -> Option<Event> {
        let event = self.round.tick(wanted, &self.tuning)?;
        match event {
            Event::Moved(feedback) => {
                self.news = None;
                if let Feedback::Over { .. } = feedback {
                    self.mistakes += 1;
                }
            }
            Event::Fell => self.news = self.ladder.slipped(&self.tuning),
            Event::Crossed => self.move_on(),
        }
        Some(event)
    }
    // #endregion

    // #region move-on
    fn move_on(&mut self) {
        self.crossed += 1;
        self.news = self.ladder.crossed(&self.tuning);
        if !self.is_won() {
            let level = &self.tuning.levels[self.ladder.level];
            self.round = Round::new(Puzzle::generate(level, &mut self.dice));
            self.highest = self.highest.max(self.ladder.level);
        }
    }

    /// Whether the last bridge has been crossed.
    pub fn is_won(&self) -> bool {
        self.crossed >= self.tuning.bridges
    }
    // #endregion

    // #region aids
    /// The help that is showing. A finished bridge is never in fog.
    pub fn aids(&self) -> Aids {
        let aids = self.tuning.levels[self.ladder.level].aids;
        let finished = self.round.feedback == Feedback::Exact;
        Aids { clear: aids.clear || finished, ..aids }
    }
    // #endregion
}
