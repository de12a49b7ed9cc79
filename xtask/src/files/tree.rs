//! The list of the repository's files.
//!
//! Paths are looked up here and not on disk, so a name in the wrong case fails
//! on every system, and no path in a chapter leads out of the repository.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Where the reader's copies for exercises are kept.
pub const PRACTICE: &str = "practice";

/// Paths from the root, with forward slashes.
pub struct Tree(BTreeSet<String>);

impl Tree {
    pub fn read(root: &Path) -> Result<Self> {
        let mut files = BTreeSet::new();
        let walk = WalkDir::new(root).min_depth(1).into_iter();
        for entry in walk.filter_entry(|it| !is_ignored(root, it.path())) {
            let entry = entry.context("cannot list the repository's files")?;
            if entry.path().is_file() {
                files.extend(relative_path(root, entry.path()));
            }
        }
        Ok(Self(files))
    }

    pub fn contains(&self, path: &str) -> bool {
        self.0.contains(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// What follows `folder`, which ends in a slash, in the paths under it.
    pub fn under(&self, folder: &str) -> Vec<&str> {
        let later = self.0.range(folder.to_owned()..);
        later.map_while(|path| path.strip_prefix(folder)).collect()
    }
}

/// Whether a path is build output, a reader's practice, or what an editor or a
/// system left behind.
pub fn is_ignored(root: &Path, path: &Path) -> bool {
    let Some(relative) = relative_path(root, path) else { return true };
    let name = relative.rsplit('/').next().unwrap_or_default();
    let hidden_in_a_folder = name.starts_with('.') && name != relative;
    hidden_in_a_folder
        || matches!(relative.as_str(), "target" | ".git" | PRACTICE)
        || matches!(name, "node_modules" | "Thumbs.db" | "desktop.ini")
        || name.starts_with('#')
        || name.ends_with('~')
        || path.join("CACHEDIR.TAG").exists()
}

/// A path under `root`, spelled as the book spells it on every system.
pub fn relative_path(root: &Path, path: &Path) -> Option<String> {
    let parts = path.strip_prefix(root).ok()?.iter();
    let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
    Some(parts.join("/"))
}
