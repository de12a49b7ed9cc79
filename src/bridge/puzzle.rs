//! A gap, and some blocks that can fill it.

use super::Level;
use crate::basics::Dice;

// #region puzzle
/// One question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The length to make.
    pub gap: u32,
    /// The lengths to make it from, in the tray's order.
    pub blocks: Vec<u32>,
}
// #endregion

impl Puzzle {
    // #region from-answer
    /// A puzzle that has an answer, though it may not suit the level.
    pub fn from_answer(level: &Level, dice: &mut Dice) -> Self {
        let roll = |_| dice.roll(1..=level.largest);
        let mut blocks: Vec<u32> = (0..level.blocks).map(roll).collect();
        let in_answer = dice.roll(2..=3) as usize;
        let gap = blocks[..in_answer].iter().sum();
        dice.shuffle(&mut blocks);
        Self { gap, blocks }
    }
    // #endregion

    // #region generate
    /// Whether the gap is of the level's size, and takes some adding to fill.
    pub fn suits(&self, level: &Level) -> bool {
        level.gaps.contains(&self.gap) && !self.blocks.contains(&self.gap)
    }

    /// A puzzle for a level.
    pub fn generate(level: &Level, dice: &mut Dice) -> Self {
        loop {
            let puzzle = Self::from_answer(level, dice);
            if puzzle.suits(level) {
                return puzzle;
            }
        }
    }
    // #endregion
}
