//! Draws the expedition. Nothing here changes a game.

mod map;
mod maths;
mod motion;
mod names;
mod screens;
mod span;
mod tray;
mod widgets;

pub use maths::{draw_maths, draw_message};
pub(super) use motion::Motion;
pub(super) use screens::draw_expedition;
pub(super) use span::draw_crossing;
pub use span::draw_plank;
pub(super) use tray::draw_check;
pub(crate) use widgets::{BACK, draw_back};
pub(super) use widgets::{NAME_COLUMNS, Widget, widget_at};
