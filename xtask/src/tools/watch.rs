//! Waits for a change to anything that the book is made from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::book::project::{CODE_FOLDERS, MANIFEST, README};
use crate::files::fault::Fault;
use crate::files::tree::{is_ignored, relative_path};

/// An editor saves in several steps, which should make one rebuild.
pub const SETTLING: Duration = Duration::from_millis(100);

/// What a change calls for. The greater includes the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// The pages are out of date.
    Text,
    /// So are the demos.
    Code,
}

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
    pub fn wait(&self, quoted: &BTreeSet<String>) -> Result<Change> {
        loop {
            if let Some(first) = self.classify(&self.changes.recv()?, quoted) {
                thread::sleep(SETTLING);
                let rest = self.changes.try_iter();
                let rest = rest.filter_map(|it| self.classify(&it, quoted));
                return Ok(rest.fold(first, Change::max));
            }
        }
    }

    fn classify(
        &self,
        event: &notify::Result<Event>,
        quoted: &BTreeSet<String>,
    ) -> Option<Change> {
        let event = match event {
            Ok(event) if !event.need_rescan() => event,
            // After an error or an overflow, anything may have changed.
            _ => return Some(Change::Code),
        };
        // A rebuild reads every file, which must not start another.
        if event.kind.is_access() {
            return None;
        }
        let classify_path = |path: String| {
            let is_in = |folder: &str| format!("{path}/").starts_with(folder);
            if path == MANIFEST || CODE_FOLDERS.into_iter().any(is_in) {
                return Some(Change::Code);
            }
            let is_quoted =
                quoted.iter().any(|it| Path::new(it).starts_with(&path));
            if path == README || is_in("book/") || is_quoted {
                Some(Change::Text)
            } else {
                None
            }
        };
        let paths = event.paths.iter();
        paths
            .filter(|path| !is_ignored(&self.root, path))
            .filter_map(|path| relative_path(&self.root, path))
            .filter_map(classify_path)
            .max()
    }
}
