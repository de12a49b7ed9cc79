//! Stealth: cross a building without being caught by its four guards.
//!
//! Each module is one idea.
//!
//! Lengths are pixels and angles are radians; x runs right and y runs down, so
//! a growing angle turns clockwise. Timers count whole ticks: summed in `f32`,
//! sixty sixtieths fall short of one, and a pause would last a tick too long.
//!
//! | chapter | modules |
//! | --- | --- |
//! | 1 | [`Tuning`] |
//! | 2 | [`Area`], [`Level`] |
//! | 3 | [`angle`], [`ray`], [`sight`] |
//! | 4 | [`body`], [`player`] |
//! | 5 | [`Pose`], [`Patrol`] |
//! | 6 | [`Perception`], [`Mind`], [`Trail`], [`Guard`] |
//! | 7 | [`cone`] |
//! | 8 | [`Game`], [`Scenes`], [`Classic`] |
//! | 9 to 17 | `heist/`, which is a crate of its own |

pub mod angle;
mod area;
pub mod body;
pub mod cone;
mod game;
mod guard;
mod level;
mod limits;
mod mind;
mod patrol;
mod perception;
pub mod player;
mod pose;
pub mod ray;
mod scenes;
mod screens;
mod setup;
pub mod sight;
mod trail;
mod tuning;
pub mod view;

pub use area::{Area, area};
pub use game::{Event, Game, Outcome};
pub use guard::Guard;
pub use level::Level;
pub use mind::{Mind, State};
pub use patrol::Patrol;
pub use perception::Perception;
pub use pose::{Intent, Pose};
pub use scenes::{Scene, Scenes};
pub use screens::Classic;
pub use setup::Setup;
pub use trail::Trail;
pub use tuning::Tuning;
