//! Storage on a desktop: a folder.

use super::File;
use crate::basics::Phrase;
use crate::shell::disk;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const RETRY: Duration = Duration::from_secs(1);

pub struct Storage {
    folder: PathBuf,
    /// What no other run, on any device, is called.
    pub run: String,
    /// This run's own file.
    pub path: PathBuf,
    unsaved: Option<String>,
    /// When saving it last failed.
    failed: Option<Instant>,
}

impl Storage {
    /// For a new run, whose file will have a name that starts with `kind`.
    pub fn open(folder: &Path, kind: &str) -> Self {
        let run = disk::unique_name();
        Self {
            folder: folder.to_owned(),
            path: folder.join(format!("{kind}-{run}.json")),
            run,
            unsaved: None,
            failed: None,
        }
    }

    /// What earlier runs have left.
    pub fn files(&self, most_bytes: usize) -> Vec<File> {
        let read = |path: PathBuf| {
            (path.display().to_string(), disk::read_text(&path, most_bytes))
        };
        disk::files_in(&self.folder).into_iter().map(read).collect()
    }

    /// Gives this run's file a new text, which the next `flush` writes.
    pub fn put(&mut self, text: String) {
        self.unsaved = Some(text);
    }

    /// Saves what is new. If that fails, it says so once, and keeps trying.
    pub fn flush(&mut self) -> Result<(), Phrase> {
        let Some(text) = &self.unsaved else { return Ok(()) };
        if self.failed.is_some_and(|when| when.elapsed() < RETRY) {
            return Ok(());
        }
        let saved = disk::write_in_folder(&self.path, text);
        let was_told = self.failed.take().is_some();
        match saved {
            Ok(()) => self.unsaved = None,
            Err(_) => self.failed = Some(Instant::now()),
        }
        if was_told { Ok(()) } else { saved }
    }
}

/// One last try, as the window closes.
impl Drop for Storage {
    fn drop(&mut self) {
        if let Some(text) = &self.unsaved {
            _ = disk::write_in_folder(&self.path, text);
        }
    }
}
