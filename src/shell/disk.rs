//! Reads and writes files, and says in both languages why it could not.

use crate::basics::limits::size;
use crate::basics::{Phrase, say};
use crate::say;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The text of a file, unless it is larger than `most_bytes`.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String, Phrase> {
    size(fs::metadata(path).map_err(system)?.len() as usize, most_bytes)?;
    fs::read_to_string(path).map_err(system)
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
pub fn write_in_folder(path: &Path, text: &str) -> Result<(), Phrase> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| {
        let folder = folder.display();
        say!(
            "cannot make {folder}: {error}",
            "no se puede crear {folder}: {error}"
        )
    })?;
    write(path, text.as_bytes())
}

/// Replaces the file in one move, so that it is never found half written.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    let draft = draft_of(path);
    fs::File::create(&draft)
        .and_then(|mut file| {
            file.write_all(bytes).and_then(|()| file.sync_all())
        })
        .and_then(|()| fs::rename(&draft, path))
        .map_err(|error| unwritable(path, &system(error)))
}

pub fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{}.part", std::process::id()))
}

pub fn unwritable(path: &Path, why: &Phrase) -> Phrase {
    let path = path.display();
    say!("cannot write {path}", "no se puede escribir {path}").join(": ", why)
}

pub fn system(error: io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => say(
            "there is no such file or folder",
            "no existe ese archivo o carpeta",
        ),
        io::ErrorKind::InvalidData => say(
            "it is not UTF-8 text; save it with that encoding",
            "no es texto UTF-8; guárdalo con esa codificación",
        ),
        _ => error.to_string().into(),
    }
}
