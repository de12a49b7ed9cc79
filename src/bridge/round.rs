//! One puzzle, from the first pick to the explorer's last step. It knows
//! nothing of levels, or of the puzzles before and after it.

use super::{Bridge, Feedback, Move, Puzzle, Tuning};

// #region phase
/// What is going on. Moves count only while building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the player.
    Building,
    /// A block that overshot is on its way down.
    Falling {
        /// Its place in the tray.
        block: usize,
        /// How long it has been falling.
        ticks: u32,
    },
    /// The explorer is walking over.
    Crossing {
        /// How long the walk has lasted.
        ticks: u32,
    },
    /// The explorer is on the far side.
    Across,
}
// #endregion

// #region event
/// Something that the rest of the game may want to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made, and this is what came of it.
    Moved(Feedback),
    /// The block that overshot is back in the tray.
    Fell,
    /// The explorer has arrived.
    Crossed,
}
// #endregion

// #region round
/// One puzzle being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The puzzle and its pieces, which never pass the gap.
    pub bridge: Bridge,
    /// What is going on.
    pub phase: Phase,
    /// What came of the last move.
    pub feedback: Feedback,
}

impl Round {
    /// Before the first move.
    pub fn new(puzzle: Puzzle) -> Self {
        let bridge = Bridge::new(puzzle);
        Self { bridge, phase: Phase::Building, feedback: Feedback::Empty }
    }
}
// #endregion

impl Round {
    // #region play
    /// Makes a move, unless it is not possible now.
    pub fn play(&mut self, wanted: Move) -> Option<Event> {
        let made = self.phase == Phase::Building
            && match wanted {
                Move::Pick(block) => self.bridge.lay(block),
                Move::Remove(piece) => self.bridge.take_back(piece),
                Move::Undo => self.bridge.undo(),
            };
        if !made {
            return None;
        }
        self.feedback = self.bridge.judge();
        self.phase = match self.feedback {
            Feedback::Over { .. } => {
                Phase::Falling { block: self.bridge.laid.pop()?, ticks: 0 }
            }
            Feedback::Exact => Phase::Crossing { ticks: 0 },
            Feedback::Empty | Feedback::Short(_) => Phase::Building,
        };
        Some(Event::Moved(self.feedback))
    }
    // #endregion

    // #region wait
    /// Lets the fall or the walk go on for a tick.
    pub fn wait(&mut self, tuning: &Tuning) -> Option<Event> {
        match &mut self.phase {
            Phase::Falling { ticks, .. } if *ticks + 1 >= tuning.fall_ticks => {
                self.phase = Phase::Building;
                return Some(Event::Fell);
            }
            Phase::Crossing { ticks } if *ticks + 1 >= tuning.walk_ticks => {
                self.phase = Phase::Across;
                return Some(Event::Crossed);
            }
            Phase::Falling { ticks, .. } | Phase::Crossing { ticks } => {
                *ticks += 1;
            }
            Phase::Building | Phase::Across => {}
        }
        None
    }

    /// One tick: the player's move if it counts, or else time passing.
    pub fn tick(
        &mut self,
        wanted: Option<Move>,
        tuning: &Tuning,
    ) -> Option<Event> {
        wanted
            .and_then(|wanted| self.play(wanted))
            .or_else(|| self.wait(tuning))
    }
    // #endregion
}
