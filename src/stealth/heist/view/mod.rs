//! Draws the heist. Nothing here changes a game.

mod light;
mod people;
mod rings;
mod scenery;
mod things;

pub use light::{draw_gloom, draw_glow, draw_lamp, draw_visibility};
pub use people::{draw_fallen, draw_sentries, draw_thief, draw_views, eyes};
pub use rings::{Rings, draw_earshot};
pub(super) use scenery::{Scenery, draw_offer};
pub(super) use things::draw_pebble;
pub use things::{draw_aim, draw_ending, draw_pebbles, draw_tip};
