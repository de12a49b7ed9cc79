//! The expedition: Bridge with four topics, a tutor and a memory.
//!
//! It changes nothing in the classic game. Every topic is played on a classic
//! [`Bridge`](super::Bridge), since every topic's lengths are whole numbers:
//! a fraction is so many twenty-fourths.
//!
//! Three types hold a child, each more of her than the last: a
//! [`Learner`] is only her name; a [`Record`] adds her bridges; a [`Child`] adds
//! her class, and how tablets recognise her. A [`Profile`] is what the game works
//! out from her record. A [`Pupil`] is no child, but a simulation of one.
//!
//! | chapter | modules |
//! | --- | --- |
//! | 9 | [`Sum`], [`subtraction`], [`Crossing`], [`words`], [`Site`] |
//! | 10 | [`Quiz`], [`bots`] |
//! | 11 | [`addition`], [`Practice`] |
//! | 12 | [`planks`] |
//! | 13 | [`Fraction`] |
//! | 14 | [`Skill`], [`Help`], [`Mastery`], [`tutor`], [`Pupil`] |
//! | 15 | [`Learner`], [`Child`], [`Progress`], [`ClassList`], [`Report`] |
//! | 16 | [`Profile`], [`Sitting`], [`Expedition`] |
//! | 17 | [`Answer`], [`Misconception`], [`lures`], [`Diagnosis`], [`Lesson`], [`Novice`], [`speech`] |

pub mod addition;
mod answer;
pub mod bots;
mod crossing;
mod diagnosis;
mod files;
mod fraction;
#[doc(hidden)]
pub mod full;
mod learner;
mod lesson;
pub mod lures;
mod mastery;
mod misconception;
mod novice;
mod picture;
pub mod planks;
mod practice;
mod profile;
mod pupil;
mod quiz;
mod screens;
mod skill;
pub mod speech;
pub mod subtraction;
mod sum;
pub mod tutor;
pub mod view;
pub mod words;

pub use answer::Answer;
pub use crossing::{Act, Crossing, Help, Outcome, Stage};
pub use diagnosis::{Clue, Diagnosis, Evidence};
pub use files::{Attempt, Child, Fingerprint, Progress, Record, Tablet};
pub use files::{ClassList, Enrolment, Reading, Report, Separator, Standing};
pub use fraction::{Fraction, WHOLE};
pub use learner::Learner;
pub use lesson::{Bar, Lesson, Role};
pub use mastery::{Estimate, Mastery};
pub use misconception::{Mend, Misconception, mends};
pub use novice::{Habit, Novice};
pub use practice::Practice;
pub use profile::Profile;
pub use pupil::Pupil;
pub use quiz::Quiz;
pub use screens::{
    Class, Expedition, Roster, Screen, Site, Sitting, class_label,
};
pub use skill::{Skill, Topic};
pub use sum::Sum;

pub(crate) use files::MOST_BYTES;
