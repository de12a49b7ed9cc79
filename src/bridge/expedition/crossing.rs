//! One puzzle of any topic. Building is free and says nothing; only a check is
//! judged.

use super::{Sum, Topic, planks};
use crate::basics::Dice;
use crate::bridge::{Bridge, Feedback, Move};
use serde::{Deserialize, Serialize};

/// How much of the work the picture does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
// #region help
pub enum Help {
    /// No fog, a ruler and the running sum: the answer can be seen.
    Full,
    /// Fog, but the pieces are marked in units: it can be counted.
    Marks,
    /// Fog and numerals: it has to be worked out.
    None,
}
// #endregion

impl Help {
    /// From the most to the least.
    pub const ALL: [Self; 3] = [Self::Full, Self::Marks, Self::None];
}

/// All that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Change the bridge. Picking a block that is laid takes it off.
    Build(Move),
    /// Say that the bridge is ready.
    Check,
}

/// What is going on. Acts count only while building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for the player.
    Building,
    /// A check has failed, this many ticks ago.
    Shaking(u32),
    /// The explorer set off this many ticks ago.
    Walking(u32),
    /// The explorer is on the far side.
    Across,
}

// #region outcome
/// All that is remembered of a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    /// What it asked.
    pub sum: Sum,
    /// The help that it began with.
    pub help: Help,
    /// How many checks failed.
    pub mistakes: u32,
}
// #endregion

/// One puzzle being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// What it asks.
    pub sum: Sum,
    /// The help that it began with.
    pub help: Help,
    /// The pieces, which may pass the gap.
    pub bridge: Bridge,
    /// What is going on.
    pub stage: Stage,
    /// What came of checking the bridge, until it is changed.
    pub verdict: Option<Feedback>,
    /// How many checks have failed.
    pub mistakes: u32,
    /// What was laid before each of the latest moves.
    history: Vec<Vec<usize>>,
}

const MOST_UNDOS: usize = 40;

impl Crossing {
    /// How long a bridge that is wrong shakes for.
    const SHAKE_TICKS: u32 = 30;
    /// How long the walk takes: long enough to read the sum.
    pub const WALK_TICKS: u32 = 130;

    /// Before the first move.
    pub fn new(sum: Sum, help: Help, dice: &mut Dice) -> Self {
        Self::on(sum.pose(dice), sum, help)
    }

    /// The same, on a bridge that has been posed already.
    pub fn on(bridge: Bridge, sum: Sum, help: Help) -> Self {
        let stage = Stage::Building;
        let history = Vec::new();
        Self { sum, help, bridge, stage, verdict: None, mistakes: 0, history }
    }

    /// Does an act, if it is possible now. Gives the outcome if that ends it.
    pub fn play(&mut self, act: Act) -> Option<Outcome> {
        match act {
            _ if self.stage != Stage::Building => {}
            Act::Build(wanted) => self.build(wanted),
            Act::Check if self.can_check() => return self.check(),
            Act::Check => {}
        }
        None
    }

    /// Lets the shake or the walk go on for a tick.
    pub fn wait(&mut self) {
        self.stage = match self.stage {
            Stage::Shaking(Self::SHAKE_TICKS..) => Stage::Building,
            Stage::Walking(Self::WALK_TICKS..) => Stage::Across,
            Stage::Shaking(ticks) => Stage::Shaking(ticks + 1),
            Stage::Walking(ticks) => Stage::Walking(ticks + 1),
            resting => resting,
        };
    }

    fn build(&mut self, wanted: Move) {
        let before = self.bridge.laid.clone();
        match wanted {
            Move::Pick(block) => self.pick(block),
            Move::Remove(piece) => drop(self.bridge.take_back(piece)),
            Move::Undo => {
                self.bridge.laid = self.history.pop().unwrap_or(before.clone())
            }
        }
        if self.bridge.laid != before {
            self.verdict = None;
            if wanted != Move::Undo {
                self.history.push(before);
            }
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
        }
    }

    fn pick(&mut self, block: usize) {
        let bridge = &mut self.bridge;
        let piece = bridge.laid.iter().position(|&laid| laid == block);
        match (self.sum.topic(), piece) {
            _ if block >= bridge.puzzle.blocks.len() => {}
            (Topic::Multiplication, _) => planks::pick(bridge, block),
            (_, Some(piece)) => drop(bridge.take_back(piece)),
            (_, None) => drop(bridge.lay(block)),
        }
    }

    /// Whether there is a move to undo.
    pub(super) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    // #region can-check
    /// Whether there is an answer to check, that has not been checked already.
    pub fn can_check(&self) -> bool {
        let Bridge { laid, puzzle } = &self.bridge;
        let is_untouched = match self.sum.topic() {
            Topic::Subtraction => laid.len() == puzzle.blocks.len(),
            _ => laid.is_empty(),
        };
        !is_untouched && self.verdict.is_none()
    }
    // #endregion

    // #region check
    fn check(&mut self) -> Option<Outcome> {
        let verdict = self.bridge.judge();
        self.verdict = Some(verdict);
        if verdict != Feedback::Exact {
            self.mistakes += 1;
            self.stage = Stage::Shaking(0);
            return None;
        }
        self.stage = Stage::Walking(0);
        let Self { sum, help, mistakes, .. } = *self;
        Some(Outcome { sum, help, mistakes })
    }
    // #endregion

    // #region so-far
    /// How it has gone so far, from the first check on.
    pub fn outcome(&self) -> Option<Outcome> {
        let Self { sum, help, mistakes, .. } = *self;
        let is_judged = mistakes > 0 || self.verdict.is_some();
        if is_judged { Some(Outcome { sum, help, mistakes }) } else { None }
    }
    // #endregion

    // #region showing
    /// The help that is showing. Once a check has been made, there is nothing
    /// left to find out about the child, and everything to explain.
    pub fn showing(&self) -> Help {
        let is_judged = self.mistakes > 0 || self.verdict.is_some();
        if is_judged { Help::Full } else { self.help }
    }
    // #endregion
}
