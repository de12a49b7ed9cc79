//! Stealth, as a crate. `src/lib.rs` has the map.

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[path = "mod.rs"]
pub mod stealth;

use kit::{basics, say, shell, ui};
