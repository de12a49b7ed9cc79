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
//! | `media` | reads PNG, WAV, Ogg, Tiled and shader files, for a game of one's own; it is behind the feature `media` |
//! | [`shell`] | runs a program: the loop, replays, options, sound, saves and gamepads, on a desktop and in a page |
//! | [`lab`] | what chapters experiment with: knobs, drag handles, graphs, timelines |
//! | `ui` | the frame, text, shapes, colours and the column of an upright phone, which need a window |
//! | `basics` | ticks, dice, input, words and effects, which need none |
//!
//! A program comes in by two doors, [`shell`] and [`lab`], which export what it
//! needs of the two layers below them. Each game, and each second part, is
//! layered in the same way:
//!
//! | where | what |
//! | --- | --- |
//! | `full/` | in a second part: the program that offers both games, with screens and files of its own |
//! | `files/` | in a second part: levels, progress and commands |
//! | `screens/` | which screen is up, and what a tap on it means |
//! | `view/` | draws the rules' state, and says where things lie on the field |
//! | the files beside those | the rules, one concept each, which import only `basics` |
//!
//! The compiler sees six crates, which this one joins: the kit, which is all below
//! `media`; that; each classic game; and each second part, which passes its classic
//! game on. A chapter is given the smallest of them that it needs, under this one's
//! name, so it never waits for the rest. The kit's root is `src/kit.rs`. What they
//! share only with each other is hidden from this documentation.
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
//! 5. **Both languages are whole.** Text is a [`shell::Phrase`], and a test
//!    refuses one of ours that has only one. Identifiers and comments are English.
//! 6. **What this documentation shows is promised.** That is what chapters use
//!    or quote, and the file formats. The library grows by new items, not by
//!    changed ones.
//! 7. **No program touches a file.** A program is given its levels or its
//!    class as a setup. It asks for a sound or a save with an [`shell::Effect`],
//!    which is data. Reloading a level and keeping progress happen round it, in
//!    each game's `full/files/`. So no replay, test or solver writes anything.
//! 8. **A recording ends as it did.** Its setup holds the numbers, and for a
//!    rule that has changed, the [`shell::Edition`] that it was played by.
//! 9. **The xtask never links this crate**, so it works while the game does
//!    not compile.

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub use games_inside_out_expedition::bridge;
pub use games_inside_out_heist::stealth;
#[cfg(feature = "media")]
pub use games_inside_out_media::{asset, media};
/// ```
/// use games_inside_out::{say, shell::Lang};
///
/// let gap = 7;
/// assert_eq!(say!("Gap: {gap}", "Hueco: {gap}").text(Lang::Es), "Hueco: 7");
/// ```
#[doc(inline)]
pub use kit::say;
pub use kit::{lab, shell};

/// What only this repository's tests reach for. None of it is promised.
#[doc(hidden)]
pub mod internals {
    pub use kit::basics::{Event, Pointer, Samples};
    pub use kit::shell::gamepad::{Devices, Gamepads};
    pub use kit::shell::menu::{Row, Settings};
    #[cfg(not(target_arch = "wasm32"))]
    pub use kit::shell::native::words::Words;
    pub use kit::shell::outlets::restore;
    pub use kit::shell::runner::Runner;
    #[cfg(not(target_arch = "wasm32"))]
    pub use kit::shell::sound::desktop::Mixer;
    pub use kit::shell::storage::KeptSettings;

    pub mod bridges {
        #[cfg(not(target_arch = "wasm32"))]
        pub use crate::bridge::expedition::full::files::recording::{
            anonymous, players_in,
        };
        pub use crate::bridge::expedition::full::screens::{
            Full, FullSetup, Mode,
        };
    }

    pub mod stealth {
        #[cfg(not(target_arch = "wasm32"))]
        pub use crate::stealth::heist::full::files::work_file::WorkFile;
        pub use crate::stealth::heist::full::screens::{Full, FullSetup, Mode};
        pub use crate::stealth::heist::screens::workshop;
    }
}
