//! The expedition: Bridge with four topics, a tutor and a memory.
//!
//! It changes nothing in the classic game. Every topic is played on a classic
//! [`Bridge`](super::Bridge), since every topic's lengths are whole numbers:
//! a fraction is so many twenty-fourths.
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

mod act;
pub mod addition;
pub mod bots;
pub(super) mod calendar;
mod child;
mod class;
mod class_list;
mod crossing;
mod enrolment;
mod file;
mod fraction;
mod journey;
mod learner;
mod limits;
mod mastery;
pub(super) mod picture;
pub mod planks;
mod practice;
mod profile;
mod progress;
mod pupil;
mod quiz;
mod report;
mod roll;
mod site;
mod sitting;
mod skill;
pub(super) mod spelling;
pub mod subtraction;
mod sum;
mod tablet;
pub mod tutor;
pub mod view;
pub mod words;

pub use act::Act;
pub use child::{Child, Fingerprint, class_label};
pub use class::{Class, Roster};
pub use class_list::{ClassList, Reading};
pub use crossing::{Crossing, Help, Outcome, Stage};
pub use enrolment::{Enrolment, Standing};
pub use fraction::{Fraction, WHOLE};
pub use journey::{Expedition, Screen};
pub use learner::Learner;
pub use mastery::{Estimate, Mastery};
pub use practice::Practice;
pub use profile::Profile;
pub use progress::{Attempt, Progress, Record};
pub use pupil::Pupil;
pub use quiz::Quiz;
pub use report::{Report, Separator};
pub use site::Site;
pub use sitting::Sitting;
pub use skill::{Skill, Topic};
pub use sum::Sum;
pub use tablet::Tablet;

pub(crate) use file::MOST_BYTES;
