//! Progress on a desktop: a folder of files, whose union is the progress.

use crate::basics::Phrase;
use crate::bridge::expedition::full::screens::Full;
use crate::bridge::expedition::{self, Progress};
use crate::shell::native::Options;
use crate::shell::storage::{File, Storage};
use crate::shell::{Program, disk};
use std::fs;
use std::path::{Path, PathBuf};

/// It is no `.json` file, so it is not copied along with those.
const TABLET_FILE: &str = "tablet.txt";

pub fn read(path: &Path) -> File {
    (path.display().to_string(), disk::read_text(path, expedition::MOST_BYTES))
}

/// The game's data folder, which need not exist yet.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// The id that this computer goes by in reports.
    pub tablet: String,
}

impl Folder {
    pub fn chosen(options: &Options) -> Result<Self, Phrase> {
        let path = options.data_folder(Full::NAME)?;
        let stored =
            fs::read_to_string(path.join(TABLET_FILE)).unwrap_or_default();
        let mut tablet: String =
            stored.chars().filter(char::is_ascii_hexdigit).take(8).collect();
        if tablet.is_empty() {
            tablet = disk::unique_name()[..8].to_owned();
        }
        Ok(Self { path, tablet })
    }

    pub fn files(&self) -> Vec<PathBuf> {
        disk::files_in(&self.path)
    }

    /// All that is in it, and a line about each file that could not be read.
    /// An erasing may have been copied in, and is carried out on the way.
    pub fn load(&self) -> (Progress, Vec<Phrase>) {
        let paths = self.files();
        let (progress, mut faults) =
            Progress::gather(paths.iter().map(|path| read(path)));
        for path in paths {
            if let Some(text) = progress.erase_from(|| read(&path).1.ok()) {
                faults.extend(disk::write(&path, text.as_bytes()).err());
            }
        }
        (progress, faults)
    }

    /// Keeps a teacher's change, in a file of its own.
    pub fn store(&self, change: &Progress) -> Result<(), Phrase> {
        if *change == Progress::default() {
            return Ok(());
        }
        let mut storage = self.storage();
        storage.put(change.to_json());
        storage.flush()
    }

    /// For one more run, or one more change.
    pub fn storage(&self) -> Storage {
        Storage::open(&self.path, super::run_log::KIND)
    }

    /// Keeps this computer's id, once something has been saved under it.
    pub fn keep_tablet(&self) -> Result<(), Phrase> {
        let path = self.path.join(TABLET_FILE);
        if fs::read_to_string(&path).is_ok_and(|it| it.trim() == self.tablet) {
            return Ok(());
        }
        disk::write_in_folder(&path, &self.tablet)
    }
}
