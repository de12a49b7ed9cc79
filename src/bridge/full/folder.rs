//! Progress on a desktop: a folder of files, whose union is the progress.

use super::scribe::Scribe;
use super::{Full, FullSetup};
use crate::bridge::expedition::{self, Class, Progress, Topic};
use crate::say;
use crate::shell::native::{Host, Options, files};
use crate::shell::{Phrase, Runner, say};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const DATA: &str = "--data";
const TOPIC: &str = "--topic";

/// The folder that `--data` names, or else the user's own.
pub fn chosen(options: &Options) -> Result<PathBuf, Phrase> {
    let usual =
        || Some(dirs::data_dir()?.join("games-inside-out").join("bridges"));
    options.path(DATA).map(Path::to_owned).or_else(usual).ok_or(say(
        "this user has no data folder; name one with --data",
        "este usuario no tiene carpeta de datos; indica una con --data",
    ))
}

/// The `.json` files directly in a folder. Anything else stands for itself.
pub fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let is_json = |path: &PathBuf| {
        path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("json"))
    };
    let mut paths: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(is_json).collect();
    paths.sort();
    paths
}

/// A file's name, and its text or why it has none.
pub fn read(path: &Path) -> (String, Result<String, Phrase>) {
    (path.display().to_string(), files::read_text(path, expedition::MOST_BYTES))
}

/// All that is in a data folder, which need not exist yet.
pub fn load(folder: &Path) -> (Progress, Vec<Phrase>) {
    let paths = if folder.exists() { files_at(folder) } else { Vec::new() };
    Progress::gather(paths.iter().map(|path| read(path)))
}

/// A name that no other run will have. The hasher's keys come from the system.
pub fn unique_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now()))
}

pub fn save(folder: &Path, name: &str, json: &str) -> Result<(), Phrase> {
    fs::create_dir_all(folder).map_err(|error| {
        let folder = folder.display();
        say!(
            "cannot make {folder}: {error}",
            "no se puede crear {folder}: {error}"
        )
    })?;
    files::write(&file_of(folder, name), json.as_bytes())
}

fn file_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("progress-{name}.json"))
}

/// What is in one file.
pub fn progress_in(path: &Path) -> Result<Progress, Phrase> {
    Progress::from_json(&read(path).1?)
}

/// Saves after each bridge. Under a replay, there is none.
pub struct Keeper(Option<Run>);

struct Run {
    folder: PathBuf,
    name: String,
    scribe: Scribe,
    /// Whether its file has every bridge so far.
    is_saved: bool,
}

impl Host<Full> for Keeper {
    const FLAGS: &[&str] = &[DATA, TOPIC];
    const HELP: Phrase = say(
        "
  --data DIR         keep progress there (default: the user's data folder)
  --topic TOPIC      offer only addition, subtraction, multiplication or fractions

For teachers, each with its own --help: bridges class, bridges report,
bridges remove",
        "
  --data CARPETA        guarda ahí el progreso (por defecto, en la del usuario)
  --topic TEMA          ofrece solo addition, subtraction, multiplication o fractions

Para docentes, cada una con su --help: bridges class, bridges report,
bridges remove",
    );

    fn open(options: &Options) -> Result<(Self, FullSetup), Phrase> {
        if options.replay.is_some() {
            return Ok((Self(None), FullSetup::default()));
        }
        let topic = options
            .path(TOPIC)
            .map(|word| Topic::from_word(&word.to_string_lossy()));
        let (topic, folder, name) =
            (topic.transpose()?, chosen(options)?, unique_name());
        let (progress, faults) = load(&folder);
        let setup = FullSetup::of(Class { topic, ..Class::of(&progress) });
        let scribe = Scribe::new(name.clone(), &faults);
        Ok((Self(Some(Run { folder, name, scribe, is_saved: false })), setup))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) {
        let Some(Run { folder, name, scribe, is_saved }) = &mut self.0 else {
            return;
        };
        let stored =
            || progress_in(&file_of(folder, name)).ok().filter(|_| *is_saved);
        if let Some(json) = scribe.catch_up(runner.session().program(), stored)
        {
            let saved = save(folder, name, &json);
            *is_saved =
                saved.inspect_err(|why| scribe.could_not_save(why)).is_ok();
        }
        scribe.warn(runner);
    }
}
