//! Bridge with the expedition, as a crate. `src/lib.rs` has the map.

#![deny(unsafe_code)]
#![warn(missing_docs)]

/// Bridge: lay numbered blocks end to end until they add up to the gap.
///
/// All but [`expedition`](bridge::expedition) and [`run`](bridge::run) is the
/// classic game. Lengths are whole units, and `src/bridge/mod.rs` says which
/// chapter teaches each module.
// The empty path keeps Rust from looking for a folder of this module's name.
#[path = ""]
pub mod bridge {
    #[path = "mod.rs"]
    pub mod expedition;

    pub use classic::bridge::*;
    pub use expedition::full::files::run;
}

// With these, it is all the library that its chapters need.
pub use kit::{lab, say, shell};

use kit::{basics, ui};
