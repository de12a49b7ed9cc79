//! What the test binaries share.
//!
//! | binary | holds |
//! | --- | --- |
//! | `chapters` | what each chapter's text promises, against its own program, and the numbers that it quotes |
//! | `reference` | the games against recordings of the originals |
//! | `properties` | what must hold in any game at all, on seeded random ones; the editor under random gestures; and files and links that are damaged at random |
//! | `expedition` | every puzzle and message of the four topics, the tutor, progress files, class lists and the report |
//! | `heist` | level files, links, the editor and its drafts, marks, `stealth solve`, and a winning replay of each level, from `heist/wins/` |
//! | `layers` | that imports run one way, in the crate and in the xtask, that no phrase has one language, and that no list of variants is short |
//! | `practice` | the checks of the readers' exercises, here on the real code |
//! | `shell` | input, gamepads, cameras, effects, every sound, the pause menu, the files in `shell/files/`, layout, knobs, replays and text, without a window |
//! | `programs` | the built programs, and each of the first steps, in real windows; see its first lines |
//!
//! `formats/` keeps a sample of each version of each file format, and
//! `browser/` tests the built book in browsers and on paper.

pub mod builder;
pub mod chart;
pub mod class;
pub mod crowd;
mod facts;
pub mod links;
pub mod original;
mod reader;
pub mod sounds;
pub mod yard;

pub use facts::{Facts, is_measuring};
pub use reader::{Reader, end_of};

use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};

/// A path from the root of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
