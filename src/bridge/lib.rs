//! Classic Bridge, as a crate. `src/lib.rs` has the map.

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[path = "mod.rs"]
pub mod bridge;

// With these, it is all the library that its chapters need.
pub use kit::{lab, say, shell};

use kit::{basics, ui};
