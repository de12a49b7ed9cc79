//! What to experiment with: knobs, drag handles, graphs and timelines.

mod graph;
mod handle;
mod knob;
mod panel;
mod timeline;

pub use crate::ui::{ACCENT, BACKDROP, CARD, FAINT, INK, SOFT_INK};
pub use graph::Graph;
pub use handle::Handles;
pub use knob::{Knob, angle, counter, slider, switch};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use panel::KNOB_KEYS;
pub(crate) use panel::{Command, Panel, Status};
pub use timeline::Timeline;
