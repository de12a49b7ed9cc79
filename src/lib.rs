//! The library that the book *Games Inside Out / Juegos por dentro* quotes.
//!
//! # The map
//!
//! A module imports only from the lines below its own, and `tests/layers/` holds
//! it to that.
//!
//! | where | what |
//! | --- | --- |
//! | `chapters/`, `src/bin/` | a short program for each chapter, and the full games |
//! | [`stealth`], [`bridge`] | the games, which never import each other; [`stealth::heist`] and [`bridge::expedition`] are their second parts |
//! | [`shell`] | runs a program: the loop, replays and options, on a desktop and in a page |
//! | [`lab`] | what chapters experiment with: knobs, drag handles, graphs, timelines |
//! | `ui` | the frame, text, shapes and colours, which need a window |
//! | `basics` | ticks, dice, input and words, which need none |
//!
//! A program comes in by two doors, [`shell`] and [`lab`], which export what it
//! needs of the two layers below them. Each game, and each second part, is
//! layered in the same way:
//!
//! | where | what |
//! | --- | --- |
//! | `files/` | levels, progress, marks and commands |
//! | `screens/` | which screen is up, and what a tap on it means |
//! | `view/` | draws the rules' state, and says where things lie on the field |
//! | the files beside those | the rules, one concept each, which import only `basics` |
//!
//! The fonts and the heist's levels are in `src/assets/`, and the text in
//! `book/`. `xtask/` checks and builds the book, and its README says how to
//! write a chapter. `tests/` is a crate of its own.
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
//!    round it, in each game's `files/`, so no replay or chapter can do either.
//! 8. **A recording ends as it did.** Its setup holds the numbers, and for a
//!    rule that has changed, the [`shell::Edition`] that it was played by.
//! 9. **The xtask never links this crate**, so it works while the game does
//!    not compile.

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod basics;
pub mod bridge;
pub mod lab;
pub mod shell;
pub mod stealth;
mod ui;

/// What only this repository's tests reach for. None of it is promised.
#[doc(hidden)]
pub mod internals {
    pub use crate::basics::{Event, Pointer};
    pub use crate::shell::gamepad::{Devices, Gamepads};
    pub use crate::shell::outlets::restore;
    pub use crate::shell::runner::Runner;
    pub use crate::shell::sound::Samples;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::shell::sound::desktop::Mixer;

    pub mod bridges {
        #[cfg(not(target_arch = "wasm32"))]
        pub use crate::bridge::files::recording::{anonymous, players_in};
        pub use crate::bridge::screens::{Full, FullSetup, Mode};
    }

    pub mod stealth {
        pub use crate::stealth::screens::{Full, FullSetup, Mode};
    }
}
