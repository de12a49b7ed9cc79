//! The game playing itself, for those who cannot read the title screen yet.

use super::{Event, Move, Puzzle, Round, Tuning};

// #region script
/// The tick at which each block is tapped: one short, one over, one right.
const SCRIPT: [(u32, usize); 3] = [(70, 1), (160, 2), (290, 3)];
const LENGTH: u32 = 440;
// #endregion

/// A real round, played from a script, over and over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    /// The round.
    pub round: Round,
    /// How far into the script it is.
    pub ticks: u32,
}

// #region demonstration
impl Default for Demonstration {
    fn default() -> Self {
        let puzzle = Puzzle { gap: 7, blocks: vec![2, 4, 5, 3] };
        Self { round: Round::new(puzzle), ticks: 0 }
    }
}

impl Demonstration {
    /// Plays one tick of the script.
    pub fn tick(&mut self, tuning: &Tuning) -> Option<Event> {
        self.ticks += 1;
        if self.ticks == LENGTH {
            *self = Self::default();
        }
        let due = self.next_tap().filter(|&(when, _)| when == self.ticks);
        self.round.tick(due.map(|(_, block)| Move::Pick(block)), tuning)
    }

    /// When the next tap is, and on which block.
    pub fn next_tap(&self) -> Option<(u32, usize)> {
        SCRIPT.into_iter().find(|&(when, _)| when >= self.ticks)
    }
}
// #endregion
