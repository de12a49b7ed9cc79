//! What every program shares: the loop, the letterbox, input, text, options
//! and replays.
//!
//! Implement [`Program`] and hand it to [`run`]. Underneath there are three
//! layers, and only the last one needs a window:
//!
//! - a [`Session`] ticks a program, and keeps the [`Replay`] of it;
//! - a `Runner` turns real time and raw events into those ticks;
//! - the window feeds the runner, and draws.

mod clock;
pub(crate) mod controls;
mod dice;
mod edition;
mod frame;
mod input;
mod keyboard;
mod lang;
mod layout;
mod letterbox;
mod letters;
pub(crate) mod limits;
#[cfg(target_arch = "wasm32")]
mod names;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
mod pad;
mod program;
pub mod prompt;
pub(crate) mod question;
mod replay;
pub(crate) mod runner;
mod session;
pub mod shapes;
mod taps;
mod text;
#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
mod window;

use controls::{Event, Pointer};
use layout::Layout;
pub(crate) use runner::Runner;

pub use clock::{Clock, TICK, TICKS_PER_SECOND};
pub use dice::Dice;
pub use edition::Edition;
pub use frame::Frame;
pub use input::{Button, Buttons, Input};
pub use lang::{Lang, Phrase, say};
pub use letterbox::{FIELD, Letterbox};
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
pub use program::{Checked, Program};
pub use replay::{Replay, Step};
pub use session::Session;
pub use text::Style;
#[cfg(target_arch = "wasm32")]
pub use web::run;
