//! Searches space and time for a run in which no guard notices anything.
//!
//! It only walks: it never runs, throws or touches a lamp. It also keeps one
//! position for each cell of floor, and changes keys only now and then. So a
//! run that it finds is real, but finding none proves nothing.

mod flood;
mod nearby;
mod stakeout;

pub use flood::Flood;
pub use stakeout::{Stakeout, Watch};

use crate::basics::{Input, Step, TICKS_PER_SECOND};

/// What a run has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Reach the exit, with the gem or not.
    Exit,
    /// Take the gem, and reach the exit.
    Gem,
}

/// How closely the solver looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grain {
    /// Positions in the same square of this side count as one.
    pub cell: f32,
    /// The ticks for which the keys stay the same.
    pub move_ticks: u32,
    /// The longest run that is looked for.
    pub most_ticks: u32,
}

impl Default for Grain {
    fn default() -> Self {
        Self { cell: 4.0, move_ticks: 6, most_ticks: 45 * TICKS_PER_SECOND }
    }
}

/// The input for each tick, from the start to the exit.
#[derive(Clone, Debug, PartialEq)]
pub struct Run(pub Vec<Input>);

impl Run {
    /// The run as the steps of a replay.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let holds = self.0.chunk_by(|a, b| a == b);
        holds.map(|hold| Step::play(hold.len() as u32, hold[0]))
    }
}

/// The quickest run that can be found at this grain, if any can.
pub fn solve(stakeout: &Stakeout, goal: Goal, grain: Grain) -> Option<Run> {
    let mut flood = Flood::new(stakeout, goal, grain);
    while flood.step(stakeout) {}
    flood.run()
}
