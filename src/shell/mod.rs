//! What every program shares: the loop, the letterbox, input, text, options
//! and replays.
//!
//! Implement [`Program`] and hand it to [`run`]. Underneath there are three
//! layers, and only the last one needs a window:
//!
//! - a [`Session`] ticks a program, and keeps the [`Replay`] of it;
//! - a `Runner` turns real time and raw events into those ticks;
//! - the window feeds the runner, and draws.

mod controls;
mod keyboard;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
mod pad;
mod program;
mod replay;
pub(crate) mod runner;
mod session;
mod taps;
#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
mod window;

use layout::Layout;
pub(crate) use runner::Runner;

pub use crate::basics::{Button, Buttons, FIELD, Input, Step};
pub use crate::basics::{Checked, Dice, Edition, Lang, Phrase, say};
pub use crate::basics::{Clock, TICK, TICKS_PER_SECOND};
pub use crate::ui::{Frame, Letterbox, Style, prompt, shapes};
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
pub use program::Program;
pub use replay::Replay;
pub use session::Session;
#[cfg(target_arch = "wasm32")]
pub use web::run;
