//! The library that the book *Games Inside Out / Juegos por dentro* quotes.
//!
//! # The map
//!
//! | where | what |
//! | --- | --- |
//! | [`stealth`] | the rules of Stealth, one concept a file; [`stealth::view`] draws them; [`stealth::heist`] is part two |
//! | [`bridge`] | the rules of Bridge, likewise; [`bridge::view`] draws them; [`bridge::expedition`] is part two |
//! | [`shell`] | what every program shares: loop, letterbox, input, text, options, replays |
//! | [`lab`] | what chapters experiment with: knobs, drag handles, graphs, timelines |
//! | `src/assets/` | the fonts and the heist's levels, embedded in the programs |
//! | `src/bin/` | the full games |
//! | `chapters/` | one short program for each chapter, each a Cargo example |
//! | `book/` | the text, in `en/` and `es/` under the same file names |
//! | `xtask/` | checks and builds the book; its README says how to write a chapter |
//! | `tests/` | a crate of its own: what the chapters promise, and the programs end to end |
//!
//! # Invariants
//!
//! 1. **Rules know no window.** They take input and seeded dice, advance by a
//!    fixed tick, and return events. Of macroquad they use only the maths
//!    types, and their trigonometry is `libm`'s. So tests and replays run the
//!    real game, and it ends the same on every platform.
//! 2. **Views only read.** They call macroquad's drawing functions directly.
//!    The shell is a small helper, never an engine on top of the engine.
//! 3. **One copy of the code.** A chapter's program composes this library from
//!    what has been taught up to that chapter. Nothing here knows which
//!    chapter is using it.
//! 4. **The classic games stay simple.** Whatever builds on them composes
//!    their pieces, and adds no switch to them. That is why level and tuning
//!    are values, sight takes its range as an argument, a mind takes a
//!    perception, and acting yields an intent.
//! 5. **Both languages are whole.** Text is a [`shell::Phrase`], which cannot
//!    be made without both. Identifiers and comments are English.
//! 6. **What this documentation shows is promised.** That is what chapters use
//!    or quote, and the file formats. The library grows by new items, not by
//!    changed ones.
//! 7. **Only the full games touch files.** A program is given its levels or its
//!    class as a setup. Reloading a level, and saving progress or marks, happen
//!    round it, in each game's `full/`, so no replay or chapter can do either.
//! 8. **A recording ends as it did.** Its setup holds the numbers, and for a
//!    rule that has changed, the [`shell::Edition`] that it was played by.
//! 9. **The xtask never links this crate**, so it works while the game does
//!    not compile.

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub mod bridge;
pub mod lab;
pub mod shell;
pub mod stealth;

/// What only this repository's tests reach for. None of it is promised.
#[doc(hidden)]
pub mod internals {
    pub use crate::shell::controls::{Event, Pointer};
    pub use crate::shell::runner::Runner;

    pub mod bridges {
        #[cfg(not(target_arch = "wasm32"))]
        pub use crate::bridge::full::recording::{anonymous, players_in};
        pub use crate::bridge::full::{Full, FullSetup, Mode};
    }

    pub mod stealth {
        pub use crate::stealth::full::marks::{Marks, name_of};
        pub use crate::stealth::full::{Full, FullSetup, Mode};
    }
}
