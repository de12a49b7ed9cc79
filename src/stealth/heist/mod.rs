//! The heist: Stealth with ears, voices, lamps, pebbles and a sense of
//! direction.
//!
//! It has its own tick, and changes nothing in the classic game. A [`Sentry`]
//! wraps a classic guard, and each addition works through one of that guard's
//! seams: a belief is planted in its mind, its sight is given another range, or
//! its intent is steered.
//!
//! | chapter | modules |
//! | --- | --- |
//! | 9 | [`Extras`], [`Noise`], [`Feet`], [`hunch`], [`crowd`], [`JobSetup`] |
//! | 10 | [`Errand`], [`Sentry`], [`alarm`] |
//! | 11 | [`Lamp`], [`Lighting`], [`Hand`] |
//! | 12 | [`Pebbles`], [`Fallen`] |
//! | 13 | [`Grid`], [`Search`], [`path`], [`Navigator`] |
//! | 14 | [`visibility`] |
//! | 15 | [`solver`] |
//! | 16 | [`Plan`], [`Job`], [`Heist`], [`Rating`], [`Campaign`] |
//! | 17 | [`editor`], [`Attempt`], [`Link`] |

pub mod alarm;
mod attempt;
pub mod crowd;
mod cutout;
pub mod editor;
mod errand;
mod extras;
mod fallen;
mod feet;
mod files;
#[doc(hidden)]
pub mod full;
mod game;
mod grid;
mod hand;
pub mod hunch;
mod job;
mod jobs;
mod light;
mod limits;
mod link;
mod navigator;
mod noise;
pub mod path;
mod pebbles;
mod plan;
mod rating;
#[doc(hidden)]
pub mod screens;
mod search;
mod sentry;
mod setting;
pub mod solver;
mod survey;
mod turn;
pub mod view;
pub mod visibility;
mod wedge;

pub use attempt::Attempt;
pub use errand::Errand;
pub use extras::Extras;
pub use fallen::Fallen;
pub use feet::Feet;
pub use game::{Event, Heist};
pub use grid::{Cell, Grid};
pub use hand::Hand;
pub use job::{Job, JobSetup};
pub use jobs::Jobs;
pub use light::{Lamp, Lighting};
pub use link::Link;
pub use navigator::Navigator;
pub use noise::Noise;
pub use pebbles::{Flight, Pebbles};
pub use plan::{OUTER_WALLS, Plan};
pub use rating::Rating;
pub use screens::{Campaign, Screen};
pub use search::Search;
pub use sentry::Sentry;
pub use setting::{Place, Setting};

pub(crate) use limits::MOST_BYTES;
