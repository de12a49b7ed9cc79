//! Draws the heist, and makes it heard. Nothing here changes a game.
//!
//! What is public draws one idea plainly, for a chapter. `scenery/` is the whole
//! game's own picture.

mod blueprint;
mod light;
mod people;
mod rings;
pub(super) mod scenery;
pub mod sounds;
mod soundtrack;
mod things;

pub use blueprint::{draw_editor, draw_ghost, verdict};
pub use light::{draw_gloom, draw_glow, draw_lamp, draw_visibility};
pub use people::{draw_fallen, draw_sentries, draw_thief, draw_views, eyes};
pub use rings::{Rings, draw_earshot};
pub(super) use soundtrack::Soundtrack;
pub(super) use things::draw_pebble;
pub use things::{draw_aim, draw_ending, draw_pebbles, draw_tip};
