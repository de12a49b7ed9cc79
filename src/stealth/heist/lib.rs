//! Stealth with the heist, as a crate. `src/lib.rs` has the map.

#![deny(unsafe_code)]
#![warn(missing_docs)]

/// Stealth: cross a building without being caught by its four guards.
///
/// All but [`heist`](stealth::heist) and [`run`](stealth::run) is the classic
/// game. Lengths are pixels, angles are radians and timers count ticks;
/// `src/stealth/mod.rs` says why, and which chapter teaches each module.
// The empty path keeps Rust from looking for a folder of this module's name.
#[path = ""]
pub mod stealth {
    #[path = "mod.rs"]
    pub mod heist;

    pub use classic::stealth::*;
    pub use heist::full::files::run;
}

// With these, it is all the library that its chapters need.
pub use kit::{lab, say, shell};

use kit::{basics, ui};
