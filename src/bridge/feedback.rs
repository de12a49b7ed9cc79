//! What there is to say about a bridge. It is data; `words` finds the words.

use super::Bridge;
use super::sums::can_make;

// #region feedback
/// How a bridge compares with its gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// Nothing has been laid.
    Empty,
    /// It is this much too short.
    Short(u32),
    /// The last block tried was too long, and has not stayed.
    Over {
        /// That block's length.
        block: u32,
        /// How far past the gap it went.
        by: u32,
    },
    /// It fits.
    Exact,
}
// #endregion

impl Bridge {
    // #region judge
    /// Compares the pieces with the gap.
    pub fn judge(&self) -> Feedback {
        let length = self.length();
        let gap = self.puzzle.gap;
        match self.pieces().last() {
            None => Feedback::Empty,
            Some(_) if length < gap => Feedback::Short(gap - length),
            Some(_) if length == gap => Feedback::Exact,
            Some(&block) => Feedback::Over { block, by: length - gap },
        }
    }
    // #endregion

    // #region is-dead-end
    /// Whether it can only be finished by taking something back.
    pub fn is_dead_end(&self) -> bool {
        let blocks = &self.puzzle.blocks;
        let spare = (0..blocks.len()).filter(|&block| self.is_spare(block));
        let spare: Vec<u32> = spare.map(|block| blocks[block]).collect();
        let missing = self.puzzle.gap.checked_sub(self.length());
        !missing.is_some_and(|missing| can_make(missing, &spare))
    }
    // #endregion
}
