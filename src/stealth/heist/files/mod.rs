//! Level files, and the ones that come with the game.

#[cfg(not(target_arch = "wasm32"))]
mod comments;
mod entry;
mod level;
mod syntax;
mod writing;

use super::{Jobs, Plan};
use crate::basics::Lang;
use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$LEVELS");

/// The levels in `src/assets/levels/`, in the order of their files' names.
impl Default for Jobs {
    fn default() -> Self {
        let read = |file: &include_dir::File| {
            let text = file.contents_utf8().unwrap_or_default();
            Plan::from_toml(text).unwrap_or_else(|why| {
                panic!("{}: {}", file.path().display(), why.text(Lang::En))
            })
        };
        let is_level = |file: &&include_dir::File| {
            file.path().extension().is_some_and(|kind| kind == "toml")
        };
        Self::of(LEVELS.files().filter(is_level).map(read).collect())
    }
}
