//! Waits for a change to anything that the book is made from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::fault::Fault;
use crate::project::{CODE_FOLDERS, MANIFEST, README};
use crate::tree::{is_ignored, relative_path};

/// An editor saves in several steps, which should make one rebuild.
const SETTLING: Duration = Duration::from_millis(100);

pub struct Watcher {
    root: PathBuf,
    watcher: RecommendedWatcher,
    folders: Vec<PathBuf>,
    changes: Receiver<notify::Result<Event>>,
}

impl Watcher {
    pub fn new(root: &Path) -> Result<Self> {
        // Some systems report changes by their real path.
        let root = root.canonicalize()?;
        let (sender, changes) = channel();
        let mut watcher = notify::recommended_watcher(sender)
            .context("cannot watch for changes")?;
        watcher
            .watch(&root, RecursiveMode::NonRecursive)
            .context("cannot watch the repository for changes")?;
        Ok(Self { root, watcher, folders: Vec::new(), changes })
    }

    /// Watches the folders that are at the root now, since switching branches
    /// can replace one. Watching the root whole would take in all of `target/`.
    pub fn renew(&mut self) -> Result<()> {
        for folder in self.folders.drain(..) {
            // It fails for a folder that is gone, which needs no more.
            _ = self.watcher.unwatch(&folder);
        }
        for entry in self.root.read_dir()? {
            let folder = entry?.path();
            if !folder.is_dir() || is_ignored(&self.root, &folder) {
                continue;
            }
            match self.watcher.watch(&folder, RecursiveMode::Recursive) {
                Ok(()) => self.folders.push(folder),
                Err(error) => {
                    Fault::new(format!("changes may be missed: {error}"))
                        .print_as_warning()
                }
            }
        }
        Ok(())
    }

    /// Returns once the book, the code or one of the `quoted` files changed.
    pub fn wait(&self, quoted: &BTreeSet<String>) -> Result<()> {
        while !self.matters(&self.changes.recv()?, quoted) {}
        thread::sleep(SETTLING);
        self.changes.try_iter().for_each(drop);
        Ok(())
    }

    fn matters(
        &self,
        change: &notify::Result<Event>,
        quoted: &BTreeSet<String>,
    ) -> bool {
        // After an error or an overflow, anything may have changed.
        let Ok(event) = change else { return true };
        let is_input = |path: String| {
            let mut folders = CODE_FOLDERS.into_iter().chain(["book/"]);
            folders.any(|folder| format!("{path}/").starts_with(folder))
                || [MANIFEST, README].contains(&path.as_str())
                || quoted.iter().any(|file| Path::new(file).starts_with(&path))
        };
        let mut paths = event
            .paths
            .iter()
            .filter(|path| !is_ignored(&self.root, path))
            .filter_map(|path| relative_path(&self.root, path));
        // A rebuild reads every file, which must not start another.
        event.need_rescan() || (!event.kind.is_access() && paths.any(is_input))
    }
}
