//! Bridge: lay numbered blocks end to end until they add up to the gap.
//!
//! Lengths are whole units everywhere but in [`layout`], which turns them into
//! pixels. Levels, blocks and pieces are counted from 0.
//!
//! | chapter | modules |
//! | --- | --- |
//! | 1 | [`layout`] |
//! | 2 | [`Level`], [`Puzzle`] |
//! | 3 | [`Aids`], [`view`] |
//! | 4 | [`Bridge`], [`Move`], [`handles`] |
//! | 5 | [`Feedback`], [`sums`], [`Round`], [`words`] |
//! | 6 | [`Tuning`], [`Ladder`] |
//! | 7 | [`Game`] |
//! | 8 | [`Scene`], [`Demonstration`], [`Classic`] |
//! | 9 to 17 | `expedition/`, which is a crate of its own |

mod demonstration;
mod feedback;
mod game;
mod ladder;
mod level;
mod limits;
mod moves;
mod puzzle;
mod round;
mod screens;
mod span;
pub mod sums;
mod tuning;
pub mod view;
pub mod words;

pub use demonstration::Demonstration;
pub use feedback::Feedback;
pub use game::Game;
pub use ladder::{Ladder, Shift};
pub use level::{Aids, LEVELS, Level};
pub use moves::Move;
pub use puzzle::Puzzle;
pub use round::{Event, Phase, Round};
pub use screens::{Classic, Scene};
pub use span::Bridge;
pub use tuning::Tuning;
pub use view::{handles, layout};
