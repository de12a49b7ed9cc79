//! The answer that the player is building.

use super::Puzzle;

// #region bridge
/// A puzzle, and what has been laid so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bridge {
    /// The question.
    pub puzzle: Puzzle,
    /// The blocks on the bridge, from the near end, by their place in the tray.
    pub laid: Vec<usize>,
}

impl Bridge {
    /// A bridge with nothing laid.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, laid: Vec::new() }
    }
}
// #endregion

impl Bridge {
    // #region length
    /// The length of each piece, from the near end.
    pub fn pieces(&self) -> Vec<u32> {
        self.laid.iter().map(|&block| self.puzzle.blocks[block]).collect()
    }

    /// How far the bridge reaches.
    pub fn length(&self) -> u32 {
        self.pieces().iter().sum()
    }

    /// How far from the near end a piece starts.
    pub fn start_of(&self, piece: usize) -> u32 {
        self.pieces()[..piece].iter().sum()
    }
    // #endregion

    // #region lay
    /// Whether there is such a block, and it is still in the tray.
    pub fn is_spare(&self, block: usize) -> bool {
        block < self.puzzle.blocks.len() && !self.laid.contains(&block)
    }

    /// Makes a spare block the next piece. Returns whether there was one.
    pub fn lay(&mut self, block: usize) -> bool {
        let spare = self.is_spare(block);
        if spare {
            self.laid.push(block);
        }
        spare
    }

    /// Takes off the piece at a place on the bridge, if there is one.
    pub fn take_back(&mut self, piece: usize) -> bool {
        let there = piece < self.laid.len();
        if there {
            self.laid.remove(piece);
        }
        there
    }

    /// Takes back the last piece.
    pub fn undo(&mut self) -> bool {
        self.laid.pop().is_some()
    }
    // #endregion
}
