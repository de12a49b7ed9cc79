//! What a game keeps between runs: a folder of JSON files, which are read as
//! one. Each run writes a file of its own, so two windows need no lock, and a
//! file that cannot be read is never written over.

use super::{Options, files};
use crate::basics::{Phrase, say};
use crate::say;
use crate::shell::{Program, Runner};
use crate::ui::prompt;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

pub const DATA: &str = "--data";

/// The folder that `--data` names, or else the user's own for `P`.
pub fn chosen<P: Program>(options: &Options) -> Result<PathBuf, Phrase> {
    let usual =
        || Some(dirs::data_dir()?.join(env!("CARGO_PKG_NAME")).join(P::NAME));
    options.path(DATA).map(Path::to_owned).or_else(usual).ok_or(say(
        "this user has no data folder; name one with --data",
        "este usuario no tiene carpeta de datos; indica una con --data",
    ))
}

/// The `.json` files directly in a folder, which need not exist yet. One that
/// cannot be listed stands for itself, so that reading it gives the reason.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten(),
        Err(_) if folder.exists() => return vec![folder.to_owned()],
        Err(_) => return Vec::new(),
    };
    let is_json = |path: &PathBuf| {
        path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("json"))
    };
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(is_json).collect();
    paths.sort();
    paths
}

/// A name that no other run will have. The hasher's keys come from the system.
pub fn unique_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now()))
}

/// Writes a file, and makes its folder if need be.
pub fn save(path: &Path, text: &str) -> Result<(), Phrase> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| {
        let folder = folder.display();
        say!(
            "cannot make {folder}: {error}",
            "no se puede crear {folder}: {error}"
        )
    })?;
    files::write(path, text.as_bytes())
}

/// This run's own file.
pub struct RunFile {
    path: PathBuf,
    unsaved: Option<String>,
    /// When saving it last failed.
    failed: Option<Instant>,
}

impl RunFile {
    const RETRY: Duration = Duration::from_secs(1);

    pub fn new(path: PathBuf) -> Self {
        Self { path, unsaved: None, failed: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives it a new text, for the next [`save`](Self::save).
    pub fn put(&mut self, text: String) {
        self.unsaved = Some(text);
        self.failed = None;
    }

    /// Saves what is new. If that fails, it says so once, and keeps trying.
    pub fn save<P: Program>(&mut self, runner: &mut Runner<P>) {
        let Some(text) = &self.unsaved else { return };
        if self.failed.is_some_and(|when| when.elapsed() < Self::RETRY) {
            return;
        }
        match save(&self.path, text) {
            Ok(()) => self.unsaved = None,
            Err(why) => {
                if self.failed.is_none() {
                    runner.warn_briefly(prompt::NOT_SAVED.join(": ", &why));
                }
                self.failed = Some(Instant::now());
            }
        }
    }
}

/// One last try, as the window closes.
impl Drop for RunFile {
    fn drop(&mut self) {
        if let Some(text) = &self.unsaved {
            _ = save(&self.path, text);
        }
    }
}
