//! What a game keeps between runs: JSON files, which are read as one. Each run
//! writes a file of its own, so two windows need no lock and lose nothing, and a
//! file that cannot be read is never written over.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod saved;
mod settings;

use crate::basics::Phrase;
#[cfg(target_arch = "wasm32")]
pub use browser::Storage;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Storage;
pub use saved::Saved;
pub use settings::KeptSettings;

/// A file's name, and its text or why it has none.
pub type File = (String, Result<String, Phrase>);
