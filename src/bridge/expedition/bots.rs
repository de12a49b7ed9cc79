//! Players who know no arithmetic, for finding out what a design lets through.
//!
//! A bot may read what is on the screen, and tell which of two numbers is the
//! larger. It never adds, takes away or multiplies.

use super::{Act, Crossing, Help, Topic};
use crate::basics::Dice;
use crate::bridge::{Feedback, Move, Round};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Taps anything.
    Guesser,
    /// Never adds, but makes use of all that the game tells it.
    Reader,
    /// Guesses, and leaves for the map whenever it is wrong.
    Quitter,
}

fn any<T: Copy>(choices: &[T], dice: &mut Dice) -> Option<T> {
    let last = choices.len().checked_sub(1)?;
    Some(choices[dice.roll(0..=last as u32) as usize])
}

impl Bot {
    /// Its next move in the classic game.
    // #region classic
    pub fn classic_move(self, round: &Round, dice: &mut Dice) -> Option<Move> {
        let bridge = &round.bridge;
        let blocks = &round.bridge.puzzle.blocks;
        if bridge.is_dead_end() {
            return Some(Move::Undo);
        }
        let longest = match (self, round.feedback) {
            (Self::Reader, Feedback::Short(missing)) => missing,
            (Self::Reader, _) => bridge.puzzle.gap,
            _ => u32::MAX,
        };
        let fits =
            |&block: &usize| bridge.is_spare(block) && blocks[block] <= longest;
        let safe: Vec<_> = (0..blocks.len()).filter(fits).collect();
        any(&safe, dice).map(Move::Pick)
    }
    // #endregion

    /// Whether it walks away from a crossing, rather than act.
    pub fn leaves(self, crossing: &Crossing) -> bool {
        self == Self::Quitter && crossing.mistakes > 0
    }

    /// Its next act in a crossing, where it tries one bridge after another. If
    /// the far cliff shows, a reader checks only a bridge that reaches it.
    pub fn act(self, crossing: &Crossing, dice: &mut Dice) -> Option<Act> {
        let bridge = &crossing.bridge;
        let can_see = self == Self::Reader && crossing.showing() == Help::Full;
        let laid = bridge.laid.len();
        let blocks = bridge.puzzle.blocks.len();
        // It has noticed how many pieces an answer usually has.
        let looks_done = match crossing.sum.topic() {
            _ if can_see => bridge.judge() == Feedback::Exact,
            Topic::Subtraction => {
                laid + 1 == blocks || (laid == 3 && blocks == 5)
            }
            Topic::Multiplication => laid >= 3 && dice.roll(0..=2) == 0,
            _ => laid == crossing.sum.terms().len(),
        };
        if looks_done && crossing.can_check() {
            return Some(Act::Check);
        }
        let mut moves: Vec<_> = (0..blocks).map(Move::Pick).collect();
        if laid > 0 && crossing.sum.topic() == Topic::Multiplication {
            moves.push(Move::Remove(0));
        }
        any(&moves, dice).map(Act::Build)
    }
}
