//! Draws the heist. Nothing here changes a game.

mod board;
mod light;
mod people;
mod rings;
mod scenery;
mod screens;
mod things;
mod widgets;

pub use light::{draw_gloom, draw_glow, draw_lamp, draw_visibility};
pub use people::{draw_fallen, draw_sentries, draw_thief, draw_views, eyes};
pub use rings::{Rings, draw_earshot};
pub(crate) use screens::LEAVE;
pub use things::{draw_aim, draw_ending, draw_pebbles, draw_tip};
pub(crate) use widgets::{BACK, Widget, columns, draw_chip, widget_at};
pub(super) use {scenery::Scenery, screens::draw_campaign};
